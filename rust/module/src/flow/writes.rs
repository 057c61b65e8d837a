//! Which instructions write to each variable and pointer parameter of an invocation or a workgroup.

use std::rc::Rc;

use spvcheck_grammar::{Decoration, Op, StorageClass};

use super::Allowance;
use super::address::{Address, derives_pointer};
use crate::{Contains, Id, IdFlags, Inst, Model, Module, equal_range};

/// A store, a copy, or a call that is given a pointer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Write {
    root: Id,
    pub(super) offset: u32,
    pub(super) pointer: Id,
}

#[derive(Default)]
pub struct Writes {
    /// By slot, the pointer that an access chain or copy goes back to; 0 for any other id.
    roots: Vec<u32>,
    /// Sorted.
    writes: Vec<Write>,
    /// The sorted roots into which a pointer is used in any way but to load, store, index or call.
    escaped: Vec<Id>,
    /// The offsets of the instructions that emit a vertex, and so leave the outputs undefined.
    pub(super) emits: Vec<u32>,
    /// Whether one of those is for a stream other than 0.
    pub has_streams: bool,
}

impl Module<'_> {
    /// Whether another module can name `id`.
    pub fn is_linked(&self, id: Id) -> bool {
        self.decorations(id).has(Decoration::LinkageAttributes)
    }
}

impl Model<'_> {
    /// Whether a variable starts without a value, and nothing may give it one.
    pub fn is_never_written(&self, id: Id) -> bool {
        let variable = self.def(id);
        // Workgroup blocks are all the same memory.
        variable.op == Op::Variable
            && variable.arg_count() == 1
            && matches!(
                StorageClass(variable.arg(0)),
                StorageClass::Function | StorageClass::Private | StorageClass::Workgroup
            )
            && !self.variable_type(variable).contains(Contains::BLOCK | Contains::OTHER_OPAQUE)
            && !Writes::of(self).may_write(self, id)
    }
}

fn is_tracked(model: &Model<'_>, pointer: Id) -> bool {
    use StorageClass as S;
    matches!(model.type_of(pointer).storage(), Some(S::Function | S::Private | S::Workgroup | S::Output))
}

impl Writes {
    pub fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self::find(model))
    }

    fn find(model: &Model<'_>) -> Self {
        let mut found = Self { roots: vec![0; model.defs.slot_count()], ..Self::default() };
        for function in &model.functions {
            model.body(function).for_each(|inst| found.visit(model, inst));
        }
        for used in &model.notable_uses {
            if is_tracked(model, used.id) && lets_escape(model, model.inst_at(used.offset)) {
                found.escaped.push(found.root_of(model, used.id));
            }
        }
        found.writes.sort_unstable();
        found.escaped.sort_unstable();
        found
    }

    #[inline]
    fn visit(&mut self, model: &Model<'_>, inst: Inst<'_>) {
        match inst.op {
            _ if derives_pointer(inst) => {
                self.roots[model.defs.slot(inst.result())] = self.root_of(model, inst.id(0)).0
            }
            Op::Store | Op::CopyMemory => {
                self.add(model, inst, inst.id(0));
                if inst.op == Op::Store && model.is(inst.id(1), IdFlags::POINTER) {
                    self.escaped.push(self.root_of(model, inst.id(1)));
                }
            }
            Op::EmitVertex | Op::EmitStreamVertex => {
                self.emits.push(inst.offset);
                self.has_streams |= inst.op == Op::EmitStreamVertex && model.constant(inst.id(0)) != Some(0);
            }
            Op::FunctionCall => {
                for (_, id) in inst.ids_from(1).filter(|(_, id)| is_tracked(model, *id)) {
                    // A callee can keep a physical pointer, and reach a global variable under a second name.
                    let is_local = model.type_of(id).storage() == Some(StorageClass::Function);
                    if !is_local || model.is_physical(StorageClass::Function) {
                        self.escaped.push(self.root_of(model, id));
                    }
                    self.add(model, inst, id);
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, model: &Model<'_>, inst: Inst<'_>, pointer: Id) {
        if is_tracked(model, pointer) {
            self.writes.push(Write { root: self.root_of(model, pointer), offset: inst.offset, pointer });
        }
    }

    /// The pointer that `pointer` derives from by typed access chains and copies.
    pub fn root_of(&self, model: &Model<'_>, pointer: Id) -> Id {
        Some(self.roots[model.defs.slot(pointer)]).filter(|root| *root != 0).map_or(pointer, Id)
    }

    /// Whether anything may write to `root`.
    pub fn may_write(&self, model: &Model<'_>, root: Id) -> bool {
        !self.to(root).is_empty() || self.escapes(model, root)
    }

    /// Whether a write to `root` has an index that is no constant.
    pub fn has_dynamic_index(&self, model: &Model<'_>, root: Id) -> bool {
        let allowance = Allowance::of(model);
        self.to(root).iter().any(|write| !Address::of(model, &allowance, write.pointer).dynamic.is_empty())
    }

    /// Whether something that is not listed here may write to `root`.
    pub(super) fn escapes(&self, model: &Model<'_>, root: Id) -> bool {
        let may_alias =
            || model.is_physical(StorageClass::Function) || model.decorations(root).has(Decoration::Aliased);
        self.escaped.binary_search(&root).is_ok()
            || model.is_linked(root)
            || (model.op_of(root) == Op::FunctionParameter && may_alias())
    }

    pub(super) fn to(&self, root: Id) -> &[Write] {
        equal_range(&self.writes, root, |write| write.root)
    }
}

fn lets_escape(model: &Model<'_>, user: Inst<'_>) -> bool {
    !model.only_mentions(user)
        && !derives_pointer(user)
        && !matches!(user.op, Op::Load | Op::Store | Op::CopyMemory | Op::FunctionCall)
}
