//! Where each scalar comes from: through copies, composites, choices, calls, and Function and Private variables.
//!
//! The graph is built backwards from the values that are asked about. Its size is held to that of the module; what
//! lies beyond is opaque, which makes every analysis on it say less, never something false.

mod arithmetic;
mod constants;
mod graph;
mod guards;
mod memory;
mod path;
mod solver;
mod switches;
mod values;
mod writes;

pub(crate) use arithmetic::compute;
pub use constants::Possible;
pub(crate) use graph::{Kind, Source};
pub(crate) use guards::{Edge, Reached, propagate};
pub use path::Path;
pub(crate) use solver::{Analysis, Solver, any_of};
pub use switches::{Misplaced, Switch, misplaced_switches};
pub use values::is_descriptor_array;
pub use writes::Writes;
