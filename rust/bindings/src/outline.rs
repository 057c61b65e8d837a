//! What the start of a module says about the API that it is for.

use pyo3::prelude::*;
use spvcheck_binary::{HEADER_WORDS, Instructions, words_of};
use spvcheck_grammar::{Capability, ExecutionModel, Op};

use crate::buffer::with_bytes;

#[derive(IntoPyObject)]
struct Outline {
    version: (u8, u8),
    /// Whether it has a Kernel entry point or, with none at all, the Kernel capability.
    is_kernel: bool,
    has_entry_point: bool,
}

fn read(bytes: &[u8]) -> Option<Outline> {
    let words = words_of(&bytes[..bytes.len() & !3]).ok().filter(|words| words.len() >= HEADER_WORDS)?;
    let [_, major, minor, _] = words[1].to_be_bytes();
    let mut outline = Outline { version: (major, minor), is_kernel: false, has_entry_point: false };
    for instruction in Instructions::of(&words).map_while(Result::ok) {
        match instruction.op() {
            Op::Capability => outline.is_kernel |= Capability(instruction.word(1)) == Capability::Kernel,
            Op::EntryPoint => {
                let is_kernel = ExecutionModel(instruction.word(1)) == ExecutionModel::Kernel;
                return Some(Outline { is_kernel, has_entry_point: true, ..outline });
            }
            Op::Function => break,
            _ => {}
        }
    }
    Some(outline)
}

/// `None` for what has no header.
#[pyfunction]
#[pyo3(signature = (data, /))]
fn outline(data: &Bound<'_, PyAny>) -> PyResult<Option<Outline>> {
    with_bytes(data, read)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(outline, module)?)
}
