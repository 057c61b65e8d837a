//! Post-dominators, on demand.

use spvcheck_grammar::Op;

use super::Cfg;
use super::dominators::{Dominators, Scratch};
use super::graph::Graph;
use crate::index::Module;

impl Cfg {
    /// A block's parent is the next block on all its paths to the end of its function, or a number past the last
    /// block. Paths that end in a discard or an `OpUnreachable` do not count. Each round of a structured loop counts
    /// as able to leave it, so that invocations which break at different times meet only at its merge block.
    pub fn post_dominators(&self, module: &Module<'_>) -> Dominators {
        let mut reversed = Graph::default();
        for block in 0..module.blocks.len() as u32 {
            self.predecessors.edges(block).iter().for_each(|source| reversed.add_edge(*source));
            let continue_target = self.links(self.links(block).merge_of).continue_target;
            if continue_target != 0 {
                reversed.add_edge(continue_target);
            }
            reversed.finish_node();
        }
        let is_exit = |block: &u32| {
            self.successors.edges(*block).is_empty()
                && !matches!(
                    module.terminator(*block).op,
                    Op::Kill | Op::TerminateInvocation | Op::Unreachable | Op::AbortKHR
                )
        };
        for function in &module.functions {
            function.blocks.clone().filter(is_exit).for_each(|block| reversed.add_edge(block));
            reversed.finish_node();
        }
        let ends: Vec<u32> = (module.blocks.len() as u32..reversed.node_count() as u32).collect();
        let mut found = Dominators::default();
        found.compute_in_general(&ends, &reversed, &mut Scratch::default());
        found
    }
}
