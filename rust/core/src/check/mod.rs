//! What rules are written with, and what runs them.

mod context;
mod demands;
mod dispatch;
mod expect;
mod module_checks;
pub(crate) mod pattern;
mod reach;
mod signs;
mod topic;
mod work;

pub(crate) use context::Cx;
pub(crate) use demands::Demands;
pub(crate) use dispatch::Dispatch;
pub(crate) use expect::{Signature, Signatures, sig};
pub(crate) use reach::EntryFilter;
pub(crate) use signs::Signs;
pub(crate) use topic::{Handler, Topic};
pub(crate) use work::WORK_RULES;
