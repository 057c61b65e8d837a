//! Names and source lines.

use std::sync::Arc;

use pyo3::prelude::*;
use spvcheck_binary::RawInstruction;
use spvcheck_module::debug_info;

use crate::buffer::{guarded_attached, with_bytes};

pub fn opcode_name(instruction: RawInstruction<'_>) -> &'static str {
    instruction.op().info().map_or("OpUnknown", |info| info.name())
}

#[derive(IntoPyObject)]
struct Line {
    file: String,
    line: u32,
    column: u32,
}

#[derive(IntoPyObject)]
struct Declaration {
    name: String,
    member: Option<String>,
}

#[pyclass(frozen, module = "spvcheck._native")]
pub struct DebugInfo(pub Arc<debug_info::DebugInfo>);

#[pymethods]
impl DebugInfo {
    #[new]
    fn new(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        with_bytes(data, debug_info::DebugInfo::read).map(Arc::new).map(Self)
    }

    fn name(&self, id: u32, member: Option<u32>) -> PyResult<Option<String>> {
        guarded_attached(|| self.0.name(id, member))
    }

    /// The names of the struct, member or variable that an instruction declares or decorates.
    fn declaration(&self, word_offset: usize) -> PyResult<Option<Declaration>> {
        guarded_attached(|| {
            let (id, member) = self.0.subject(word_offset).filter(|(id, _)| self.0.is_declaration(*id))?;
            let member = member.and_then(|member| self.0.name(id, Some(member)));
            Some(Declaration { name: self.0.name(id, None)?, member })
        })
    }

    fn opcode(&self, word_offset: usize) -> Option<&'static str> {
        self.0.at(word_offset).map(opcode_name)
    }

    fn result_id(&self, word_offset: usize) -> Option<u32> {
        self.0.at(word_offset)?.result_id()
    }

    fn function_id(&self, word_offset: usize) -> Option<u32> {
        self.0.function(word_offset)?.result_id()
    }

    fn function_name(&self, word_offset: usize) -> PyResult<Option<String>> {
        guarded_attached(|| self.0.name(self.function_id(word_offset)?, None))
    }

    fn line(&self, word_offset: usize) -> PyResult<Option<Line>> {
        guarded_attached(|| self.0.line(word_offset).map(|(file, line, column)| Line { file, line, column }))
    }

    fn is_from_hlsl(&self) -> PyResult<bool> {
        guarded_attached(|| self.0.is_from_hlsl())
    }

    fn sources(&self) -> PyResult<Vec<(String, String)>> {
        guarded_attached(|| self.0.sources())
    }
}
