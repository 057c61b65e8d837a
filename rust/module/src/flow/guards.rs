//! Carries a state down the branches that decide whether a block runs, and from calls into their callees.

use spvcheck_grammar::Op;

use crate::{BlockIndex, Function, Id, Inst, Model, branch_targets};

/// What is known of the executions that get to a block.
pub(crate) trait Reached: Copy {
    const AT_ENTRY: Self;

    /// For a function that is called from two places.
    fn or(self, other: Self) -> Self;
}

/// A block that runs only after one branch has chosen it.
pub(crate) struct Edge<S> {
    pub(crate) target: BlockIndex,
    pub(crate) state: S,
}

impl Edge<()> {
    /// The block that a conditional branch or a switch goes to for a value of its condition.
    pub(crate) fn taken(model: &Model<'_>, branch: Inst<'_>, value: u64) -> BlockIndex {
        if branch.op == Op::BranchConditional {
            return model.block_of(branch.id(if value == 0 { 2 } else { 1 }));
        }
        let width = model.arg_type(branch, 0).width().clamp(1, 64);
        let literal = |label: usize| match width {
            ..=32 => u64::from(branch.arg(label - 1)) & u64::MAX >> (64 - width),
            _ => u64::from(branch.arg(label - 2)) | u64::from(branch.arg(label - 1)) << 32,
        };
        let case = branch_targets(model, branch).skip(1).find(|(label, _)| literal(*label) == value);
        model.block_of(case.map_or(Id(branch.arg(1)), |(_, label)| label))
    }
}

/// The state of each block. `split` is given a branch's state, and changes that of its edges, which start out the same.
///
/// Where paths meet, the state is that of the branch where they parted. An invocation that is discarded counts as gone.
pub(crate) fn propagate<S: Reached>(model: &Model<'_>, split: impl Fn(S, Inst<'_>, &mut [Edge<S>])) -> Vec<S> {
    let (cfg, post_dominators) = (&model.cfg, model.cfg.post_dominators(model));
    let mut states: Vec<Option<S>> = vec![None; model.blocks.len()];
    let callers_first = model.call_graph.callees_first.iter().rev().map(|index| &model.functions[*index as usize]);
    let unreached = model.functions.iter().filter(|function| function.stages.is_empty());
    let has_blocks = |function: &&Function| !function.blocks.is_empty();
    for function in callers_first.chain(unreached).filter(has_blocks) {
        for block in function.blocks.clone().filter(|block| model.is_reachable(*block)) {
            let inherited = states[cfg.dominators.parent(block) as usize].unwrap_or(S::AT_ENTRY);
            let state = *states[block as usize].get_or_insert(inherited);
            let (rejoined, links) = (post_dominators.parent(block), cfg.links(block));
            let loop_exit = if links.continue_target == 0 { 0 } else { links.merge };
            for later in [rejoined, loop_exit].into_iter().filter(|later| cfg.dominators.dominates(block, *later)) {
                states[later as usize].get_or_insert(state);
            }
            let targets = cfg.successors.edges(block);
            let is_chosen =
                |target: &&u32| states[**target as usize].is_none() && model.is_entered_only_from(**target, block);
            let mut edges: Vec<_> = targets.iter().filter(is_chosen).map(|&target| Edge { target, state }).collect();
            if targets.len() > 1 && !edges.is_empty() {
                split(state, model.terminator(block), &mut edges);
                edges.iter().for_each(|edge| states[edge.target as usize] = Some(edge.state));
            }
        }
        for call in model.calls_in(function).iter().filter(|_| !function.stages.is_empty()) {
            let at_call = states[model.block_at(model.inst_at(call.offset)) as usize];
            if let Some((callee, at_call)) = model.function(call.callee).filter(has_blocks).zip(at_call) {
                let entry = &mut states[callee.blocks.start as usize];
                *entry = Some(entry.map_or(at_call, |known| known.or(at_call)));
            }
        }
    }
    states.into_iter().map(|state| state.unwrap_or(S::AT_ENTRY)).collect()
}

impl Model<'_> {
    /// Whether branches lead to `block` from the start of its function.
    pub fn is_reachable(&self, block: BlockIndex) -> bool {
        // Where every function is one block, there is no graph.
        self.cfg.dominators.reaches(block) || (block != 0 && self.cfg.dominators.postorder.is_empty())
    }

    /// Whether every branch to `block`, other than a loop's back edge, comes from `source`.
    fn is_entered_only_from(&self, block: BlockIndex, source: BlockIndex) -> bool {
        let dominators = &self.cfg.dominators;
        let is_other =
            |other: &u32| *other != source && dominators.reaches(*other) && !dominators.dominates(block, *other);
        dominators.parent(block) == source && !self.cfg.predecessors.edges(block).iter().any(is_other)
    }
}
