//! The model of a SPIR-V module. Each question about a module has one answer, here. It knows no rule.
//!
//! `index` holds the tables, which the validator's pass fills as it reads. Everything else is derived from them, and
//! on demand unless every module needs it. docs/architecture.md says which part answers what.

pub mod access;
mod analysis;
pub mod constants;
pub mod debug_info;
pub mod flow;
pub mod glsl_names;
pub mod heaps;
pub mod images;
mod index;
pub mod interface;
pub mod layout;
mod part_names;
pub mod pointers;
pub mod resources;
mod sorted;
mod stage;
pub mod static_use;
mod subject;
pub mod uniformity;
pub mod variable_users;
pub mod wording;
pub mod workgroup;

pub use analysis::*;
pub use index::*;
pub use sorted::equal_range;
pub use stage::{Stage, StageSet};
pub use subject::Subject;
