//! The assembler, the disassembler, and the search for modules in other data.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};
use spvcheck_binary::{DecodeError, Problem};
use spvcheck_grammar::Version;
use spvcheck_text::{AssemblyOptions, DisassemblyOptions, Position};

use crate::buffer::{excessive_size, frozen, guarded, guarded_attached, guarded_by_size, with_bytes};

pyo3::import_exception!(spvcheck._inputs.errors, AssemblyError);
pyo3::import_exception!(spvcheck._inputs.errors, DisassemblyError);

type Names = BTreeMap<u32, String>;
type LineAndColumn = (usize, usize);

#[pyfunction]
pub fn assemble<'py>(
    py: Python<'py>,
    text: &Bound<'py, PyAny>,
    version: (u8, u8),
    preserve_numeric_ids: bool,
) -> PyResult<Bound<'py, PyBytes>> {
    let text = utf8(text)?;
    let options = AssemblyOptions { version: Version::new(version.0, version.1), preserve_numeric_ids };
    let mut words =
        guarded_by_size(py, text.len(), || spvcheck_text::assemble(text, options))?.map_err(assembly_error)?;
    let module = little_endian(py, &mut words);
    spvcheck_text::recycle_words(words);
    Ok(module)
}

#[pyfunction]
pub fn assemble_with_origins<'py>(
    py: Python<'py>,
    text: &[u8],
    version: (u8, u8),
    preserve_numeric_ids: bool,
) -> PyResult<(Bound<'py, PyBytes>, Vec<LineAndColumn>, Names)> {
    let options = AssemblyOptions { version: Version::new(version.0, version.1), preserve_numeric_ids };
    let mut assembled = guarded(py, || spvcheck_text::assemble_with_origins(text, options))?.map_err(assembly_error)?;
    let positions = assembled.positions.iter().map(|position| (position.line, position.column));
    Ok((little_endian(py, &mut assembled.words), positions.collect(), assembled.names.into_iter().collect()))
}

/// The SPIR-V version in a disassembler's header, such as "1.3".
#[pyfunction]
pub fn stated_version(text: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    let text = utf8(text)?;
    guarded_attached(|| spvcheck_text::stated_version(text).map(|version| version.to_string()))
}

/// Takes `bytes`, or a `str`, which is read in place if it is ASCII.
fn utf8<'a>(text: &'a Bound<'_, PyAny>) -> PyResult<&'a [u8]> {
    match text.cast::<PyString>() {
        Ok(text) => Ok(text.to_str()?.as_bytes()),
        Err(_) => Ok(text.cast::<PyBytes>()?.as_bytes()),
    }
}

fn little_endian<'py>(py: Python<'py>, words: &mut [u32]) -> Bound<'py, PyBytes> {
    words.iter_mut().for_each(|word| *word = word.to_le());
    PyBytes::new(py, bytemuck::cast_slice(words))
}

pub fn assembly_error(error: spvcheck_text::AssemblyError) -> PyErr {
    let spvcheck_text::AssemblyError { message, position: Position { line, column }, length, source_line, suggestion } =
        error;
    AssemblyError::new_err((message, line, column, source_line, length, suggestion))
}

/// Why a listing stopped: the module does not decode, or writing raised.
struct Failure(PyErr);

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        Self(disassembly_error(error))
    }
}

pub fn disassembly_error(error: DecodeError) -> PyErr {
    DisassemblyError::new_err((error.problem.to_string(), 4 * error.word_offset))
}

/// Raises for a buffer that is too large to be a module, before anything copies it.
pub fn check_size(data: &Bound<'_, PyAny>) -> PyResult<()> {
    let too_large = |bytes| disassembly_error(DecodeError { problem: Problem::TooLarge { bytes }, word_offset: 0 });
    excessive_size(data)?.map(too_large).map_or(Ok(()), Err)
}

/// Calls `write` with each chunk of the text.
#[pyfunction]
pub fn disassemble(data: &Bound<'_, PyAny>, style: &Bound<'_, PyTuple>, write: Py<PyAny>) -> PyResult<()> {
    let mut write = |chunk: &[u8]| Python::attach(|py| write.call1(py, (chunk,)).map(drop));
    let last = disassemble_in_chunks(data, style, &mut write)?;
    guarded_attached(|| write(&last))?
}

