//! What rules are written with, and what runs them.

mod assumptions;
mod context;
mod coverage;
mod decorations;
mod demands;
mod dispatch;
mod expect;
mod features;
mod module_checks;
pub mod pattern;
mod reach;
mod topic;
mod trials;
mod uninitialized;
mod witnesses;
mod work;

pub(crate) use assumptions::ASSUMPTION_RULES;
pub use context::{Cx, DecorationHandler};
pub(crate) use coverage::fast_paths_of;
pub use demands::Demands;
pub(crate) use dispatch::Dispatch;
pub use expect::{Signature, Signatures, sig};
pub use features::Features;
pub use reach::EntryFilter;
pub use topic::{Handler, Topic};
pub use uninitialized::notes_on;
pub use witnesses::{When, effect_of};
pub(crate) use work::WORK_RULES;
