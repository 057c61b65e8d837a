//! The values that a user gives, and which specialization constants they are for.

use std::fmt::{self, Display, Formatter};

use foldhash::HashMap;
use spvcheck_binary::{Instructions, LiteralString};
use spvcheck_grammar::{Decoration, Op};

use super::scalars::{Scalar, truncated};
use crate::index::Ty;

/// A value for the constants that have some `SpecId`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpecValue {
    /// Also a Boolean, as 0 or 1, and a float without a fraction.
    Int(i128),
    Float(f64),
    /// As Vulkan is given it: `size` bytes, which must be as many as the type has, and four for a Boolean.
    Raw {
        bits: u64,
        size: u32,
    },
}

impl Display for SpecValue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Raw { bits, size } => write!(f, "{bits:#x} in {size} byte{}", if *size == 1 { "" } else { "s" }),
        }
    }
}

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

/// The bits of a value that the user gave, or `None` if `ty` cannot hold it.
pub fn encoded(value: SpecValue, ty: Ty<'_>, default: u64) -> Option<u64> {
    match value {
        SpecValue::Raw { bits, size } if ty.is_bool() => (size == 4).then_some(u64::from(bits != 0)),
        SpecValue::Raw { bits, size } => (size == ty.width().div_ceil(8)).then(|| truncated(bits, ty)),
        SpecValue::Float(value) => ty.is_float().then(|| Scalar::of(ty).float_bits(value).unwrap_or(default)),
        SpecValue::Int(value) if ty.is_float() => encoded(SpecValue::Float(value as f64), ty, default),
        SpecValue::Int(value) if ty.is_bool() => matches!(value, 0 | 1).then_some(value as u64),
        // Kernels have only unsigned types, so either reading of the bits is accepted.
        SpecValue::Int(value) => {
            (-1 << (ty.width() - 1)..1 << ty.width()).contains(&value).then(|| truncated(value as u64, ty))
        }
    }
}
