//! The order of a function's blocks: each after those that lead to it, and each loop in one piece.

use spvcheck_grammar::Capability;
use spvcheck_module::{BlockIndex, Function, Model};

struct Ranks(Vec<u32>);

/// The blocks that can be reached.
pub(super) fn in_order(model: &Model<'_>, function: &Function) -> Vec<BlockIndex> {
    if function.blocks.len() == 1 {
        return vec![function.blocks.start];
    }
    let ranks = model.memo(|| Ranks(if model.has(Capability::Shader) { structured(model) } else { by_loops(model) }));
    let mut blocks: Vec<_> = function.blocks.clone().filter(|block| model.cfg.dominators.reaches(*block)).collect();
    blocks.sort_unstable_by_key(|block| ranks.0[*block as usize]);
    blocks
}

/// Merge instructions say where invocations meet again.
fn structured(model: &Model<'_>) -> Vec<u32> {
    let mut ranks = vec![0; model.blocks.len()];
    for (rank, block) in (0..).zip(model.cfg.structured_postorder().into_iter().rev()) {
        ranks[block as usize] = rank;
    }
    ranks
}

/// Reverse postorder, with each natural loop gathered at its header.
fn by_loops(model: &Model<'_>) -> Vec<u32> {
    let (dominators, outside) = (&model.cfg.dominators, model.blocks.len());
    let (mut header_of, mut size) = (vec![outside; outside], vec![1; outside]);
    let mut outermost: Vec<usize> = (0..outside).collect();
    let sources = |block: usize| model.cfg.predecessors.edges(block as u32).iter().copied();
    for &header in &dominators.postorder {
        let is_inside = |block: &u32| dominators.reaches(*block) && dominators.dominates(header, *block);
        let header = header as usize;
        let mut pending: Vec<_> = sources(header).filter(is_inside).collect();
        while let Some(block) = pending.pop() {
            let mut top = block as usize;
            while outermost[top] != top {
                outermost[top] = outermost[outermost[top]];
                top = outermost[top];
            }
            if top != header {
                (header_of[top], outermost[top]) = (header, header);
                size[header] += size[top];
                pending.extend(sources(top).filter(is_inside));
            }
        }
    }
    let (mut ranks, mut next_in) = (vec![0; outside], vec![0; outside + 1]);
    for block in dominators.postorder.iter().rev().map(|block| *block as usize) {
        ranks[block] = next_in[header_of[block]];
        next_in[header_of[block]] += size[block];
        next_in[block] = ranks[block] + 1;
    }
    ranks
}
