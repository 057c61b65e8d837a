//! Whether a module does anything but copy a value that nothing wrote, on any path, taken or not. Most do not.
//!
//! Compilers build a vector from an `OpUndef`, or from a variable that is not written yet. Such values are followed
//! forwards, and the value graph is asked only about the copies that are made of them.

use std::cell::OnceCell;
use std::mem;
use std::rc::Rc;

use spvcheck_grammar::{Op, StorageClass as S};

use super::address::Address;
use super::contexts::Context;
use super::graph::{Graph, Key, Origin};
use super::memory::owns_outputs;
use super::{Allowance, Analysis, Kind, Node, Path, Solver, Writes, any_of};
use crate::{BlockIndex, Id, Inst, Model, Ty};

/// Over the code. Another is needed when a loop or a call takes an undefined value to an earlier instruction.
const PASSES: usize = 4;
/// The walk asks nothing more once it has taken one part in so many of the allowance, which the lints need.
const ALLOWANCE_PARTS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Defined,
    /// It comes from memory that the analysis of values does not follow.
    #[default]
    Unknown,
    Undefined,
}

impl Model<'_> {
    /// False where the analysis of values is sure to find no use of an undefined value.
    pub fn may_use_undefined(&self) -> bool {
        self.worst_use() == State::Undefined
    }

    /// Whether no `OpUndef`, and nothing unwritten in an invocation's own variables, can be used in any execution.
    pub fn uses_only_defined(&self) -> bool {
        self.worst_use() == State::Defined && owns_outputs(self.stages)
    }

    fn worst_use(&self) -> State {
        *self.memo(|| Walk::new(self).run().unwrap_or(State::Undefined))
    }
}

fn is_copy(op: Op) -> bool {
    matches!(
        op,
        Op::CompositeInsert
            | Op::CompositeExtract
            | Op::CompositeConstruct
            | Op::ConstantComposite
            | Op::VectorShuffle
            | Op::CopyObject
            | Op::Phi
    )
}

/// The worst state of what a scalar is a copy of.
struct Copies;

impl Analysis for Copies {
    type Fact = State;

    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&State>]) -> Option<State> {
        let is_computed = || node.key.origin == Origin::Value && node.id() != Id(0) && !is_copy(model.op_of(node.id()));
        match node.kind {
            Kind::Undefined => Some(State::Undefined),
            Kind::Select | Kind::Switch(_) => any_of::<Self>(inputs[1..].iter().copied()),
            Kind::Element => inputs[0].copied(),
            Kind::Opaque if !is_computed() => Some(State::Unknown),
            _ => Some(State::Defined),
        }
    }

    fn widen(fact: &mut State, other: &State) -> bool {
        mem::replace(fact, *other.max(fact)) < *other
    }

    fn needs(kind: Kind, rank: usize) -> bool {
        match kind {
            Kind::Choice => true,
            Kind::Select | Kind::Switch(_) => rank != 0,
            Kind::Element => rank == 0,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// For a value that has been asked about, that of its worst scalar.
    state: Option<State>,
    /// For a variable or a pointer parameter: it is given an undefined value.
    holds_undefined: bool,
    /// For those: a block that stores to all of it, earlier in this pass.
    stored_in: BlockIndex,
}

/// Its methods give `None` at a use of an undefined value.
struct Walk<'m> {
    model: &'m Model<'m>,
    writes: Rc<Writes>,
    solver: OnceCell<Solver<Copies>>,
    slots: Vec<Slot>,
    allowance: Rc<Allowance>,
    /// The steps that are left for the lints.
    reserved: usize,
    has_undefined: bool,
    has_changed: bool,
    /// Of the values that are not undefined.
    worst: State,
}

impl<'m> Walk<'m> {
    fn new(model: &'m Model<'m>) -> Self {
        let allowance = Allowance::of(model);
        Self {
            model,
            writes: Writes::of(model),
            solver: OnceCell::new(),
            slots: vec![Slot::default(); model.defs.slot_count()],
            reserved: allowance.steps_left() - allowance.steps_left() / ALLOWANCE_PARTS,
            allowance,
            has_undefined: false,
            has_changed: false,
            worst: State::Defined,
        }
    }

    fn run(mut self) -> Option<State> {
        let model = self.model;
        for inst in model.globals() {
            match inst.op {
                Op::Undef => self.mark(inst, |_, _| State::Undefined),
                _ if self.has_undefined && model.result_type(inst).exists() => self.operands(inst)?,
                _ => {}
            }
        }
        for _ in 0..PASSES {
            self.has_changed = false;
            for block in model.functions.iter().flat_map(|function| function.blocks.clone()) {
                for inst in model.instructions_in(block) {
                    self.instruction(inst, block)?;
                }
            }
            if !self.has_changed {
                return Some(self.worst);
            }
            self.slots.iter_mut().for_each(|slot| slot.stored_in = 0);
        }
        None
    }

