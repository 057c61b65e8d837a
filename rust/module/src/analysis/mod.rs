//! Graphs derived from the index. All of it is near-linear, and none of it recurses.

mod calls;
mod cfg;
mod constructs;
mod dominators;
mod graph;
mod post_dominators;

use std::ops::Deref;

pub use calls::{CallGraph, Reach};
pub use cfg::{Cfg, branch_targets, switch_cases};
pub use constructs::{Construct, ConstructKind};
pub(crate) use dominators::Dominators;

use crate::index::{Inst, Module, SpareTables};

/// An indexed module with its call graph and control flow.
pub struct Model<'a> {
    pub module: Module<'a>,
    pub cfg: Box<Cfg>,
    pub call_graph: Box<CallGraph>,
}

/// The allocations of a [`Model`], to be used again for the next module.
#[derive(Default)]
pub struct Allocations {
    pub tables: SpareTables,
    pub cfg: Box<Cfg>,
    pub call_graph: Box<CallGraph>,
}

impl<'a> Deref for Model<'a> {
    type Target = Module<'a>;

    #[inline]
    fn deref(&self) -> &Module<'a> {
        &self.module
    }
}

impl<'a> Model<'a> {
    /// Whether `inst` is in a reachable block of a function that has a control-flow graph.
    pub fn is_in_cfg(&self, inst: Inst<'_>) -> bool {
        self.function_at(inst).is_some_and(|function| !function.is_malformed)
            && self.cfg.dominators.reaches(self.block_at(inst))
    }

    /// Builds the graphs, once the module is indexed.
    pub fn analyse(&mut self) {
        self.call_graph.analyse(&mut self.module);
        self.cfg.analyse(&mut self.module);
    }

    #[inline(always)]
    pub fn into_allocations(self) -> Allocations {
        Allocations { tables: self.module.into_spare_tables(), cfg: self.cfg, call_graph: self.call_graph }
    }
}
