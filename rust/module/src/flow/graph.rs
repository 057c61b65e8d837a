//! The nodes of the graph, each made and expanded once.

use std::ops::Range;

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_grammar::Op;

use super::path::Path;
use crate::{BlockIndex, Function, Id, Inst, Model};

/// The calls that were followed into their callees, as an index into `Graph::contexts`. With none, a parameter can
/// come from any caller.
pub(super) type Context = u32;

/// A scalar, pointer or handle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A part of a value.
    Value {
        context: Context,
        id: Id,
        path: Path,
    },
    /// A part of what a variable or pointer parameter holds, just before the instruction at an offset.
    Memory {
        context: Context,
        root: Id,
        path: Path,
        before: u32,
    },
    /// A part of an Input variable.
    Input {
        variable: Id,
        path: Path,
    },
    Opaque,
}

impl Key {
    pub(super) fn value(context: Context, id: Id, path: &[u32]) -> Self {
        Path::join(path, &[]).map_or(Self::Opaque, |path| Self::Value { context, id, path })
    }
}

/// How a node follows from its inputs.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Constant(u64),
    /// The address of a variable.
    Variable,
    /// What an Input variable holds.
    Input(Path),
    /// Any one of its inputs.
    Choice,
    /// The second or third input, as the first is true or false.
    Select,
    /// One of the later inputs, as the first decides. They come from the reachable predecessors of this block, in order.
    Switch(BlockIndex),
    /// Its instruction, on one component of each operand.
    Operation,
    /// Its instruction, on all components of its operands.
    Mixture,
    /// Something read from memory or an image, at a place that its inputs give.
    Fetched,
    /// The descriptor that its first input picks from its second.
    Descriptor,
    Opaque,
}

pub(super) type Inputs = SmallVec<[Key; 4]>;
pub(super) type Expansion = (Kind, Inputs);

pub(super) fn opaque() -> Expansion {
    (Kind::Opaque, Inputs::new())
}

pub(super) fn same_as(key: Key) -> Expansion {
    (Kind::Choice, Inputs::from_slice(&[key]))
}

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) kind: Kind,
    /// The value, or the variable that holds it.
    pub(crate) id: Id,
    pub(super) inputs: Range<u32>,
}

/// Every input of a node is a node. Nodes below `sources.len()` are expanded.
#[derive(Default)]
pub(super) struct Graph {
    keys: Vec<Key>,
    nodes: HashMap<Key, u32>,
    pub(super) sources: Vec<Source>,
    inputs: Vec<u32>,
    /// The outer context and the offset of the call.
    contexts: Vec<(Context, u32)>,
    context_of: HashMap<(Context, u32), Context>,
    /// By function, the offsets of the calls to it.
    callers: Vec<Vec<u32>>,
    steps: usize,
}

impl Graph {
    const FREE_STEPS: usize = 1 << 16;
    const STEPS_PER_WORD: usize = 2;

    pub(super) fn new(model: &Model<'_>) -> Self {
        let mut callers = vec![Vec::new(); model.functions.len()];
        for call in &model.calls {
            if let Some(callee) = model.function(call.callee) {
                callers[callee.index as usize].push(call.offset);
            }
        }
        Self { callers, ..Self::default() }
    }

    /// The node of `key`, with everything that it depends on through the kinds of node that `follows` picks.
    pub(super) fn explore(&mut self, model: &Model<'_>, key: Key, follows: fn(Kind) -> bool) -> u32 {
        let node = self.node(key);
        while let Some(&key) = self.keys.get(self.sources.len()) {
            let is_affordable = self.steps <= Self::FREE_STEPS + Self::STEPS_PER_WORD * model.words.len();
            let (id, (kind, inputs)) = match key {
                Key::Value { context, id, path } if is_affordable => (id, self.value(model, context, id, path.steps())),
                Key::Memory { context, root, path, before } if is_affordable => {
                    (root, self.memory(model, context, root, path, before))
                }
                Key::Input { variable, path } => (variable, (Kind::Input(path), Inputs::new())),
                _ => (Id(0), opaque()),
            };
            self.spend(1 + inputs.len());
            let first = self.inputs.len() as u32;
            for input in inputs.into_iter().filter(|_| follows(kind)) {
                let input = self.node(input);
                self.inputs.push(input);
            }
            self.sources.push(Source { kind, id, inputs: first..self.inputs.len() as u32 });
        }
        node
    }

    /// Counts work that grows with the width of an instruction.
    pub(super) fn spend(&mut self, steps: usize) {
        self.steps += steps;
    }

    fn node(&mut self, key: Key) -> u32 {
        *self.nodes.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        })
    }

    pub(super) fn inputs_of(&self, node: usize) -> &[u32] {
        let Range { start, end } = self.sources[node].inputs;
        &self.inputs[start as usize..end as usize]
    }

    /// The context inside `call`, and the callee's instructions that return. `None` for a function without a body.
    pub(super) fn enter<'m>(
        &mut self,
        model: &'m Model<'_>,
        outer: Context,
        call: Inst<'_>,
    ) -> Option<(Context, &'m Function, Vec<Inst<'m>>)> {
        let callee = model.function(call.id(0)).filter(|callee| !callee.blocks.is_empty())?;
        let context = *self.context_of.entry((outer, call.offset)).or_insert_with(|| {
            self.contexts.push((outer, call.offset));
            self.contexts.len() as Context
        });
        let parameter_words = model.block(callee.blocks.start).label.saturating_sub(callee.words.start);
        self.spend(callee.blocks.len() + parameter_words as usize / 4);
        let ends =
            callee.blocks.clone().filter(|block| model.is_reachable(*block)).map(|block| model.terminator(block));
        Some((context, callee, ends.filter(|end| matches!(end.op, Op::Return | Op::ReturnValue)).collect()))
    }

    /// A choice of what `at_call` gives for each call by which `function` can have been entered, or else `outside`.
    pub(super) fn at_callers(
        &self,
        model: &Model<'_>,
        context: Context,
        function: &Function,
        outside: Key,
        at_call: impl Fn(Context, Inst<'_>) -> Key,
    ) -> Expansion {
        if let Some((outer, call)) = self.contexts.get((context as usize).wrapping_sub(1)) {
            return same_as(at_call(*outer, model.inst_at(*call)));
        }
        let mut inputs: Inputs =
            self.callers[function.index as usize].iter().map(|call| at_call(0, model.inst_at(*call))).collect();
        if function.is_entry_point {
            inputs.push(outside);
        } else if inputs.is_empty() || model.is_linked(function.id) {
            inputs.push(Key::Opaque);
        }
        (Kind::Choice, inputs)
    }
}
