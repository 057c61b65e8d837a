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
pub use operands::{
    Decoded, EachOperand, NumberKind, NumberType, Resolver, Visitor, decode_operands, decode_operands_from, decode_with,
};
pub use string::LiteralString;
pub use words::{Header, Instructions, RawInstruction, in_byte_order_of, words_of};

pub const MAGIC: u32 = 0x0723_0203;
pub const HEADER_WORDS: usize = 5;
/// The largest module that is read. It keeps every offset and count well inside 32 bits.
pub const MAX_BYTES: usize = 1 << 30;
