//! Orders and nests the blocks of a function, which need not be valid, by its structured control flow.

use std::ops::Range;

use foldhash::HashMap;
use spvcheck_binary::{Instructions, RawInstruction};
use spvcheck_grammar::{Kind, Op};

use super::context::Context;

/// The steps that a construct's blocks stand in from its header. A continue target stands halfway.
const CONSTRUCT_DEPTH: usize = 2;
/// Room for the 1,023 constructs that SPIR-V lets nest. Stopping there keeps the text linear in size.
const DEEPEST: usize = 1024 * CONSTRUCT_DEPTH;

pub struct Block {
    words: Range<usize>,
    pub depth: usize,
    is_placed: bool,
    is_reached: bool,
}

/// A function from its first label up to its `OpFunctionEnd`.
pub struct Body<'a> {
    words: &'a [u32],
    blocks: Vec<Block>,
    /// The blocks that the first one leads to, each after its successors.
    post_order: Vec<usize>,
}

enum Step {
    Enter(usize),
    Leave(usize),
}

impl<'a> Body<'a> {
    /// `start` is the offset of an `OpLabel`.
    pub fn starting_at(words: &'a [u32], start: usize, context: &Context) -> Self {
        let mut body = Self { words, blocks: Vec::new(), post_order: Vec::new() };
        let mut by_label = HashMap::default();
        let instructions = Instructions::starting_at(words, start).map_while(Result::ok);
        for instruction in instructions.take_while(|instruction| instruction.op() != Op::FunctionEnd) {
            if instruction.op() == Op::Label {
                by_label.entry(instruction.word(1)).or_insert(body.blocks.len());
                let words = instruction.offset..instruction.offset;
                body.blocks.push(Block { words, depth: 0, is_placed: body.blocks.is_empty(), is_reached: false });
            }
            if let Some(block) = body.blocks.last_mut() {
                block.words.end += instruction.words.len();
            }
        }
        body.walk(&by_label, context);
        body
    }

    /// The offset after the last block.
    pub fn end(&self) -> usize {
        self.blocks.last().map_or(self.words.len(), |block| block.words.end)
    }

    /// If `reordered`, each construct comes before its continue target and its merge block, and unreached blocks last.
    pub fn blocks(&self, reordered: bool) -> impl Iterator<Item = &Block> {
        let moved = if reordered { &self.post_order[..] } else { &[] };
        let rest = self.blocks.iter().filter(move |block| !(reordered && block.is_reached));
        moved.iter().rev().map(|index| &self.blocks[*index]).chain(rest)
    }

    pub fn instructions(&self, block: &Block) -> impl Iterator<Item = RawInstruction<'a>> + use<'a> {
        Instructions::starting_at(&self.words[..block.words.end], block.words.start).map_while(Result::ok)
    }

    /// Depth first, last successor first. The first edge found to a block decides how deep it stands.
    fn walk(&mut self, by_label: &HashMap<u32, usize>, context: &Context) {
        let mut steps = vec![Step::Enter(0)];
        while let Some(step) = steps.pop() {
            let index = match step {
                Step::Leave(index) => {
                    self.post_order.push(index);
                    continue;
                }
                Step::Enter(index) if self.blocks[index].is_reached => continue,
                Step::Enter(index) => index,
            };
            self.blocks[index].is_reached = true;
            steps.push(Step::Leave(index));
            let depth = self.blocks[index].depth;
            let successors = self.successors(&self.blocks[index], context);
            for (label, deeper) in successors.iter().rev() {
                if let Some(block) = by_label.get(label).map(|next| &mut self.blocks[*next])
                    && !std::mem::replace(&mut block.is_placed, true)
                {
                    block.depth = (depth + deeper).min(DEEPEST);
                }
            }
            steps.extend(successors.iter().filter_map(|(label, _)| by_label.get(label)).map(|next| Step::Enter(*next)));
        }
    }

    /// The labels that a block leads to, in reading order, each with how much deeper it stands.
    fn successors(&self, block: &Block, context: &Context) -> Vec<(u32, usize)> {
        let (merge, branch) = self.instructions(block).fold((None, None), |(_, last), next| (last, Some(next)));
        let merge = merge.filter(|merge| merge.op().is_merge());
        let mut successors = Vec::new();
        match branch.map(|branch| (branch.op(), branch)) {
            Some((Op::Branch, branch)) => successors.push((branch.word(1), merge.map_or(0, |_| CONSTRUCT_DEPTH))),
            Some((Op::BranchConditional | Op::Switch, branch)) => {
                // A branch that does not decode is written as `OpUnknown`, and leads wherever it was understood to.
                let _ = context.decode(branch, |operand| {
                    if operand.kind == Kind::IdRef && operand.start > 1 {
                        successors.push((branch.word(operand.start), CONSTRUCT_DEPTH));
                    }
                });
            }
            _ => {}
        }
        if let Some(merge) = merge {
            if merge.op() == Op::LoopMerge {
                successors.push((merge.word(2), CONSTRUCT_DEPTH / 2));
            }
            successors.push((merge.word(1), 0));
        }
        successors
    }
}
