//! The SPIR-V grammar as static tables.
//!
//! Opcodes and enumerants are integer newtypes with a constant for each name and alias, so a value that the grammar
//! does not know is still representable, and all of them can be matched on.

mod sets;
mod tables;

pub use sets::{CapabilitySet, ExtensionSet};
pub use tables::*;

/// The vendor and tool that Khronos registered for the high half of a header's generator word.
pub fn generator_name(tool: u16) -> Option<&'static str> {
    GENERATORS.iter().find(|(id, _)| *id == tool).map(|(_, name)| *name)
}

/// The position of `value` in the sorted list that `ranks` was built from.
#[inline]
const fn rank(ranks: &[u16], value: usize) -> Option<usize> {
    if value < ranks.len() && ranks[value] != u16::MAX { Some(ranks[value] as usize) } else { None }
}
