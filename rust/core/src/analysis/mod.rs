//! Graphs derived from the index. All of it is near-linear, and none of it recurses.

mod calls;

pub(crate) use calls::{CallGraph, Reach};

use crate::module::Module;

#[derive(Default)]
pub(crate) struct Cfg;

pub(crate) fn run(module: &mut Module<'_>) {
    calls::analyse(module);
}
