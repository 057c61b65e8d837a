//! Opcodes, enumerants and extended instructions by name.

use std::cell::LazyCell;
use std::sync::{LazyLock, OnceLock};

use spvcheck_grammar::{Enumerant, ExtSet, InstructionInfo, Kind, Op};

use super::name_map::{Key, NameMap};

/// The entries of one table, under their names and aliases.
pub struct Vocabulary<T: 'static> {
    entries: NameMap<'static, &'static T>,
    names: Vec<&'static str>,
}

impl<T> Vocabulary<T> {
    fn new(entries: &'static [T], names: fn(&T) -> (&'static str, &'static [&'static str])) -> Self {
        let mut vocabulary = Self { entries: NameMap::with_capacity(entries.len()), names: Vec::new() };
        for entry in entries {
            let (name, aliases) = names(entry);
            for name in aliases.iter().copied().chain([name]) {
                vocabulary.entries.insert(Key::of(name.as_bytes()), entry);
                vocabulary.names.push(name);
            }
        }
        vocabulary
    }

    #[inline(always)]
    pub fn get(&self, name: Key<'_>) -> Option<&'static T> {
        self.entries.get(name)
    }

    pub fn nearest(&self, misspelt: &[u8]) -> Option<&'static str> {
        nearest(misspelt, self.names.iter().copied())
    }
}

pub fn opcodes() -> &'static Vocabulary<InstructionInfo> {
    static OPCODES: LazyLock<Vocabulary<InstructionInfo>> = LazyLock::new(|| instructions(Op::all()));
    &OPCODES
}

/// The opcode that is `name` without its `Op`.
pub fn unprefixed_opcode(name: &[u8]) -> Option<&'static InstructionInfo> {
    opcodes().get(Key::of(&[b"Op", name].concat()))
}

const _: () = assert!(size_of::<Kind>() == 1 && size_of::<ExtSet>() == 1, "each indexes a table of 256");

pub fn enumerants(kind: Kind) -> &'static Vocabulary<Enumerant> {
    static KINDS: [OnceLock<Vocabulary<Enumerant>>; 256] = [const { OnceLock::new() }; 256];
    KINDS[kind as usize]
        .get_or_init(|| Vocabulary::new(kind.info().enumerants, |entry| (entry.name(), entry.aliases())))
}

pub fn extended_instructions(set: ExtSet) -> &'static Vocabulary<InstructionInfo> {
    static SETS: [OnceLock<Vocabulary<InstructionInfo>>; 256] = [const { OnceLock::new() }; 256];
    SETS[set as usize].get_or_init(|| instructions(set.info().instructions))
}

fn instructions(entries: &'static [InstructionInfo]) -> Vocabulary<InstructionInfo> {
    Vocabulary::new(entries, |entry| (entry.name(), entry.aliases()))
}

/// The candidate fewest edits away, if it is close enough to be what was meant. Case is ignored.
pub fn nearest(misspelt: &[u8], candidates: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let tolerance = (misspelt.len() + 1) / 3;
    let lowercase = LazyCell::new(|| String::from_utf8_lossy(misspelt).to_ascii_lowercase());
    candidates
        .filter(|name| name.len().abs_diff(misspelt.len()) <= tolerance)
        .map(|name| (strsim::osa_distance(&lowercase, &name.to_ascii_lowercase()), name))
        .min()
        .and_then(|(distance, name)| (distance <= tolerance).then_some(name))
}
