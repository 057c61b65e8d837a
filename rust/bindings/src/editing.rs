//! What `spvcheck.Module` is made of. Python checks the indexes.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString, PyTuple};
use spvcheck_binary::Header;
use spvcheck_text::OperandValue;

use crate::buffer::{frozen, guarded, guarded_attached};
use crate::debug_info::{DebugInfo, opcode_name};
use crate::text::{assembly_error, check_size, disassembly_error};

fn operand(py: Python<'_>, value: OperandValue) -> PyResult<Bound<'_, PyAny>> {
    match value {
        OperandValue::Unsigned(number) => number.into_bound_py_any(py),
        OperandValue::Signed(number) => number.into_bound_py_any(py),
        OperandValue::Float(number) => number.into_bound_py_any(py),
        OperandValue::Text(text) => Ok(decoded(py, &text)?.into_any()),
    }
}

/// Bytes that are not UTF-8 become surrogate escapes, which the assembler takes back.
fn decoded<'py>(py: Python<'py>, text: &[u8]) -> PyResult<Bound<'py, PyString>> {
    PyString::from_encoded_object(&PyBytes::new(py, text), Some(c"utf-8"), Some(c"surrogateescape"))
}

#[pyclass(frozen, module = "spvcheck._native")]
pub struct InstructionList(spvcheck_editing::InstructionList<PyBackedBytes>);

#[pymethods]
impl InstructionList {
    #[new]
    fn new(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        check_size(data)?;
        let bytes = PyBackedBytes::from(frozen(data)?);
        guarded(data.py(), || spvcheck_editing::InstructionList::new(bytes))?.map(Self).map_err(disassembly_error)
    }

    fn __len__(&self) -> usize {
        self.0.count()
    }

    #[getter]
    fn data(&self) -> &PyBackedBytes {
        self.0.bytes()
    }

    #[getter]
    fn version(&self) -> (u8, u8) {
        let version = Header::of(self.0.words()).version;
        (version.major(), version.minor())
    }

    #[getter]
    fn bound(&self) -> u32 {
        Header::of(self.0.words()).bound
    }

    fn word_offset(&self, index: usize) -> PyResult<usize> {
        guarded_attached(|| self.0.get(index).offset)
    }

    fn opcode(&self, index: usize) -> PyResult<&'static str> {
        guarded_attached(|| opcode_name(self.0.get(index)))
    }

    fn result_id(&self, index: usize) -> PyResult<Option<u32>> {
        guarded_attached(|| self.0.get(index).result_id())
    }

    fn type_id(&self, index: usize) -> PyResult<Option<u32>> {
        guarded_attached(|| self.0.get(index).result_type_id())
    }

    fn operands<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyTuple>> {
        let values = guarded_attached(|| self.0.codec().operands(self.0.get(index)))?;
        PyTuple::new(py, values.into_iter().map(|value| operand(py, value)).collect::<PyResult<Vec<_>>>()?)
    }

    fn text<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyString>> {
        decoded(py, &guarded_attached(|| self.0.codec().text(self.0.get(index)))?)
    }

    fn function(&self, index: usize) -> PyResult<Option<usize>> {
        guarded_attached(|| self.0.function(index))
    }

    fn definition(&self, id: u32) -> PyResult<Option<usize>> {
        guarded_attached(|| self.0.definition(id))
    }

    fn name<'py>(&self, py: Python<'py>, id: u32, member: Option<u32>) -> PyResult<Option<Bound<'py, PyString>>> {
        guarded_attached(|| self.0.name(id, member))?.map(|name| decoded(py, &name)).transpose()
    }

    fn debug_info(&self) -> PyResult<DebugInfo> {
        guarded_attached(|| DebugInfo(self.0.debug_info().clone()))
    }

    fn uses(&self, id: u32) -> PyResult<Vec<u32>> {
        guarded_attached(|| self.0.uses(id))
    }

    fn decorations(&self, id: u32, member: Option<u32>) -> PyResult<Vec<u32>> {
        guarded_attached(|| self.0.decorations(id, member))
    }

    fn replace<'py>(&self, py: Python<'py>, texts: Vec<(usize, PyBackedBytes)>) -> PyResult<Bound<'py, PyBytes>> {
        let texts: Vec<(usize, &[u8])> = texts.iter().map(|(index, text)| (*index, &**text)).collect();
        let words = guarded(py, || self.0.replace(&texts))?.map_err(assembly_error)?;
        Ok(PyBytes::new(py, bytemuck::cast_slice(&words)))
    }
}
