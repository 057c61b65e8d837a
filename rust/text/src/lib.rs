//! SPIR-V assembly text: an assembler, a disassembler, and single instructions in the context of their module.

mod append;
mod assemble;
mod codec;
mod declarations;
mod disassemble;
mod id_map;
mod name_bytes;
mod number;
mod spare;

pub use assemble::{
    Assembled, AssemblyError, AssemblyOptions, Fragment, Position, assemble, assemble_with_origins, lines_in_strings,
    stated_version,
};
pub use codec::{InstructionCodec, OperandValue};
pub use declarations::Declarations;
pub use disassemble::{DisassemblyOptions, Excerpt, Listing, disassemble};
pub use id_map::IdMap;
pub use number::float_value;
pub use spare::{recycle_text, recycle_words};
