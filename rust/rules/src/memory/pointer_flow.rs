//! A graph of where logical pointers can flow: through choices, chains, calls, returns and memory.

use spvcheck_module::pointers::{Chain, logical_storage, root_of};

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// The pointer arrives unchanged.
    Same,
    /// It arrives pointing to a part of what it pointed to.
    Indexed,
    /// It enters or leaves a variable, whose members and elements are not told apart.
    Memory,
}

/// Nodes are the slots of ids, and then the same again for the contents of each. A function stands for what it returns.
pub(super) struct Flow<'c> {
    cx: &'c Cx<'c>,
    /// Source, target and kind, sorted by source.
    edges: Vec<(u32, u32, Step)>,
    /// The instructions whose result is a logical pointer, in module order.
    pub(super) pointers: Vec<Inst<'c>>,
    /// The instructions that read, write or measure memory through a pointer.
    pub(super) accesses: Vec<Inst<'c>>,
}

/// For each pointer, the first `N` seeds that reach it.
pub(super) struct Flood<'c, const N: usize = 1> {
    cx: &'c Cx<'c>,
    seeds: Vec<[Option<Id>; N]>,
}

impl<const N: usize> Flood<'_, N> {
    pub(super) fn seeds_of(&self, id: Id) -> [Option<Id>; N] {
        self.seeds[self.cx.defs.slot(id)]
    }

    pub(super) fn seed_of(&self, id: Id) -> Option<Id> {
        self.seeds_of(id)[0]
    }
}

impl<'c> Flow<'c> {
    pub(super) fn of(cx: &'c Cx<'c>) -> Self {
        let mut flow = Self { cx, edges: Vec::new(), pointers: Vec::new(), accesses: Vec::new() };
        let parameters: Vec<Vec<Id>> =
            cx.functions.iter().map(|function| cx.parameters_of(function).map(Inst::result).collect()).collect();
        for inst in cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32) {
            if logical_storage(cx.result_type(inst)).is_some() && inst.op != Op::Function {
                flow.pointers.push(inst);
                flow.add_sources(inst);
            }
            match inst.op {
                Op::Load | Op::Store | Op::ArrayLength | Op::UntypedArrayLengthKHR => flow.add_access(inst),
                Op::CopyMemory => flow.link_contents(inst.id(1), inst.id(0)),
                Op::ReturnValue => {
                    flow.link(inst.id(0), cx.function_at(inst).map_or(Id(0), |function| function.id), Step::Same)
                }
                Op::FunctionCall => {
                    let Some(callee) = cx.function(inst.id(0)) else { continue };
                    for ((_, argument), parameter) in inst.ids_from(1).zip(&parameters[callee.index as usize]) {
                        flow.link(argument, *parameter, Step::Same);
                        flow.link_contents(argument, *parameter);
                        flow.link_contents(*parameter, argument);
                    }
                }
                _ => {}
            }
        }
        flow.edges.sort_unstable_by_key(|(source, ..)| *source);
        flow
    }

    fn node(&self, id: Id) -> u32 {
        self.cx.defs.slot(id) as u32
    }

    fn contents(&self, pointer: Id) -> u32 {
        self.cx.defs.slot_count() as u32 + self.node(root_of(self.cx, pointer))
    }

    fn link(&mut self, source: Id, target: Id, step: Step) {
        if self.cx.is(source, IdFlags::POINTER) {
            self.edges.push((self.node(source), self.node(target), step));
        }
    }

    fn link_contents(&mut self, source: Id, target: Id) {
        if self.cx.type_of(source).pointee().contains(Contains::LOGICAL_POINTER) {
            self.edges.push((self.contents(source), self.contents(target), Step::Memory));
        }
    }

    fn store(&mut self, value: Id, pointer: Id) {
        if self.cx.is(value, IdFlags::POINTER) {
            self.edges.push((self.node(value), self.contents(pointer), Step::Memory));
        }
    }

    fn add_access(&mut self, inst: Inst<'c>) {
        self.accesses.push(inst);
        if inst.op == Op::Store {
            self.store(inst.id(1), inst.id(0));
        }
    }

    fn add_sources(&mut self, inst: Inst) {
        let result = inst.result();
        match inst.op {
            Op::Select | Op::Phi => choices(inst).for_each(|choice| self.link(choice, result, Step::Same)),
            Op::CopyObject | Op::FunctionCall => self.link(inst.id(0), result, Step::Same),
            Op::Load => self.edges.push((self.contents(inst.id(0)), self.node(result), Step::Memory)),
            Op::Variable => self.store(inst.id(1), result),
            Op::UntypedVariableKHR => self.store(inst.id(2), result),
            op => {
                let Some(chain) = Chain::of(op) else { return };
                let step = if inst.arg_count() > chain.first_index() { Step::Indexed } else { Step::Same };
                self.link(inst.id(chain.base()), result, step);
            }
        }
    }

    /// Spreads from each pointer that `is_seed` picks, over the kinds of step given. A node is entered once in all.
    pub(super) fn flood(&self, is_seed: impl Fn(Inst<'c>) -> bool, steps: &[Step]) -> Flood<'c> {
        self.flood_keeping(is_seed, steps)
    }

    /// Like [`Self::flood`], but a node keeps the first `N` seeds that reach it, and is entered that often.
    pub(super) fn flood_keeping<const N: usize>(
        &self,
        is_seed: impl Fn(Inst<'c>) -> bool,
        steps: &[Step],
    ) -> Flood<'c, N> {
        let (mut seeds, mut pending) = (vec![[None; N]; 2 * self.cx.defs.slot_count()], Vec::new());
        for seed in self.pointers.iter().filter(|inst| is_seed(**inst)).map(|inst| inst.result()) {
            pending.push(self.node(seed));
            while let Some(node) = pending.pop() {
                let place = seeds[node as usize].iter_mut().find(|kept| kept.is_none_or(|kept| kept == seed));
                if place.is_some_and(|place| place.replace(seed).is_none()) {
                    let leaving = equal_range(&self.edges, node, |(source, ..)| *source).iter();
                    pending.extend(leaving.filter(|(.., step)| steps.contains(step)).map(|(_, target, _)| *target));
                }
            }
        }
        Flood { cx: self.cx, seeds }
    }
}

/// The values that an `OpSelect` or `OpPhi` chooses from.
fn choices(inst: Inst) -> impl Iterator<Item = Id> {
    let (first, stride) = if inst.op == Op::Phi { (0, 2) } else { (1, 1) };
    inst.ids_from(first).step_by(stride).map(|(_, id)| id)
}
