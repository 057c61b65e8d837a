//! Which blocks a loop certainly runs more than once.

use super::Allowance;
use super::constants::KnownValues;
use super::contexts::Frame;
use super::control_dependence::{post_dominators, taken};
use crate::{BlockIndex, Model};

/// The blocks that run in both the first and the second iteration of a structured loop.
pub(super) fn blocks_run_twice(model: &Model<'_>, header: BlockIndex) -> Vec<BlockIndex> {
    let (mut first, repeats) = certain_blocks(model, header, false);
    let second = if repeats { certain_blocks(model, header, true).0 } else { Vec::new() };
    first.retain(|block| second.binary_search(block).is_ok());
    first
}

/// The blocks that an iteration certainly runs, in order, and whether it then takes the back edge.
fn certain_blocks(model: &Model<'_>, header: BlockIndex, is_second: bool) -> (Vec<BlockIndex>, bool) {
    let (values, allowance) = (KnownValues::of(model), Allowance::of(model));
    let (merge, mut blocks, mut block) = (model.cfg.links(header).merge, Vec::new(), header);
    loop {
        blocks.push(block);
        let branch = model.terminator(block);
        let next = match model.cfg.successors.edges(block) {
            [] => 0,
            [only] => *only,
            _ => match values.within(model, Frame::Iteration { header, is_second }, branch.id(0)).sole() {
                Some(condition) => taken(model, branch, condition),
                None => post_dominators(model).parent(block),
            },
        };
        let is_inside = model.cfg.dominators.dominates(header, next) && !model.cfg.dominators.dominates(merge, next);
        if next <= block || !is_inside || !allowance.spend(branch.words.len()) {
            return (blocks, next == header);
        }
        block = next;
    }
}
