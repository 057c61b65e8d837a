//! What pipelines and links share: several modules under check at once, and findings that span them.

#[macro_use]
mod findings;
mod equivalence;
mod units;

pub(crate) use equivalence::{Comparison, Difference};
pub(crate) use findings::{Finding, Findings, RULES, Site};
pub use findings::{Found, JointReport, Origin};
pub use units::{Input, entry_points};
pub(crate) use units::{Unit, with_groups, with_units};
