//! The value graph. Each node is made once, and expanded into its inputs when an analysis first needs them.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smallvec::SmallVec;

use super::Allowance;
use super::contexts::{Context, Contexts};
use super::definitions::Definitions;
use super::path::Path;
use crate::{BlockIndex, Id, IdFlags, Model};

/// Names a scalar, pointer or handle.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) context: Context,
    /// The value, or the variable that holds it.
    pub(super) id: Id,
    pub(super) path: Path,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Value,
    /// What a variable or pointer parameter holds after the definition at this offset: a write, the label of a block
    /// where definitions meet, or the start of the function.
    Definition(u32),
    /// What an Input variable holds.
    Input,
    /// What a variable holds before anything is written to it.
    Initial,
}

impl Key {
    #[inline(always)]
    pub(super) fn value(context: Context, id: Id, path: &[u32]) -> Self {
        Self { context, id, path: Path::of(path), origin: Origin::Value }
    }

    /// A value of which nothing is known.
    pub(super) fn opaque() -> Self {
        Self::value(Context::ANY, Id(0), &[])
    }
}

/// How a node follows from its inputs.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Constant(u64),
    /// The address of a variable.
    Variable,
    /// What an Input variable holds.
    Input,
    /// `OpUndef`, what a variable without an initializer starts with, or an output once its vertex is emitted.
    Undefined,
    /// Any one of its inputs: a copy, or a phi that no single branch decides.
    Choice,
    /// The second or third input, as the first is true or false.
    Select,
    /// One of the later inputs, as the first decides. They come from the reachable predecessors of this block, in order.
    Switch(BlockIndex),
    /// Its instruction, on one component of each operand.
    Operation,
    /// Its instruction, on all components of its operands.
    CrossComponent,
    /// One of the elements that its first input stands for, as the other inputs pick it.
    Element,
    /// Something read from a resource or from shared memory, at a place that its inputs give.
    Fetched,
    /// The descriptor that its first input picks from its second.
    Descriptor,
    Opaque,
}

pub(super) type Inputs = SmallVec<[Key; 3]>;
pub(super) type Expansion = (Kind, Inputs);

pub(super) fn leaf(kind: Kind) -> Expansion {
    (kind, Inputs::new())
}

#[inline(always)]
pub(super) fn made_of(kind: Kind, inputs: impl IntoIterator<Item = Key>) -> Expansion {
    let mut expansion = leaf(kind);
    inputs.into_iter().for_each(|key| expansion.1.push(key));
    expansion
}

pub(super) fn same_as(key: Key) -> Expansion {
    made_of(Kind::Choice, [key])
}

pub(crate) struct Node {
    pub(super) key: Key,
    pub(crate) kind: Kind,
    /// `None` until it is expanded.
    inputs: Option<Range<u32>>,
}

impl Node {
    /// The value, or the variable that holds it.
    pub(crate) fn id(&self) -> Id {
        self.key.id
    }

    /// Which part of that it is.
    pub(crate) fn path(&self) -> &[u32] {
        self.key.path.steps()
    }
}

pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// By slot, 1 more than the index of the node for a whole value in any context. Most nodes are such.
    by_value: Vec<u32>,
    /// The indexes of the others.
    by_key: HashTable<u32>,
    hasher: RandomState,
    inputs: Vec<u32>,
    pub(super) contexts: Contexts,
    pub(super) definitions: Definitions,
    pub(super) allowance: Rc<Allowance>,
}

impl Graph {
    pub(super) fn of(model: &Model<'_>) -> Rc<RefCell<Self>> {
        model.memo(|| {
            // Growing takes longer than most questions do.
            let nodes = model.defs.slot_count().min(512);
            RefCell::new(Self {
                nodes: Vec::with_capacity(nodes),
                by_value: vec![0; model.defs.slot_count()],
                by_key: HashTable::with_capacity(nodes / 2),
                hasher: RandomState::default(),
                inputs: Vec::with_capacity(nodes),
                contexts: Contexts::default(),
                definitions: Definitions::default(),
                allowance: Allowance::of(model),
            })
        })
    }

    pub(super) fn node(&mut self, model: &Model<'_>, key: &Key) -> u32 {
        let is_global =
            || key.origin == Origin::Value && model.is(key.id, IdFlags::CONSTANT | IdFlags::GLOBAL_VARIABLE);
        let key = if key.context != Context::ANY && is_global() {
            &Key { context: Context::ANY, ..key.clone() }
        } else {
            key
        };
        self.allowance.spend(1 + key.path.steps().len() / 4);
        let Self { nodes, by_value, by_key, hasher, .. } = self;
        let (slot, next) = (model.defs.slot(key.id), nodes.len() as u32);
        let node =
            if key.origin == Origin::Value && key.context == Context::ANY && key.path.steps().is_empty() && slot != 0 {
                by_value[slot] = if by_value[slot] == 0 { next + 1 } else { by_value[slot] };
                by_value[slot] - 1
            } else {
                let key_of = |node: &u32| &nodes[*node as usize].key;
                let entry =
                    by_key.entry(hasher.hash_one(key), |it| key_of(it) == key, |it| hasher.hash_one(key_of(it)));
                *entry.or_insert(next).get()
            };
        if node == next {
            nodes.push(Node { key: key.clone(), kind: Kind::Opaque, inputs: None });
        }
        node
    }

    /// Finds the kind of `node`, and its inputs if those of that kind are needed.
    pub(super) fn expand(&mut self, model: &Model<'_>, node: u32, needs_inputs: fn(Kind) -> bool) {
        if self.nodes[node as usize].inputs.is_some() || !self.allowance.spend(2) {
            return;
        }
        let key = self.nodes[node as usize].key.clone();
        let (kind, ref inputs) = match key.origin {
            Origin::Value => self.value(model, key.context, key.id, key.path.steps()),
            Origin::Definition(offset) => self.definition(model, &key, model.inst_at(offset)),
            Origin::Input => leaf(Kind::Input),
            Origin::Initial => match model.def(key.id).optional_arg(1) {
                Some(initializer) => same_as(Key::value(Context::ANY, Id(initializer), key.path.steps())),
                None => leaf(Kind::Undefined),
            },
        };
        self.nodes[node as usize].kind = kind;
        if !needs_inputs(kind) {
            return;
        }
        let first = self.inputs.len() as u32;
        for input in inputs {
            let input = self.node(model, input);
            self.inputs.push(input);
        }
        self.nodes[node as usize].inputs = Some(first..self.inputs.len() as u32);
    }

    pub(super) fn inputs_of(&self, node: u32) -> &[u32] {
        let Range { start, end } = self.nodes[node as usize].inputs.clone().unwrap_or_default();
        &self.inputs[start as usize..end as usize]
    }
}
