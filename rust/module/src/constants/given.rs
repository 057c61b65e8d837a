//! Which specialization constants the values that a user gives are for.

use foldhash::HashMap;
use spvcheck_binary::{Instructions, LiteralString};
use spvcheck_grammar::{Decoration, Op};

use super::SpecValue;

/// Which constants a value is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecKey {
    Id(u32),
    /// Stands for the `SpecId` of each constant that has this `OpName`.
    Name(String),
}

/// The name and `SpecId` of each constant that has both, in the order of the names. The module need not be valid.
pub fn named_spec_ids(words: &[u32]) -> Vec<(String, u32)> {
    let preamble = || Instructions::of(words).map_while(Result::ok).take_while(|inst| inst.op() != Op::Function);
    let decorations =
        preamble().filter(|inst| inst.op() == Op::Decorate && Decoration(inst.word(2)) == Decoration::SpecId);
    let spec_ids: HashMap<u32, u32> = decorations.map(|inst| (inst.word(1), inst.word(3))).collect();
    let named = preamble().filter(|inst| inst.op() == Op::Name).filter_map(|inst| {
        let spec_id = *spec_ids.get(&inst.word(1))?;
        Some((LiteralString::starting(inst.words.get(2..)?)?.to_text(), spec_id))
    });
    named.filter(|(name, _)| !name.is_empty()).collect()
}

/// The values of `given` by `SpecId`. Of several for one, the last counts.
pub fn values_by_spec_id(words: &[u32], given: &[(SpecKey, SpecValue)]) -> HashMap<u32, SpecValue> {
    let mut by_name = HashMap::<String, Vec<u32>>::default();
    if given.iter().any(|(key, _)| matches!(key, SpecKey::Name(_))) {
        named_spec_ids(words).into_iter().for_each(|(name, spec_id)| by_name.entry(name).or_default().push(spec_id));
    }
    let mut values = HashMap::default();
    for (key, value) in given {
        let spec_ids = match key {
            SpecKey::Id(spec_id) => std::slice::from_ref(spec_id),
            SpecKey::Name(name) => by_name.get(name).map_or(&[][..], Vec::as_slice),
        };
        values.extend(spec_ids.iter().map(|spec_id| (*spec_id, *value)));
    }
    values
}
