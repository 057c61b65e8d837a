//! Names and source lines.

use pyo3::prelude::*;
use spvcheck_module::debug_info::{self, Line};

use crate::buffer::with_bytes;

#[pyclass(frozen, module = "spvcheck._native")]
struct DebugInfo(debug_info::DebugInfo);

#[pymethods]
impl DebugInfo {
    #[new]
    fn new(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        with_bytes(data, debug_info::DebugInfo::read).map(Self)
    }

    fn name(&self, id: u32, member: Option<u32>) -> Option<String> {
        self.0.name(id, member)
    }

    fn subject(&self, word_offset: usize) -> Option<(u32, Option<u32>)> {
        self.0.subject(word_offset)
    }

    fn is_declaration(&self, id: u32) -> bool {
        self.0.is_declaration(id)
    }

    fn line(&self, word_offset: usize) -> Option<Line> {
        self.0.line(word_offset)
    }

    fn sources(&self) -> Vec<(String, String)> {
        self.0.sources()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<DebugInfo>()
}
