//! The call graph: its order, its cycles, and which entry points reach which functions.

use std::ops::Range;

use crate::index::{EntryPoint, ExecutionModels, Function, Module};

#[derive(Default)]
pub struct CallGraph {
    /// The index of every function that an entry point reaches, each after all that it calls, cycles aside.
    pub callees_first: Vec<u32>,
    /// The offsets of calls that close a cycle which an entry point reaches.
    pub recursive_calls: Vec<u32>,
    visits: Vec<Visit>,
    /// Open functions, each with its calls that have yet to be followed.
    stack: Vec<(u32, Range<u32>)>,
    /// Functions that a stage has yet to spread to.
    pending: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Unseen,
    Open,
    Done,
}

impl CallGraph {
    pub(super) fn analyse(&mut self, module: &mut Module<'_>) {
        self.callees_first.clear();
        self.recursive_calls.clear();
        self.visits.clear();
        self.visits.resize(module.functions.len(), Visit::Unseen);
        for entry in 0..module.entry_records.len() {
            let (id, stage) = (module.entry_records[entry].function_id, module.entry_records[entry].stage);
            let Some(root) = module.function(id).map(|function| function.index) else { continue };
            module.functions[root as usize].is_entry_point = true;
            self.order_from(module, root);
            self.spread(module, root, stage);
        }
    }

    /// Like `recursive_calls`, with the functions that no entry point reaches. Without these the graph has no cycle.
    pub(crate) fn all_recursive_calls(module: &Module<'_>) -> Vec<u32> {
        let mut graph = Self { visits: vec![Visit::Unseen; module.functions.len()], ..Self::default() };
        let entries = module.functions.iter().filter(|function| function.is_entry_point);
        entries.chain(&module.functions).for_each(|function| graph.order_from(module, function.index));
        graph.recursive_calls
    }

    #[inline(always)]
    fn order_from(&mut self, module: &Module<'_>, root: u32) {
        if self.visits[root as usize] != Visit::Unseen {
            return;
        }
        self.visits[root as usize] = Visit::Open;
        let (mut caller, mut calls) = (root, module.functions[root as usize].calls.clone());
        loop {
            let Some(call) = calls.next().map(|call| module.calls[call as usize]) else {
                self.visits[caller as usize] = Visit::Done;
                self.callees_first.push(caller);
                let Some(outer) = self.stack.pop() else { return };
                (caller, calls) = outer;
                continue;
            };
            let Some(callee) = module.function(call.callee) else { continue };
            match self.visits[callee.index as usize] {
                Visit::Unseen => {
                    self.visits[callee.index as usize] = Visit::Open;
                    self.stack.push((caller, calls));
                    (caller, calls) = (callee.index, callee.calls.clone());
                }
                Visit::Open => self.recursive_calls.push(call.offset),
                Visit::Done => {}
            }
        }
    }

    /// A function is expanded once for each stage, however many entry points have it.
    #[inline(always)]
    fn spread(&mut self, module: &mut Module<'_>, root: u32, stage: ExecutionModels) {
        let mut next = Some(root);
        while let Some(index) = next {
            let function = &mut module.functions[index as usize];
            if !function.stages.contains(stage) {
                function.stages |= stage;
                for call in function.calls.clone() {
                    self.pending.extend(module.function(module.calls[call as usize].callee).map(|callee| callee.index));
                }
            }
            next = self.pending.pop();
        }
    }
}

/// For each function, a shortest chain of calls from one of some chosen entry points.
pub struct Reach(Vec<Option<Step>>);

#[derive(Clone, Copy)]
struct Step {
    entry: u32,
    /// The offset of the last call in the chain; 0 for the entry point's own function.
    call: u32,
}

impl Reach {
    pub fn from_entry_points<'m>(module: &'m Module<'_>, chosen: impl Iterator<Item = EntryPoint<'m>>) -> Self {
        let mut queue: Vec<(&Function, Step)> =
            chosen.filter_map(|entry| Some((entry.function()?, Step { entry: entry.index as u32, call: 0 }))).collect();
        let mut steps = vec![None; if queue.is_empty() { 0 } else { module.functions.len() }];
        let mut next = 0;
        while let Some((function, step)) = queue.get(next).copied() {
            next += 1;
            if steps[function.index as usize].is_none() {
                steps[function.index as usize] = Some(step);
                let calls = module.calls_in(function).iter();
                queue.extend(
                    calls.filter_map(|call| Some((module.function(call.callee)?, Step { call: call.offset, ..step }))),
                );
            }
        }
        Self(steps)
    }

    fn step(&self, function: &Function) -> Option<Step> {
        self.0.get(function.index as usize).copied().flatten()
    }

    /// The index of an entry point that reaches `function`.
    pub fn entry_of(&self, function: &Function) -> Option<usize> {
        self.step(function).map(|step| step.entry as usize)
    }

    /// The offset of the call through which it does.
    pub fn call_to(&self, function: &Function) -> Option<u32> {
        self.step(function).map(|step| step.call).filter(|call| *call != 0)
    }
}
