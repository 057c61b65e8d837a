//! Reflection. A section becomes dictionaries and lists only when Python asks for it.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use spvcheck_reflection::{Preamble, Refusal, Value};

use crate::buffer::{frozen, guarded, with_bytes};
use crate::checker::Findings;
use crate::specialization::{Values, given};

/// The names of fields and enumerants, by address and length. Each becomes a Python string once.
#[derive(Default)]
struct Names(HashMap<(usize, usize), Py<PyString>>);

/// A conversion takes them out, so that no lock is held while Python runs.
static NAMES: Mutex<Option<Names>> = Mutex::new(None);

impl Names {
    fn of<'py>(&mut self, py: Python<'py>, name: &'static str) -> &Bound<'py, PyString> {
        let intern = || PyString::intern(py, name).unbind();
        self.0.entry((name.as_ptr().addr(), name.len())).or_insert_with(intern).bind(py)
    }

    /// It recurses as deep as the format nests, whatever the module.
    fn convert<'py>(&mut self, py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
        match value {
            Value::Null => Ok(py.None().into_bound(py)),
            Value::Bool(value) => value.into_bound_py_any(py),
            Value::Signed(value) => value.into_bound_py_any(py),
            Value::Unsigned(value) => value.into_bound_py_any(py),
            Value::Float(value) => value.into_bound_py_any(py),
            Value::Text(Cow::Borrowed(name)) => Ok(self.of(py, name).clone().into_any()),
            Value::Text(Cow::Owned(text)) => text.into_bound_py_any(py),
            Value::List(items) => {
                let list = PyList::empty(py);
                items.iter().try_for_each(|item| list.append(self.convert(py, item)?))?;
                Ok(list.into_any())
            }
            Value::Record(fields) => {
                let record = PyDict::new(py);
                for (name, value) in fields {
                    let value = self.convert(py, value)?;
                    record.set_item(self.of(py, name), value)?;
                }
                Ok(record.into_any())
            }
        }
    }
}

fn convert<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    let cache = || NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let mut names = cache().take().unwrap_or_default();
    let converted = names.convert(py, value);
    let displaced = cache().replace(names);
    drop(displaced);
    converted
}

/// Each call gives a copy of its own.
#[pyclass(frozen, module = "spvcheck._native")]
struct Reflected(Value);

#[pymethods]
impl Reflected {
    fn whole<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        convert(py, &self.0)
    }

    #[pyo3(signature = (name, /))]
    fn section<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        convert(py, self.0.field(name).ok_or_else(|| PyKeyError::new_err(name.to_owned()))?)
    }
}

/// What the module contains; or the errors that stand in the way; or `None` for a result out of proportion.
#[pyfunction]
#[pyo3(signature = (data, values, /))]
fn reflect<'py>(data: &Bound<'py, PyAny>, values: Values) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (py, module) = (data.py(), frozen(data)?);
    let bytes = module.as_bytes();
    let values = given(values);
    match guarded(py, || spvcheck_reflection::reflect(bytes, &values))? {
        Ok(value) => Reflected(value).into_bound_py_any(py).map(Some),
        Err(Refusal::Invalid(report)) => Findings::new(report, module.unbind()).into_bound_py_any(py).map(Some),
        Err(Refusal::TooLarge) => Ok(None),
    }
}

#[derive(IntoPyObject)]
struct RawPreamble {
    version: (u8, u8),
    is_kernel: bool,
    has_entry_point: bool,
}

#[pyfunction]
#[pyo3(signature = (data, /))]
fn preamble(data: &Bound<'_, PyAny>) -> PyResult<Option<RawPreamble>> {
    let raw = |Preamble { version, is_kernel, has_entry_point }| RawPreamble { version, is_kernel, has_entry_point };
    Ok(with_bytes(data, spvcheck_reflection::preamble)?.map(raw))
}

#[pyfunction]
#[pyo3(signature = (data, /))]
fn constant_names(data: &Bound<'_, PyAny>) -> PyResult<Option<Vec<String>>> {
    with_bytes(data, spvcheck_reflection::constant_names)
}

#[pyfunction]
#[pyo3(signature = (data, /))]
fn assumable_names(data: &Bound<'_, PyAny>) -> PyResult<Option<Vec<Vec<String>>>> {
    with_bytes(data, spvcheck_reflection::assumable_names)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Reflected>()?;
    module.add_function(wrap_pyfunction!(preamble, module)?)?;
    module.add_function(wrap_pyfunction!(constant_names, module)?)?;
    module.add_function(wrap_pyfunction!(assumable_names, module)?)?;
    module.add_function(wrap_pyfunction!(reflect, module)?)
}
