//! A reflection as dictionaries and lists, ready for JSON. A section is converted only when Python asks for it.

use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use spvcheck_reflection::{Tree, Value};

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
    fn convert<'py>(&mut self, py: Python<'py>, tree: &Tree, value: Value) -> PyResult<Bound<'py, PyAny>> {
        match value {
            // JSON has no such numbers.
            Value::Float(number) if !number.is_finite() => number.to_string().to_lowercase().into_bound_py_any(py),
            Value::Name(name) => Ok(self.of(py, name).clone().into_any()),
            Value::List(items) => {
                let list = PyList::empty(py);
                tree.items(items).iter().try_for_each(|item| list.append(self.convert(py, tree, *item)?))?;
                Ok(list.into_any())
            }
            Value::Record(record) => {
                let fields = PyDict::new(py);
                for (name, value) in tree.fields(record) {
                    let value = self.convert(py, tree, value)?;
                    fields.set_item(self.of(py, name), value)?;
                }
                Ok(fields.into_any())
            }
            _ => scalar(py, tree, value),
        }
    }
}

/// A reference is its index. The caller has dealt with lists and records.
#[inline]
pub fn scalar<'py>(py: Python<'py>, tree: &Tree, value: Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Bool(value) => value.into_bound_py_any(py),
        Value::Signed(value) => value.into_bound_py_any(py),
        Value::Unsigned(value) => value.into_bound_py_any(py),
        Value::Float(value) => value.into_bound_py_any(py),
        Value::Name(name) => name.into_bound_py_any(py),
        Value::Text(text) => match PyString::from_bytes(py, tree.text(text)) {
            Ok(string) => Ok(string.into_any()),
            Err(_) => String::from_utf8_lossy(tree.text(text)).into_bound_py_any(py),
        },
        Value::Type(index) | Value::Item(_, index) => index.into_bound_py_any(py),
        Value::Null | Value::List(_) | Value::Record(_) => Ok(py.None().into_bound(py)),
    }
}

/// Each call gives a copy of its own.
#[pyclass(frozen, module = "spvcheck._native")]
pub struct Reflected(pub Arc<Tree>);

impl Reflected {
    fn convert<'py>(&self, py: Python<'py>, value: Value) -> PyResult<Bound<'py, PyAny>> {
        let cache = || NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let mut names = cache().take().unwrap_or_default();
        let converted = names.convert(py, &self.0, value);
        let displaced = cache().replace(names);
        drop(displaced);
        converted
    }
}

#[pymethods]
impl Reflected {
    fn whole<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.0.root.into())
    }

    #[pyo3(signature = (name, /))]
    fn section<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.0.field(self.0.root, name).ok_or_else(|| PyKeyError::new_err(name.to_owned()))?)
    }
}
