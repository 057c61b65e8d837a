//! Specialization constants: the values that Python gives, and the defaults that a report assumes.

use pyo3::prelude::*;
use spvcheck_engine::{AssumedConstant, SpecKey, SpecValue};

#[derive(FromPyObject)]
pub enum Key {
    Id(u32),
    Name(String),
}

#[derive(FromPyObject, IntoPyObject)]
pub enum Number {
    Int(i128),
    Float(f64),
    /// Bits, and their number of bytes.
    Raw(u64, u32),
}

pub type Values = Vec<(Key, Number)>;

pub fn given(values: Values) -> Vec<(SpecKey, SpecValue)> {
    let key = |key| match key {
        Key::Id(id) => SpecKey::Id(id),
        Key::Name(name) => SpecKey::Name(name),
    };
    let value = |number| match number {
        Number::Int(value) => SpecValue::Int(value),
        Number::Float(value) => SpecValue::Float(value),
        Number::Raw(bits, size) => SpecValue::Raw { bits, size },
    };
    values.into_iter().map(|(which, number)| (key(which), value(number))).collect()
}

/// The SpecId, the name, the default and what it decides.
pub type RawAssumed<'r> = (u32, Option<&'r str>, Number, &'r [&'static str]);

pub fn raw_assumed(constant: &AssumedConstant) -> RawAssumed<'_> {
    let default = match constant.default {
        SpecValue::Int(value) => Number::Int(value),
        SpecValue::Float(value) => Number::Float(value),
        SpecValue::Raw { bits, size } => Number::Raw(bits, size),
    };
    (constant.id, constant.name.as_deref(), default, &constant.decides)
}
