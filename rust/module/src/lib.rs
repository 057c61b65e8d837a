//! The model of a SPIR-V module. Each question about a module has one answer, here. It knows no rule.
//!
//! `index` holds the tables, which the validator's pass fills as it reads. Everything else is derived from them, and
//! on demand unless every module needs it.

mod analysis;
pub mod debug_info;
mod index;
pub mod wording;

pub use analysis::*;
pub use index::*;
