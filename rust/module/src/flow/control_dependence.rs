//! Carries a state down the branches that decide whether a block runs, and from calls into their callees.

use std::cell::RefCell;
use std::rc::Rc;

use spvcheck_grammar::Op;

use super::contexts::CallSites;
use crate::{BlockIndex, Dominators, Id, Inst, Model, switch_cases};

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

/// The block that a conditional branch or a switch goes to for a value of its condition.
pub(crate) fn taken(model: &Model<'_>, branch: Inst<'_>, value: u64) -> BlockIndex {
    if branch.op == Op::BranchConditional {
        return model.block_of(branch.id(if value == 0 { 2 } else { 1 }));
    }
    let case = switch_cases(model, branch).find(|(literal, _)| *literal == value);
    model.block_of(case.map_or(Id(branch.arg(1)), |(_, label)| label))
}

pub(super) fn post_dominators(model: &Model<'_>) -> Rc<Dominators> {
    model.memo(|| model.cfg.post_dominators(model))
}

/// Where a block's state comes from. Each names a dominator.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Controller {
    /// The calls to its function.
    Callers,
    /// Where paths meet, the block at which they parted. An invocation that is discarded counts as gone.
    SameAs(BlockIndex),
    /// The branch that chooses it.
    Branch(BlockIndex),
}

fn controllers(model: &Model<'_>) -> Rc<Vec<Controller>> {
    model.memo(|| {
        let (cfg, post_dominators) = (&model.cfg, post_dominators(model));
        let mut controllers = vec![Controller::Callers; model.blocks.len()];
        for &block in cfg.dominators.postorder.iter().rev() {
            let (above, links) = (cfg.dominators.parent(block), cfg.links(block));
            if above != 0 && controllers[block as usize] == Controller::Callers {
                let is_chosen = cfg.successors.edges(above).len() > 1 && model.is_entered_only_from(block, above);
                controllers[block as usize] =
                    if is_chosen { Controller::Branch(above) } else { Controller::SameAs(above) };
            }
            let loop_exit = if links.continue_target == 0 { 0 } else { links.merge };
            for later in [post_dominators.parent(block), loop_exit] {
                if later != block
                    && cfg.dominators.dominates(block, later)
                    && controllers[later as usize] == Controller::Callers
                {
                    controllers[later as usize] = Controller::SameAs(block);
                }
            }
        }
        controllers
    })
}

/// The states of the blocks that have been asked about, and of those that they follow from.
pub(crate) struct BlockStates<S>(RefCell<Vec<Option<S>>>);

impl<S: Reached> BlockStates<S> {
    pub(crate) fn new() -> Self {
        Self(RefCell::default())
    }

    /// The state of `goal`. `split` is given a branch, and changes the states of its edges, which start as its own.
    pub(crate) fn state(&self, model: &Model<'_>, goal: BlockIndex, split: impl Fn(Inst<'_>, &mut [Edge<S>])) -> S {
        let states = &mut *self.0.borrow_mut();
        states.resize(model.blocks.len(), None);
        if let Some(state) = states[goal as usize] {
            return state;
        }
        let (controllers, mut pending) = (controllers(model), vec![goal]);
        while let Some(&block) = pending.last() {
            match controllers[block as usize] {
                _ if states[block as usize].is_some() => _ = pending.pop(),
                Controller::SameAs(above) | Controller::Branch(above) if states[above as usize].is_none() => {
                    pending.push(above)
                }
                Controller::SameAs(above) => states[block as usize] = states[above as usize],
                Controller::Branch(above) => {
                    let state = states[above as usize].unwrap_or(S::AT_ENTRY);
                    let targets = model.cfg.successors.edges(above).iter();
                    let chosen = targets.filter(|target| controllers[**target as usize] == Controller::Branch(above));
                    let mut edges: Vec<_> = chosen.map(|&target| Edge { target, state }).collect();
                    split(model.terminator(above), &mut edges);
                    edges.iter().for_each(|edge| states[edge.target as usize] = Some(edge.state));
                }
                Controller::Callers => {
                    let (callers, waiting) = (calling_blocks(model, block), pending.len());
                    pending.extend(callers.iter().filter(|caller| states[**caller as usize].is_none()));
                    if pending.len() == waiting {
                        let at_calls = callers.iter().filter_map(|caller| states[*caller as usize]);
                        states[block as usize] = Some(at_calls.reduce(S::or).unwrap_or(S::AT_ENTRY));
                    }
                }
            }
        }
        states[goal as usize].unwrap_or(S::AT_ENTRY)
    }
}

/// The blocks from which entry points get to the function that `start` is the first block of.
fn calling_blocks(model: &Model<'_>, start: BlockIndex) -> Vec<BlockIndex> {
    let Some(function) =
        model.function_at(model.label(start)).filter(|it| it.blocks.start == start && !it.is_entry_point)
    else {
        return Vec::new();
    };
    let sites = CallSites::of(model);
    let calls = sites.to(function).iter().filter(|call| !sites.is_recursive(call.offset));
    let reached = calls.map(|call| model.inst_at(call.offset)).filter(|call| !model.stages_at(*call).is_empty());
    reached.map(|call| model.block_at(call)).filter(|block| model.is_reachable(*block)).collect()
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
