//! Settings and targets, from and to Python's objects.

use std::path::Path;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use spvcheck_engine::{Environment, Kind, Setting, all_settings};
use spvcheck_grammar::Extension;
use spvcheck_project::{Error, Layer, Value};

/// That of the lists in a target's description.
const DEPTH: u8 = 5;

pub fn exception(error: Error) -> PyErr {
    let suggestion =
        |py: Python<'_>, given| py.import("spvcheck._base.suggest")?.call_method1("unknown", given)?.extract();
    match error {
        Error::Type(message) => PyTypeError::new_err(message),
        Error::Value(message) => PyValueError::new_err(message),
        Error::Unknown(what, name, known) => Python::attach(|py| suggestion(py, (what, name, known)))
            .map_or_else(|failure: PyErr| failure, PyValueError::new_err::<String>),
    }
}

/// The `depth` is bounded, as a list can hold itself.
fn value(object: &Bound<'_, PyAny>, depth: u8) -> PyResult<Value> {
    let inner = |item| value(&item, depth - 1);
    Ok(if object.is_instance_of::<PyString>() {
        Value::Text(object.extract()?)
    } else if let (1.., Ok(table)) = (depth, object.cast::<PyDict>()) {
        Value::Table(table.iter().map(|(key, item)| Ok((inner(key)?, inner(item)?))).collect::<PyResult<_>>()?)
    } else if let (1.., Ok(items)) = (depth, object.try_iter()) {
        items.map(|item| inner(item?)).collect::<PyResult<_>>()?
    } else {
        let exact = object.extract().map(Value::Boolean).or_else(|_| object.extract().map(Value::Integer));
        let number = exact.or_else(|_| object.extract().map(Value::Float));
        number.or_else(|_| object.repr().map(|text| Value::Other(text.to_string())))?
    })
}

pub fn object<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Boolean(truth) => truth.into_bound_py_any(py),
        Value::Integer(number) => number.into_bound_py_any(py),
        Value::Float(number) => number.into_bound_py_any(py),
        Value::Text(text) => text.into_bound_py_any(py),
        Value::Other(text) => text.into_bound_py_any(py),
        Value::List(items) => {
            items.iter().map(|it| object(py, it)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Table(pairs) => {
            let table = PyDict::new(py);
            pairs.iter().try_for_each(|(key, item)| table.set_item(object(py, key)?, object(py, item)?))?;
            Ok(table.into_any())
        }
    }
}

pub fn environment(description: &Bound<'_, PyAny>) -> PyResult<Environment> {
    spvcheck_project::environment(&value(description, DEPTH)?).ok_or_else(|| PyValueError::new_err("malformed target"))
}

/// From keywords, all of which are settings.
pub fn layer(keywords: &Bound<'_, PyDict>) -> PyResult<Layer> {
    let entry = |(name, given): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
        let name: &str = name.extract()?;
        let setting = all_settings().find(|setting| setting.name == name);
        Ok((setting.ok_or_else(|| PyTypeError::new_err(format!("unknown option '{name}'")))?, value(&given, 2)?))
    };
    Layer::new(keywords.iter().map(entry).collect::<PyResult<_>>()?, Path::new("")).map_err(exception)
}

/// With tuples for lists, so that settings can be hashed.
pub fn keywords<'py>(py: Python<'py>, layer: &Layer) -> PyResult<Bound<'py, PyDict>> {
    let keywords = PyDict::new(py);
    for (setting, value) in layer.entries() {
        let given = object(py, &value)?;
        let is_list = matches!(value, Value::List(_));
        keywords.set_item(setting.name, if is_list { py.get_type::<PyTuple>().call1((given,))? } else { given })?;
    }
    Ok(keywords)
}

/// Checks each layer of keywords, and lays it over those before it.
#[pyfunction]
#[pyo3(signature = (*layers))]
pub fn merged<'py>(py: Python<'py>, layers: Vec<Bound<'py, PyDict>>) -> PyResult<Bound<'py, PyDict>> {
    keywords(py, &Layer::merged(&layers.iter().map(layer).collect::<PyResult<Vec<_>>>()?))
}

#[derive(IntoPyObject)]
pub struct RawSetting {
    name: &'static str,
    key: String,
    group: String,
    kind: String,
    default: Option<u32>,
    features: &'static [&'static str],
    help: &'static str,
}

pub fn raw_setting(setting: &Setting) -> RawSetting {
    let variant =
        |debug: String| debug.chars().take_while(char::is_ascii_alphabetic).collect::<String>().to_lowercase();
    RawSetting {
        name: setting.name,
        key: setting.key(),
        group: variant(format!("{:?}", setting.group)),
        kind: variant(format!("{:?}", setting.kind)),
        default: if let Kind::Integer { default, .. } = setting.kind { default } else { None },
        features: if let Kind::Switch(_, features) = setting.kind { features } else { &[] },
        help: setting.help,
    }
}

/// Each name of each capability, with its value.
#[pyfunction]
pub fn capabilities() -> Vec<(&'static str, u32)> {
    let all = spvcheck_grammar::Kind::Capability.info().enumerants.iter();
    all.flat_map(|known| {
        [known.name()].into_iter().chain(known.aliases().iter().copied()).map(|name| (name, known.value))
    })
    .collect()
}

/// The SPIR-V extensions that the grammar knows.
#[pyfunction]
pub fn extensions() -> Vec<&'static str> {
    Extension::all().map(Extension::name).collect()
}
