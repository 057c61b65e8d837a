//! What can be read from a module that has not been validated.

use spvcheck_binary::{HEADER_WORDS, Instructions, words_of};
use spvcheck_grammar::{Capability, ExecutionModel, Op};
use spvcheck_module::constants::named_spec_ids;

/// What the start of a module says about the API that it is for.
pub struct Preamble {
    pub version: (u8, u8),
    /// Whether it has a Kernel entry point or, with none at all, the Kernel capability.
    pub is_kernel: bool,
    pub has_entry_point: bool,
}

/// `None` for what has no header.
pub fn preamble(bytes: &[u8]) -> Option<Preamble> {
    let words = words_of(&bytes[..bytes.len() & !3]).ok().filter(|words| words.len() >= HEADER_WORDS)?;
    let [_, major, minor, _] = words[1].to_be_bytes();
    let mut preamble = Preamble { version: (major, minor), is_kernel: false, has_entry_point: false };
    for instruction in Instructions::of(&words).map_while(Result::ok) {
        match instruction.op() {
            Op::Capability => preamble.is_kernel |= Capability(instruction.word(1)) == Capability::Kernel,
            Op::EntryPoint => {
                let is_kernel = ExecutionModel(instruction.word(1)) == ExecutionModel::Kernel;
                return Some(Preamble { is_kernel, has_entry_point: true, ..preamble });
            }
            Op::Function => break,
            _ => {}
        }
    }
    Some(preamble)
}

/// The names by which specialization constants can be given values; `None` for what does not frame into instructions.
pub fn constant_names(bytes: &[u8]) -> Option<Vec<String>> {
    let words = words_of(bytes).ok().filter(|words| Instructions::of(words).all(|inst| inst.is_ok()))?;
    Some(named_spec_ids(&words).into_iter().map(|(name, _)| name).collect())
}
