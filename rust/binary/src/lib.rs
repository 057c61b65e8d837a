//! Decodes SPIR-V: bytes to words, words to instructions, instructions to operands.
//!
//! Nothing here allocates per instruction or judges what an operand means.

mod embedded;
mod error;
mod operands;
mod string;
mod words;

pub use embedded::find_module;
pub use error::{DecodeError, Problem};
pub use operands::{Decoded, NumberKind, NumberType, Resolver, Visitor, decode_operands, decode_operands_from};
pub use string::LiteralString;
pub use words::{HEADER_WORDS, Header, Instructions, MAGIC, MAX_BYTES, RawInstruction, words_of};