    fn slot(&mut self, id: Id) -> &mut Slot {
        &mut self.slots[self.model.defs.slot(id)]
    }

    fn is_undefined(&mut self, value: Id) -> bool {
        self.slot(value).state == Some(State::Undefined)
    }

    /// Gives the result of `inst` its state, which is the same in every pass.
    fn mark(&mut self, inst: Inst<'m>, state_of: fn(&mut Self, Inst<'m>) -> State) {
        if self.slot(inst.result()).state.is_none() {
            let state = state_of(self, inst);
            self.slot(inst.result()).state = Some(state);
            match state {
                State::Undefined => (self.has_undefined, self.has_changed) = (true, true),
                _ => self.worst = self.worst.max(state),
            }
        }
    }

    fn mark_contents(&mut self, root: Id) {
        self.has_changed |= !mem::replace(&mut self.slot(root).holds_undefined, true);
    }

    #[inline]
    fn instruction(&mut self, inst: Inst<'m>, block: BlockIndex) -> Option<()> {
        let model = self.model;
        match inst.op {
            Op::Undef => self.mark(inst, |_, _| State::Undefined),
            Op::CopyMemory if self.own_storage(inst.id(1)).is_some() => return None,
            Op::Store => return self.store(inst, block),
            Op::Load if self.may_be_unwritten(inst.id(0), block) => self.mark(inst, Self::loaded),
            Op::FunctionCall => {
                for (parameter, argument) in model.bindings(inst)? {
                    if self.may_be_unwritten(argument, block) {
                        self.mark_contents(parameter);
                    }
                }
            }
            _ => {}
        }
        if self.has_undefined { self.operands(inst) } else { Some(()) }
    }

    /// A literal that is taken for an id only costs time.
    fn operands(&mut self, inst: Inst<'m>) -> Option<()> {
        let model = self.model;
        if inst.ids_from(0).any(|(_, id)| self.is_undefined(id)) && !model.only_mentions(inst) {
            is_copy(inst.op).then(|| self.mark(inst, Self::state_of))?;
        }
        Some(())
    }

    fn store(&mut self, inst: Inst<'m>, block: BlockIndex) -> Option<()> {
        let (model, pointer) = (self.model, inst.id(0));
        if self.is_undefined(inst.id(1)) {
            let root = self.writes.root_of(model, pointer);
            let is_own = matches!(model.variable_storage(root), Some(S::Function | S::Private));
            (is_own && !self.writes.escapes(model, root)).then(|| self.mark_contents(root))?;
        } else if !self.is_stored(pointer, block) {
            self.slot(pointer).stored_in = block;
        }
        (!self.is_undefined(pointer)).then_some(())
    }

    fn own_storage(&self, pointer: Id) -> Option<S> {
        self.model.type_of(pointer).storage().filter(|it| matches!(*it, S::Function | S::Private | S::Output))
    }

    fn is_stored(&mut self, root: Id, block: BlockIndex) -> bool {
        let store = self.slot(root).stored_in;
        store == block || self.model.cfg.dominators.dominates(store, block)
    }

    fn may_be_unwritten(&mut self, pointer: Id, block: BlockIndex) -> bool {
        let Some(storage) = self.own_storage(pointer) else { return false };
        let (model, root) = (self.model, self.writes.root_of(self.model, pointer));
        let starts_defined = || match model.op_of(root) {
            Op::Variable => model.def(root).arg_count() > 1,
            op => op == Op::FunctionParameter,
        };
        self.slot(root).holds_undefined
            || (storage == S::Output && !self.writes.emits.is_empty())
            || !(self.is_stored(root, block) || starts_defined())
    }

    fn loaded(&mut self, load: Inst<'m>) -> State {
        let (model, state) = (self.model, self.state_of(load));
        let Address { root, dynamic, .. } = Address::of(model, &self.allowance, load.id(0));
        if state != State::Undefined || dynamic.is_empty() {
            return state;
        }
        // An array that is written one element at a time has a value at any index once all of them are.
        let graph = Graph::of(model);
        let contents = |path| graph.borrow_mut().contents(model, Context::ANY, root, path, load);
        self.worst_scalar(model.type_of(root).pointee(), contents)
    }

    fn state_of(&mut self, inst: Inst<'m>) -> State {
        self.worst_scalar(self.model.result_type(inst), |path| Key::value(Context::ANY, inst.result(), path.steps()))
    }

    fn worst_scalar(&mut self, ty: Ty<'_>, key_of: impl Fn(Path) -> Key) -> State {
        let can_ask = self.allowance.steps_left() > self.reserved;
        let Some(scalars) = can_ask.then(|| self.model.all_scalars(ty)).flatten() else { return State::Undefined };
        let solver = self.solver.get_or_init(|| Solver::new(self.model, Copies));
        scalars.into_iter().map(|path| solver.fact_of(self.model, key_of(path))).max().unwrap_or(State::Defined)
    }
}