/// Raises for a text of more than `limit` bytes.
#[pyfunction]
pub fn disassemble_to_string<'py>(
    data: &Bound<'py, PyAny>,
    style: &Bound<'py, PyTuple>,
    limit: usize,
) -> PyResult<Bound<'py, PyString>> {
    let keep = |text: &mut Vec<u8>, chunk: &[u8]| {
        if text.len() + chunk.len() > limit {
            let problem = format!("the text would be longer than {} GiB", limit >> 30);
            return Err(DisassemblyError::new_err((problem + "; `spvcheck dis` writes text of any length", 0)));
        }
        text.extend_from_slice(chunk);
        Ok(())
    };
    let mut text = Vec::new();
    match disassemble_in_chunks(data, style, &mut |chunk| keep(&mut text, chunk))? {
        only if text.is_empty() => text = only,
        last => keep(&mut text, &last)?,
    }
    // Only an object can be decoded with escapes, which takes a copy.
    let escaped = || PyString::from_encoded_object(&PyBytes::new(data.py(), &text), None, Some(c"surrogateescape"));
    let string = PyString::from_bytes(data.py(), &text).or_else(|_| escaped());
    spvcheck_text::recycle_text(text);
    string
}

/// Calls `write` with each chunk but the last, which it returns. `style` is the `_Style` of the stub.
fn disassemble_in_chunks(
    data: &Bound<'_, PyAny>,
    style: &Bound<'_, PyTuple>,
    write: &mut (dyn FnMut(&[u8]) -> PyResult<()> + Send),
) -> PyResult<Vec<u8>> {
    let flag = |index| style.get_borrowed_item(index)?.is_truthy();
    let options = DisassemblyOptions {
        raw_ids: flag(0)?,
        header: flag(1)?,
        indent: flag(2)?,
        offsets: flag(3)?,
        unknown_opcodes: flag(4)?,
        color: flag(5)?,
        comments: flag(6)?,
        nested_indent: flag(7)?,
        reorder_blocks: flag(8)?,
        for_terminal: flag(9)?,
    };
    check_size(data)?;
    let write = |chunk: &[u8]| Python::attach(|py| py.check_signals()).and_then(|()| write(chunk)).map_err(Failure);
    let module = frozen(data)?;
    let bytes = module.as_bytes();
    guarded_by_size(data.py(), bytes.len(), || spvcheck_text::disassemble(bytes, options, write))?
        .map_err(|failure| failure.0)
}

#[pyfunction]
pub fn lines_in_strings(py: Python<'_>, text: &[u8]) -> PyResult<Vec<usize>> {
    guarded(py, || spvcheck_text::lines_in_strings(text))
}

/// Where the first module at or after byte `start` of `data` starts and ends.
#[pyfunction]
pub fn find_module(py: Python<'_>, data: &[u8], start: usize) -> PyResult<Option<(usize, usize)>> {
    guarded(py, || spvcheck_binary::find_module(data, start).map(|found| (found.start, found.end)))
}

/// Renders single instructions of a module that may be invalid.
#[pyclass(frozen, module = "spvcheck._native")]
pub struct Listing(spvcheck_text::Listing);

#[pymethods]
impl Listing {
    #[new]
    #[pyo3(signature = (data, names=None))]
    fn new(data: &Bound<'_, PyAny>, names: Option<Names>) -> PyResult<Self> {
        let given = names.iter().flatten().map(|(id, name)| (*id, name.as_str()));
        with_bytes(data, |bytes| Self(spvcheck_text::Listing::new(bytes, given)))
    }

    fn name(&self, id: u32) -> PyResult<String> {
        guarded_attached(|| self.0.name(id))
    }

    #[pyo3(signature = (word_offset, mark_word=None))]
    fn instruction(&self, word_offset: usize, mark_word: Option<usize>) -> PyResult<(String, usize, usize)> {
        let excerpt = guarded_attached(|| self.0.instruction(word_offset, mark_word.unwrap_or(0)))?;
        Ok((excerpt.text, excerpt.mark.start, excerpt.mark.end))
    }
}
