//! After branches have changed: removes the blocks that are no longer reached, and brings phis up to date.

use std::collections::BTreeSet;

use spvcheck_grammar::Op;

use super::Edit;
use crate::instruction::{Instruction, Word};
use crate::module::{Function, Module};

/// By a block's position in its function.
struct Graph {
    /// With merge blocks and continue targets, which have to stay even if nothing branches to them.
    successors: Vec<Vec<usize>>,
    predecessors: Vec<BTreeSet<usize>>,
}

impl Graph {
    fn of(edit: &mut Edit<'_>, function: &Function) -> Self {
        let count = function.blocks.len();
        let mut graph = Self { successors: vec![Vec::new(); count], predecessors: vec![BTreeSet::new(); count] };
        for (from, block) in function.blocks.iter().enumerate() {
            for at in [edit.module.merge(block), edit.module.terminator(block)].into_iter().flatten() {
                let Some(inst) = (!edit.is_removed(at)).then(|| edit.get(at).clone()) else { continue };
                for to in inst.uses().filter_map(|id| position(edit.module, function, edit.resolve(id))) {
                    graph.successors[from].push(to);
                    if inst.is_terminator() {
                        graph.predecessors[to].insert(from);
                    }
                }
            }
        }
        graph
    }

    fn reached_from(&self, roots: impl Iterator<Item = usize>) -> Vec<bool> {
        let (mut is_reached, mut pending) = (vec![false; self.successors.len()], Vec::from_iter(roots));
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut is_reached[block], true) {
                pending.extend(&self.successors[block]);
            }
        }
        is_reached
    }
}

fn position(module: &Module, function: &Function, label: u32) -> Option<usize> {
    function.blocks.binary_search_by_key(&module.index_of(label)?, |block| block.start).ok()
}

impl Edit<'_> {
    /// Says that the branches of the function around `at` change.
    pub fn mark_cfg_changed(&mut self, at: usize) {
        self.changed_cfgs.extend(self.module.function_at(at).map(|function| function.range.start));
    }

    pub(super) fn repair_control_flow(&mut self) {
        let module = self.module;
        let mut unedited = Edit::new(module);
        for function in std::mem::take(&mut self.changed_cfgs).into_iter().filter_map(|at| module.function_at(at)) {
            let (before, after) = (Graph::of(&mut unedited, function), Graph::of(self, function));
            // A block that was never reached stays, as it may hold the fault.
            let was_reached = before.reached_from((0..function.blocks.len()).take(1));
            let is_reached = after.reached_from((0..was_reached.len()).filter(|it| *it == 0 || !was_reached[*it]));
            for (position, block) in function.blocks.iter().enumerate() {
                let now = after.predecessors[position].iter().copied().filter(|it| is_reached[*it]).collect();
                for at in block.clone() {
                    if !is_reached[position] {
                        self.remove(at);
                    } else if module[at].op == Op::Phi {
                        self.repair_phi(at, function, &before.predecessors[position], &now);
                    }
                }
            }
        }
    }

    fn repair_phi(&mut self, at: usize, function: &Function, before: &BTreeSet<usize>, now: &BTreeSet<usize>) {
        let (module, phi) = (self.module, &self.module[at]);
        let is_lost =
            |label| position(module, function, label).is_some_and(|it| before.contains(&it) && !now.contains(&it));
        let mut args: Vec<Word> =
            phi.args().chunks_exact(2).filter(|pair| !is_lost(pair[1].value)).flatten().copied().collect();
        for gained in now.difference(before) {
            let value = phi.type_id().and_then(|type_id| self.stand_in_for(type_id, at));
            args.extend(value.into_iter().chain(module[function.blocks[*gained].start].result()).map(Word::id));
        }
        if args.is_empty() { self.remove(at) } else { self.rewrite(at, phi.with_args(args)) }
    }

    /// Ends the block around `at` with `terminator`, and without a merge instruction.
    pub fn end_block(&mut self, at: usize, terminator: Instruction) {
        let Some(block) = self.module.block_at(at) else { return };
        self.module.merge(block).into_iter().for_each(|merge| self.remove(merge));
        self.module.terminator(block).into_iter().for_each(|last| self.rewrite(last, terminator.clone()));
        self.mark_cfg_changed(at);
    }
}
