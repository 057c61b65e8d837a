//! Graphs derived from the index. All of it is near-linear, and none of it recurses.

mod calls;
mod cfg;
mod constructs;
mod dominators;
mod graph;

pub(crate) use calls::{CallGraph, Reach};
pub(crate) use cfg::{Cfg, branch_targets};
pub(crate) use constructs::{Construct, ConstructKind};

use crate::module::Module;

pub(crate) fn run(module: &mut Module<'_>) {
    calls::analyse(module);
    cfg::analyse(module);
}
