//! Inlines a function: its blocks, branches, phis and returns.

use std::mem;

use foldhash::HashMap;
use spvcheck_grammar::Op;
use spvcheck_module::{BlockIndex, Function, Id, Inst, branch_targets, switch_cases};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Operand, Registers};
use super::{Exit, Position, Register, blocks};
use crate::Obstacle;

/// What an exit names in place of a block, to leave the function.
const CONTINUATION: BlockIndex = BlockIndex::MAX;

#[derive(Default)]
struct Frame {
    /// Where each block starts.
    starts: HashMap<BlockIndex, Position>,
    /// For each loop's header, the block that takes every back edge, so that a round ends for all invocations at once.
    latches: HashMap<BlockIndex, Position>,
    /// The lowered blocks whose exits still name blocks of the module.
    exits: Vec<Position>,
    /// The first of the registers through which each phi gets its value.
    incoming: HashMap<Id, Register>,
    result: Registers,
}

impl<'m> Lowering<'m> {
    /// Gives the registers of its result.
    pub fn inline(&mut self, function: &Function, arguments: Vec<Operand>) -> Lowered<Registers> {
        if function.blocks.is_empty() {
            return Err(Obstacle::Import(function.id));
        }
        let parameters = self.model.parameters_of(function).map(Inst::result);
        let of_caller = mem::replace(&mut self.locals, parameters.zip(arguments).collect());
        let result = self.deeper(|lowering| lowering.body(function));
        self.locals = of_caller;
        result
    }

    fn body(&mut self, function: &Function) -> Lowered<Registers> {
        let (model, mut frame) = (self.model, Frame::default());
        let ending = model.terminator(function.blocks.start);
        if matches!(ending.op, Op::Return | Op::ReturnValue) {
            self.instructions(function.blocks.start, &mut frame)?;
            return if ending.op == Op::Return { Ok(Registers::new()) } else { self.read(ending.id(0)) };
        }
        self.spend(function.blocks.len())?;
        let count = self.scalar_count(model.result_type(model.def(function.id)));
        let first = self.variables(count)?;
        frame.result = (first..).take(count).collect();
        let order = blocks::in_order(model, function);
        let places: HashMap<BlockIndex, usize> = order.iter().copied().zip(0..).collect();
        // The loops that have begun, each with the place of its last back edge.
        let mut open: Vec<(BlockIndex, usize)> = Vec::new();
        for (place, &block) in order.iter().enumerate() {
            frame.starts.insert(block, self.position());
            let sources = model.cfg.predecessors.edges(block).iter();
            let returning = sources.filter(|source| places.get(source).is_some_and(|at| *at >= place));
            self.program.is_irreducible |=
                returning.clone().any(|source| !model.cfg.dominators.dominates(block, *source));
            open.extend(returning.map(|source| places[source]).max().map(|last| (block, last)));
            self.instructions(block, &mut frame)?;
            self.terminator(block, &mut frame)?;
            while let Some((header, _)) = open.pop_if(|(_, last)| *last <= place) {
                self.close_loop(header, &mut frame)?;
            }
        }
        let continuation = self.position();
        for &position in &frame.exits {
            for target in self.program.blocks[position as usize].exit.targets() {
                *target = match frame.starts.get(target) {
                    Some(start) if *start <= position => frame.latches[target],
                    start => start.copied().unwrap_or(continuation),
                };
            }
        }
        Ok(frame.result)
    }

    fn close_loop(&mut self, header: BlockIndex, frame: &mut Frame) -> Lowered {
        let blocks = frame.starts[&header]..self.position() + 1;
        frame.latches.insert(header, self.position());
        self.end_block(Exit::Jump(blocks.start));
        self.spend(blocks.len() / 16)?;
        for block in &mut self.program.blocks[blocks.start as usize..blocks.end as usize] {
            block.in_loop.get_or_insert(blocks.clone());
        }
        Ok(())
    }

    fn instructions(&mut self, block: BlockIndex, frame: &mut Frame) -> Lowered {
        let end = self.model.block(block).terminator;
        for inst in self.model.instructions_in(block).take_while(|inst| inst.offset != end) {
            self.offset = inst.offset;
            self.spend(1 + inst.words.len() / 16)?;
            if inst.op == Op::Phi {
                let (first, count) = self.incoming(inst, frame)?;
                let copies = (first..).take(count).map(|from| self.copy_of(from)).collect::<Lowered<Registers>>()?;
                self.bind(inst.result(), &copies)?;
            } else {
                self.instruction(inst)?;
            }
        }
        self.offset = end;
        Ok(())
    }

    fn incoming(&mut self, phi: Inst<'_>, frame: &mut Frame) -> Lowered<(Register, usize)> {
        let count = self.scalar_count(self.model.result_type(phi));
        let first = match frame.incoming.get(&phi.result()) {
            Some(first) => *first,
            None => self.variables(count)?,
        };
        frame.incoming.insert(phi.result(), first);
        Ok((first, count))
    }

    fn terminator(&mut self, block: BlockIndex, frame: &mut Frame) -> Lowered {
        let (model, inst) = (self.model, self.model.terminator(block));
        let label = model.label_id(block).0;
        let targets: Vec<_> = branch_targets(model, inst).map(|(arg, label)| (arg, model.block_of(label))).collect();
        for &(_, target) in &targets {
            let leading =
                model.instructions_in(target).skip(1).filter(|inst| !matches!(inst.op, Op::Line | Op::NoLine));
            for phi in leading.take_while(|inst| matches!(inst.op, Op::Phi | Op::ExtInst)) {
                self.spend(1 + phi.words.len() / 16)?;
                let pair = phi.args().chunks_exact(2).find(|pair| phi.op == Op::Phi && pair[1] == label);
                let Some(pair) = pair else { continue };
                let (first, count) = self.incoming(phi, frame)?;
                (first..).zip(self.read(Id(pair[0]))?).take(count).try_for_each(|(to, from)| self.copy(to, from))?;
            }
        }
        let exit = match (inst.op, &targets[..]) {
            (Op::Branch, &[(_, target)]) => Exit::Jump(target),
            (Op::BranchConditional, &[(_, taken), (_, other)]) => {
                Exit::Switch { selector: self.scalar(inst.id(0))?, cases: vec![(0, other)], default: taken }
            }
            (Op::Switch, &[(_, default), ..]) => {
                let mut cases: Vec<_> =
                    switch_cases(model, inst).map(|(literal, label)| (literal, model.block_of(label))).collect();
                cases.sort_by_key(|(literal, _)| *literal);
                Exit::Switch { selector: self.scalar(inst.id(0))?, cases, default }
            }
            (Op::Return, _) => Exit::Jump(CONTINUATION),
            (Op::ReturnValue, _) => {
                frame.result.iter().zip(self.read(inst.id(0))?).try_for_each(|(to, from)| self.copy(*to, from))?;
                Exit::Jump(CONTINUATION)
            }
            (Op::Unreachable, _) => Exit::Unreachable,
            _ => Exit::End,
        };
        frame.exits.push(self.position());
        self.end_block(exit);
        Ok(())
    }
}
