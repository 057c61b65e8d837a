//! SPIR-V assembly text: an assembler, a disassembler, and single instructions in the context of their module.

mod append;
mod assemble;
mod declarations;
mod disassemble;
mod hash_table;
mod id_map;
mod module_context;
mod name_bytes;
mod number;

pub use assemble::{
    Assembled, AssemblyError, AssemblyOptions, Fragment, Position, assemble, assemble_with_origins, stated_version,
};
pub use disassemble::{DisassemblyOptions, Excerpt, Listing, disassemble};
pub use id_map::IdMap;
pub use module_context::{ModuleContext, OperandValue};
pub use number::float_value;
