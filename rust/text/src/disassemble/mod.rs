//! Words to text.

mod context;
mod listing;
mod names;
mod printer;

use spvcheck_binary::{DecodeError, Header, Instructions, words_of};

use context::Context;
pub use listing::{Excerpt, Listing};
use names::{LONG_NAME, Namer, SHORT_NAME};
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
    // A long name that is used over and over would make the text quadratic in the module.
    let budget = words.len().saturating_mul(4 * SHORT_NAME).saturating_add(1 << 24);
    let text = match print(&words, options, LONG_NAME, budget)? {
        Some(text) => text,
        None => print(&words, options, SHORT_NAME, usize::MAX)?.unwrap_or_default(),
    };
    Ok(String::from_utf8(text).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// `None` if the text might outgrow `budget` bytes.
fn print(
    words: &[u32],
    options: DisassemblyOptions,
    longest_name: usize,
    budget: usize,
) -> Result<Option<Vec<u8>>, DecodeError> {
    let context = Context::new(words, (!options.raw_ids).then(|| Namer::new(words.len(), longest_name)));
    let mut printer = Printer::new(&context, options, 16 * words.len());
    if options.header {
        printer.header(Header::of(words));
    }
    for instruction in Instructions::of(words) {
        let instruction = instruction?;
        if printer.out.len() + instruction.words.len() * context.names.longest() > budget {
            return Ok(None);
        }
        printer.instruction(instruction)?;
    }
    Ok(Some(printer.out))
}
