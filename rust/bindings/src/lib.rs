//! `spvcheck._native`: the only crate that knows Python.

mod buffer;
mod checker;
mod settings;
mod text;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    checker::register(module)?;
    text::register(module)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))
}
