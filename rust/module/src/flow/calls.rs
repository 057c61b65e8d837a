//! Follows values into calls and out of them. A callee is analysed once for each chain of calls that is followed into it.

use std::rc::Rc;

use foldhash::HashMap;
use spvcheck_grammar::Op;

use super::graph::{Expansion, Graph, Inputs, Key, Kind, same_as};
use crate::{BlockIndex, Call, CallGraph, Function, Id, Inst, Model};

/// Which executions of a function are meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Context(u32);

impl Context {
    /// All of them, so that a parameter can come from any caller.
    pub(super) const ANY: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Frame {
    /// Within the call at this offset.
    Call(Context, u32),
    /// Within the first or the second iteration of a loop.
    Iteration { header: BlockIndex, is_second: bool },
}

#[derive(Default)]
pub(super) struct Contexts {
    frames: Vec<Frame>,
    by_frame: HashMap<Frame, Context>,
}

impl Contexts {
    pub(super) fn within(&mut self, frame: Frame) -> Context {
        *self.by_frame.entry(frame).or_insert_with(|| {
            self.frames.push(frame);
            Context(self.frames.len() as u32)
        })
    }

    pub(super) fn frame(&self, context: Context) -> Option<Frame> {
        self.frames.get((context.0 as usize).wrapping_sub(1)).copied()
    }
}

pub(super) struct CallSites {
    /// Sorted by callee.
    calls: Vec<Call>,
    /// The sorted offsets of the calls that close a cycle.
    recursive: Vec<u32>,
    /// The sorted offsets of the reachable instructions that return.
    returns: Vec<u32>,
}

impl CallSites {
    pub(super) fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| {
            let (mut calls, mut recursive) = (model.calls.clone(), CallGraph::all_recursive_calls(model));
            calls.sort_unstable_by_key(|call| (call.callee, call.offset));
            recursive.sort_unstable();
            let blocks = (0..).zip(&model.blocks);
            let ends = blocks.filter(|(index, block)| {
                matches!(block.ending, Op::Return | Op::ReturnValue) && model.is_reachable(*index)
            });
            Self { calls, recursive, returns: ends.map(|(_, block)| block.terminator).collect() }
        })
    }

    pub(super) fn to(&self, function: &Function) -> &[Call] {
        let rest = &self.calls[self.calls.partition_point(|call| call.callee < function.id)..];
        &rest[..rest.partition_point(|call| call.callee == function.id)]
    }

    pub(super) fn is_recursive(&self, call: u32) -> bool {
        self.recursive.binary_search(&call).is_ok()
    }

    fn returns_of(&self, function: &Function) -> &[u32] {
        let rest = &self.returns[self.returns.partition_point(|end| *end < function.words.start)..];
        &rest[..rest.partition_point(|end| *end < function.words.end)]
    }
}

impl Graph {
    /// What `at_return` gives for each instruction by which `call` can return.
    pub(super) fn at_returns(
        &mut self,
        model: &Model<'_>,
        outer: Context,
        call: Inst<'_>,
        at_return: impl Fn(&mut Self, Context, Inst<'_>) -> Key,
    ) -> Inputs {
        let sites = CallSites::of(model);
        match model.function(call.id(0)) {
            Some(callee) if !callee.blocks.is_empty() && !sites.is_recursive(call.offset) => {
                let context = self.contexts.within(Frame::Call(outer, call.offset));
                sites.returns_of(callee).iter().map(|end| at_return(self, context, model.inst_at(*end))).collect()
            }
            _ => Inputs::from_iter([Key::opaque()]),
        }
    }

    /// A choice of what `at_call` gives for each call by which `function` can have been entered, and of `at_start` if it
    /// is an entry point.
    pub(super) fn at_callers(
        &mut self,
        model: &Model<'_>,
        context: Context,
        function: &Function,
        at_start: Key,
        at_call: impl Fn(&mut Self, Context, Inst<'_>) -> Key,
    ) -> Expansion {
        if let Some(Frame::Call(outer, call)) = self.contexts.frame(context) {
            return same_as(at_call(self, outer, model.inst_at(call)));
        }
        let sites = CallSites::of(model);
        let mut inputs: Inputs =
            sites.to(function).iter().map(|call| at_call(self, Context::ANY, model.inst_at(call.offset))).collect();
        if function.is_entry_point {
            inputs.push(at_start);
        } else if inputs.is_empty() || model.is_linked(function.id) {
            inputs.push(Key::opaque());
        }
        (Kind::Choice, inputs)
    }

    /// The function of a parameter, and the argument of a call that it takes.
    pub(super) fn parameter<'m>(&self, model: &'m Model<'_>, inst: Inst<'_>) -> Option<(&'m Function, usize)> {
        let function = model.function_at(inst)?;
        let position = self.parameters(model, function).position(|parameter| parameter == inst.result())?;
        Some((function, 1 + position))
    }

    /// The parameter that takes argument `arg` of a call.
    pub(super) fn parameter_for(&self, model: &Model<'_>, callee: &Function, arg: usize) -> Option<Id> {
        self.parameters(model, callee).nth(arg - 1)
    }

    fn parameters(&self, model: &Model<'_>, function: &Function) -> impl Iterator<Item = Id> {
        let end =
            if function.blocks.is_empty() { function.words.end } else { model.block(function.blocks.start).label };
        self.allowance.spend(end.saturating_sub(function.words.start) as usize / 32);
        model.parameters_of(function).map(Inst::result)
    }
}
