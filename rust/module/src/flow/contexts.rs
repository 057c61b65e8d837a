//! Which executions of a function a value belongs to, and the calls that lead there.

use std::rc::Rc;

use foldhash::HashMap;
use spvcheck_grammar::Op;

use crate::{BlockIndex, Call, CallGraph, Function, Model, equal_range};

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
        equal_range(&self.calls, function.id, |call| call.callee)
    }

    pub(super) fn is_recursive(&self, call: u32) -> bool {
        self.recursive.binary_search(&call).is_ok()
    }

    pub(super) fn returns_of(&self, function: &Function) -> &[u32] {
        let rest = &self.returns[self.returns.partition_point(|end| *end < function.words.start)..];
        &rest[..rest.partition_point(|end| *end < function.words.end)]
    }
}
