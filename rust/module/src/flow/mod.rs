//! The analysis of values: where each scalar comes from, through copies, composites, branches, calls, and the variables
//! that an invocation has to itself.
//!
//! It is sparse and on demand. A question about an operand adds the backward slice of that operand to one value graph,
//! and an [`Analysis`] computes a fact for each node of the slice. Both are kept for later questions.
//!
//! | file | job |
//! |---|---|
//! | `graph`, `values`, `memory`, `calls` | The nodes, and what each is made from |
//! | `path`, `address`, `contexts` | What names a node: a part of a value or variable, within a chain of calls |
//! | `writes`, `definitions` | Reaching definitions: SSA form for each part of a variable that is asked about |
//! | `solver` | The facts of an analysis, as a fixed point |
//! | `control_dependence` | The branches that decide whether a block runs |
//! | `constants`, `loops`, `toggles`, `objects` | Analyses: possible constants and dead code, repetition, order |
//! | `definedness`, `sample_paths`, `outputs` | Analyses: values that nothing wrote, and the paths on which they arrive |
//! | `undefined_uses` | Analysis: whether any such value is more than copied |
//! | `allowance` | The bound on work, which a caller must report when it is reached |

mod address;
mod allowance;
mod calls;
mod constants;
mod contexts;
mod control_dependence;
mod definedness;
mod definitions;
mod graph;
mod loops;
mod memory;
mod objects;
mod outputs;
mod sample_paths;

mod path;
mod solver;
mod toggles;
mod undefined_uses;
mod values;
mod writes;

pub use allowance::Allowance;
pub use constants::Possible;
pub(crate) use control_dependence::{BlockStates, Edge, Reached, taken};
pub use definedness::Uninitialized;
pub(crate) use graph::{Kind, Node};
pub use objects::misplaced_toggles_of;
pub use outputs::UnwrittenOutput;
pub use path::{Path, part_type};
pub use sample_paths::DISCARDS;
pub(crate) use solver::{Analysis, Solver, any_of};
pub use toggles::{Misplaced, Toggle, misplaced_toggles, repeated};
pub use values::{is_descriptor_array, literal};
pub use writes::Writes;
