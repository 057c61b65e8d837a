//! `spvcheck._native`: the only crate that knows Python.

mod batches;
mod buffer;
mod checker;
mod debug_info;
mod diagnostics;
mod editing;
mod native_validate;
mod pipeline;
mod project;
mod reduction;
mod reflection;
mod reports;
mod settings;
mod specialization;
mod text;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    reports::register(module)?;
    checker::register(module)?;
    project::register(module)?;
    native_validate::register(module)?;
    pipeline::register(module)?;
    reduction::register(module)?;
    reflection::register(module)?;
    settings::register(module)?;
    debug_info::register(module)?;
    text::register(module)?;
    editing::register(module)?;
    module.add("MAX_BYTES", spvcheck_binary::MAX_BYTES)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))
}
