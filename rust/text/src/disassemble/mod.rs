//! Words to text.

mod context;
mod listing;
mod names;
mod printer;

use spvcheck_binary::{DecodeError, Header, Instructions, words_of};

use context::Context;
pub use listing::{Excerpt, Listing};
use names::Namer;
use printer::Printer;

#[derive(Clone, Copy, Debug)]
pub struct DisassemblyOptions {
    pub raw_ids: bool,
    pub header: bool,
    pub indent: bool,
    pub offsets: bool,
    /// Whether an instruction that the grammar does not know is written as `OpUnknown`, instead of being an error.
    pub unknown_opcodes: bool,
    pub color: bool,
}

/// The module as assembly. Bytes of a string that are not UTF-8 become U+FFFD.
pub fn disassemble(bytes: &[u8], options: DisassemblyOptions) -> Result<String, DecodeError> {
    let words = words_of(bytes)?;
    let context = Context::new(&words, (!options.raw_ids).then(|| Namer::new(words.len())));
    let mut printer = Printer::new(&context, options, 16 * words.len());
    if options.header {
        printer.header(Header::of(&words));
    }
    for instruction in Instructions::of(&words) {
        printer.instruction(instruction?)?;
    }
    Ok(String::from_utf8(printer.out).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
