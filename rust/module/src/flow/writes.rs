//! Which instructions write to each variable and pointer parameter.

use std::rc::Rc;

use spvcheck_grammar::{AddressingModel, Class, Decoration, Op, StorageClass};

use crate::{Function, Id, IdFlags, Inst, Model, Module};

pub struct Writes {
    /// By slot, the pointer that an access chain or copy goes back to.
    roots: Vec<Id>,
    /// Stores, copies and calls that are given a pointer into a root: the root and their offset, sorted.
    writes: Vec<(Id, u32)>,
    /// By slot, whether a pointer into it is used in any way but to load, store, index or call.
    escaped: Vec<bool>,
    /// The offsets of the calls under which some Private variable is written.
    calls_writing_globals: Vec<u32>,
}

impl Module<'_> {
    /// Whether another module can name `id`.
    pub fn is_linked(&self, id: Id) -> bool {
        self.decorations(id).has(Decoration::LinkageAttributes)
    }
}

impl Writes {
    pub fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self::find(model))
    }

    pub(super) fn derives_pointer(inst: Inst<'_>) -> bool {
        inst.is_plain_access_chain() || inst.op == Op::CopyObject
    }

    /// Whether `root` is memory that only the invocation itself changes.
    pub(super) fn can_follow(model: &Model<'_>, root: Id) -> bool {
        matches!(
            (model.op_of(root), model.type_of(root).storage()),
            (Op::Variable | Op::FunctionParameter, Some(StorageClass::Function))
                | (Op::Variable, Some(StorageClass::Private))
        )
    }

    fn find(model: &Model<'_>) -> Self {
        let slots = model.defs.slot_count();
        let mut found = Self {
            roots: vec![Id(0); slots],
            writes: Vec::new(),
            escaped: vec![false; slots],
            calls_writing_globals: Vec::new(),
        };
        let mut writes_globals = vec![false; model.functions.len()];
        for function in &model.functions {
            for inst in model.body(function) {
                found.visit(model, inst);
                writes_globals[function.index as usize] |= matches!(inst.op, Op::Store | Op::CopyMemory)
                    && model.arg_type(inst, 0).storage() == Some(StorageClass::Private);
            }
        }
        for used in model.notable_uses.iter().filter(|used| model.is(used.id, IdFlags::POINTER)) {
            if lets_escape(model, model.inst_at(used.offset)) {
                found.escape(model, used.id);
            }
        }
        for function in model.call_graph.callees_first.iter().map(|index| &model.functions[*index as usize]) {
            for call in model.calls_in(function) {
                if model.function(call.callee).is_some_and(|callee| writes_globals[callee.index as usize]) {
                    writes_globals[function.index as usize] = true;
                    found.calls_writing_globals.push(call.offset);
                }
            }
        }
        found.writes.sort_unstable();
        found.writes.dedup();
        found.calls_writing_globals.sort_unstable();
        found
    }

    fn visit(&mut self, model: &Model<'_>, inst: Inst<'_>) {
        match inst.op {
            _ if Self::derives_pointer(inst) => {
                self.roots[model.defs.slot(inst.result())] = self.root_of(model, inst.id(0))
            }
            Op::Store | Op::CopyMemory => {
                self.writes.push((self.root_of(model, inst.id(0)), inst.offset));
                if inst.op == Op::Store && model.is(inst.id(1), IdFlags::POINTER) {
                    self.escape(model, inst.id(1));
                }
            }
            Op::FunctionCall => {
                for (_, id) in inst.ids_from(1).filter(|(_, id)| model.is(*id, IdFlags::POINTER)) {
                    // A callee can keep a physical pointer, and reach a global variable under a second name.
                    let is_physical =
                        matches!(model.addressing_model, AddressingModel::Physical32 | AddressingModel::Physical64);
                    if is_physical || model.type_of(id).storage() != Some(StorageClass::Function) {
                        self.escape(model, id);
                    }
                    self.writes.push((self.root_of(model, id), inst.offset));
                }
            }
            _ => {}
        }
    }

    fn escape(&mut self, model: &Model<'_>, pointer: Id) {
        let slot = model.defs.slot(self.root_of(model, pointer));
        self.escaped[slot] = true;
    }

    /// The pointer that `pointer` derives from by plain access chains and copies.
    pub fn root_of(&self, model: &Model<'_>, pointer: Id) -> Id {
        Some(self.roots[model.defs.slot(pointer)]).filter(|root| root.0 != 0).unwrap_or(pointer)
    }

    /// Whether something that is not listed here may write to `root`.
    pub fn escapes(&self, model: &Model<'_>, root: Id) -> bool {
        self.escaped[model.defs.slot(root)] || model.is_linked(root)
    }

    fn to(&self, root: Id) -> &[(Id, u32)] {
        let rest = &self.writes[self.writes.partition_point(|write| write.0 < root)..];
        &rest[..rest.partition_point(|write| write.0 == root)]
    }

    /// The offsets of the stores and copies to `root`, and of the calls that are given a pointer into it.
    pub fn offsets(&self, root: Id) -> impl Iterator<Item = u32> {
        self.to(root).iter().map(|(_, offset)| *offset)
    }

    pub(super) fn sole(&self, root: Id) -> Option<u32> {
        if let [(_, only)] = self.to(root) { Some(*only) } else { None }
    }

    pub(super) fn last_before(&self, root: Id, offset: u32) -> Option<u32> {
        let writes = self.to(root);
        writes[..writes.partition_point(|write| write.1 < offset)].last().map(|write| write.1)
    }

    /// The last call before `offset` under which a function other than `function` may write to a Private variable.
    pub(super) fn last_call_that_may_write(
        &self,
        model: &Model<'_>,
        variable: Id,
        function: &Function,
        offset: u32,
    ) -> Option<u32> {
        let writes = self.to(variable);
        if [writes.first()?, writes.last()?].iter().all(|(_, write)| function.words.contains(write)) {
            return None;
        }
        // The calls of a function that no entry point reaches are not summarized, so each of them counts.
        if function.stages.is_empty() {
            let calls = model.calls_in(function);
            return calls[..calls.partition_point(|call| call.offset < offset)].last().map(|call| call.offset);
        }
        let calls = &self.calls_writing_globals;
        calls[..calls.partition_point(|call| *call < offset)].last().copied()
    }
}

fn lets_escape(model: &Model<'_>, user: Inst<'_>) -> bool {
    let is_remark = matches!(user.op.class(), Some(Class::Debug | Class::Annotation | Class::ModeSetting))
        || model.ext_inst_of(user.result()).is_some_and(|(set, _)| set.is_non_semantic() || set.is_debug_info());
    !is_remark
        && !Writes::derives_pointer(user)
        && !matches!(user.op, Op::Load | Op::Store | Op::CopyMemory | Op::FunctionCall)
}
