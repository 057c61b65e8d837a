//! A module as a list of instructions to read and replace. It need not be valid, as long as its word counts add up.
//!
//! The validator's index cannot serve here: it stops at a bad header or at too many errors, and leaves out what is
//! malformed or misplaced.

mod decorations;
mod list;
mod replace;
mod uses;

pub use list::InstructionList;
