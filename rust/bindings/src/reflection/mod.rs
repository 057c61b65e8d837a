//! Reflection, and the quick questions about a module that need no validation.

pub mod objects;
pub mod plain;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use spvcheck_reflection::{Preamble, Refusal};

use crate::buffer::{frozen, guarded_by_size, with_bytes};
use crate::checker::Findings;
use crate::specialization::{Values, given};

/// What the module contains; or the errors that stand in the way; or `None` for a result out of proportion.
#[pyfunction]
#[pyo3(signature = (data, values, /))]
pub fn reflect<'py>(data: &Bound<'py, PyAny>, values: Option<Values>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (py, module) = (data.py(), frozen(data)?);
    let (bytes, values) = (module.as_bytes(), values.map(given).unwrap_or_default());
    let work = || spvcheck_reflection::reflect(bytes, &values);
    match guarded_by_size(py, bytes.len(), work)? {
        Ok(tree) => objects::reflection(py, tree).map(Some),
        Err(Refusal::Invalid(report)) => Findings::new(report, module.unbind()).into_bound_py_any(py).map(Some),
        Err(Refusal::TooLarge) => Ok(None),
    }
}

#[derive(IntoPyObject)]
pub struct RawPreamble {
    version: (u8, u8),
    is_kernel: bool,
    has_entry_point: bool,
}

#[pyfunction]
#[pyo3(signature = (data, /))]
pub fn preamble(data: &Bound<'_, PyAny>) -> PyResult<Option<RawPreamble>> {
    let raw = |Preamble { version, is_kernel, has_entry_point }| RawPreamble { version, is_kernel, has_entry_point };
    Ok(with_bytes(data, spvcheck_reflection::preamble)?.map(raw))
}

#[pyfunction]
#[pyo3(signature = (data, /))]
pub fn constant_names(data: &Bound<'_, PyAny>) -> PyResult<Option<Vec<String>>> {
    with_bytes(data, spvcheck_reflection::constant_names)
}

#[pyfunction]
#[pyo3(signature = (data, /))]
pub fn assumable_names(data: &Bound<'_, PyAny>) -> PyResult<Option<Vec<Vec<String>>>> {
    with_bytes(data, spvcheck_reflection::assumable_names)
}
