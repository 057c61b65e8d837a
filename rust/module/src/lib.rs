//! The model of a SPIR-V module. Each question about a module has one answer, here. It knows no rule.
//!
//! `index` holds the tables, which the validator's pass fills as it reads. Everything else is derived from them, and
//! on demand unless every module needs it. A module imports only from those above it:
//!
//! | module | answers |
//! |---|---|
//! | `index` | What an id is, and how it is decorated |
//! | `analysis` | What calls and dominates what |
//! | [`pointers`] | What an access chain selects, and where a pointer comes from |
//! | [`images`] | What an image instruction does, and where its operands are |
//! | [`constants`] | What value a constant or an array's length has |
//! | [`layout`] | How large a type is, and where its members are |
//! | [`heaps`] | The same in a descriptor heap |
//! | [`interface`] | Which locations an entry point's inputs and outputs take |
//! | [`workgroup`] | How large an entry point's workgroup is |
//! | [`static_use`] | Which variables an entry point uses |
//! | [`usage`] | Which stages use or list a variable |
//! | [`access`] | Whether a variable is read or written |
//! | [`resources`] | Which descriptors and push constants there are |
//! | [`flow`] | Where a value comes from, and which constants it can be |
//! | [`uniformity`] | Whether invocations disagree on a value or a branch |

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
mod stage;
pub mod static_use;
mod subject;
pub mod uniformity;
pub mod usage;
pub mod wording;
pub mod workgroup;

pub use analysis::*;
pub use index::*;
pub use stage::{Stage, StageSet};
pub use subject::Subject;
