//! Reflection, as dictionaries and lists.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use spvcheck_pipeline::reflection::{self, Refusal, Value};

use crate::buffer::{frozen, guarded};
use crate::checker::Findings;
use crate::settings::Number;

/// Field names recur in every record, so each becomes a string once.
struct Converter<'py> {
    py: Python<'py>,
    fields: foldhash::HashMap<&'static str, Bound<'py, PyString>>,
}

impl<'py> Converter<'py> {
    /// It recurses as deep as the format nests, whatever the module.
    fn convert(&mut self, value: &Value) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        match value {
            Value::Null => Ok(py.None().into_bound(py)),
            Value::Bool(value) => value.into_bound_py_any(py),
            Value::Signed(value) => value.into_bound_py_any(py),
            Value::Unsigned(value) => value.into_bound_py_any(py),
            Value::Float(value) => value.into_bound_py_any(py),
            Value::Text(text) => text.into_bound_py_any(py),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.convert(item)).collect::<PyResult<_>>()?;
                Ok(PyList::new(py, items)?.into_any())
            }
            Value::Record(fields) => {
                let record = PyDict::new(py);
                for (name, value) in fields {
                    let value = self.convert(value)?;
                    record.set_item(&*self.fields.entry(name).or_insert_with(|| PyString::intern(py, name)), value)?;
                }
                Ok(record.into_any())
            }
        }
    }
}

/// The plain data; or the errors that stand in the way; or `None` for a result out of proportion to the module.
#[pyfunction]
#[pyo3(signature = (data, values, /))]
fn reflect<'py>(data: &Bound<'py, PyAny>, values: Vec<(u32, Number)>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (py, module) = (data.py(), frozen(data)?);
    let (bytes, values): (_, Vec<_>) =
        (module.as_bytes(), values.into_iter().map(|(id, value)| (id, value.into())).collect());
    match guarded(py, || reflection::reflect(bytes, &values))? {
        Ok(value) => Converter { py, fields: Default::default() }.convert(&value).map(Some),
        Err(Refusal::Untrusted(report)) => Findings::new(report, module.unbind()).into_bound_py_any(py).map(Some),
        Err(Refusal::TooLarge) => Ok(None),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(reflect, module)?)
}
