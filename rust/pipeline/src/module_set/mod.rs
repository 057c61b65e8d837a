//! What pipelines and links share: several modules that are checked together.

mod context;
mod equivalence;
mod units;

pub(crate) use context::{Context, Finding, RULES};
pub(crate) use equivalence::{Comparison, Difference};
pub(crate) use spvcheck_engine::findings::Site;
pub use units::{Input, entry_points};
pub(crate) use units::{Unit, with_groups, with_units};
