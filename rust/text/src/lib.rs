//! SPIR-V assembly text: an assembler, a disassembler, and single instructions rendered for diagnostics.

mod assemble;
mod declarations;
mod disassemble;
mod id_map;
mod number;

pub use assemble::{Assembled, AssemblyError, AssemblyOptions, Position, assemble, assemble_with_origins};
pub use disassemble::{DisassemblyOptions, Excerpt, Listing, disassemble};
