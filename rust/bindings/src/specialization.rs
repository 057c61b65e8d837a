//! Specialization constants: the values that Python gives, and what it is told of a module's.

use pyo3::prelude::*;
use spvcheck_binary::{Instructions, words_of};
use spvcheck_engine::{AssumedConstant, SpecKey, SpecValue, named_spec_ids};

use crate::buffer::with_bytes;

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

/// The names by which values can be given; `None` for what does not frame into instructions.
#[pyfunction]
#[pyo3(signature = (data, /))]
fn constant_names(data: &Bound<'_, PyAny>) -> PyResult<Option<Vec<String>>> {
    with_bytes(data, |bytes| {
        let words = words_of(bytes).ok().filter(|words| Instructions::of(words).all(|inst| inst.is_ok()))?;
        Some(named_spec_ids(&words).into_iter().map(|(name, _)| name).collect())
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(constant_names, module)?)
}
