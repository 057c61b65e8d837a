//! What a decoration is on, and the questions that the table of decorations asks of it.

use crate::prelude::*;

/// For a member, `op` is `OpNop` and `ty` the member's type.
#[derive(Clone, Copy)]
pub(super) struct Target<'c> {
    pub(super) cx: &'c Cx<'c>,
    pub(super) id: Id,
    pub(super) def: Inst<'c>,
    pub(super) op: Op,
    /// The type that it declares, or that of its value.
    pub(super) ty: Ty<'c>,
    pub(super) is_member: bool,
}

impl<'c> Target<'c> {
    pub(super) fn of(cx: &'c Cx<'c>, decorated: Decorated<'_>) -> Self {
        let (id, def) = (decorated.target, cx.def(decorated.target));
        let (op, ty) = match Subject::of(decorated).member_type(cx) {
            Some(member) => (Op::Nop, member),
            None if cx.is(id, IdFlags::TYPE) => (def.op, cx.ty(id)),
            None if def.op == Op::SpecConstantOp => (def.as_operation().op, cx.type_of(id)),
            None => (def.op, cx.type_of(id)),
        };
        Self { cx, id, def, op, ty, is_member: decorated.member().is_some() }
    }

    pub(super) fn is_value(self) -> bool {
        !self.is_member && self.cx.is(self.id, IdFlags::VALUE)
    }

    pub(super) fn is_pointer(self) -> bool {
        self.is_value() && self.ty.is_pointer()
    }

    pub(super) fn points_into(self, classes: &[StorageClass]) -> bool {
        self.is_value() && self.ty.storage().is_some_and(|storage| classes.contains(&storage))
    }

    pub(super) fn is_variable(self) -> bool {
        self.cx.is_variable(self.id)
    }

    pub(super) fn is_global(self) -> bool {
        self.cx.is(self.id, IdFlags::GLOBAL_VARIABLE)
    }

    pub(super) fn is_memory_object(self) -> bool {
        let declares = matches!(self.op, Op::FunctionParameter | Op::RawAccessChainNV | Op::BufferPointerEXT);
        self.is_variable() || declares && self.cx.is(self.id, IdFlags::POINTER)
    }

    pub(super) fn is_array_type(self) -> bool {
        matches!(self.op, Op::TypeArray | Op::TypeRuntimeArray | Op::TypeNodePayloadArrayAMDX)
    }

    pub(super) fn is_variable_in(self, classes: &[StorageClass]) -> bool {
        self.is_variable() && self.points_into(classes)
    }

    pub(super) fn has_data(self) -> bool {
        self.cx.type_of(self.id).exists() && !self.ty.is_void()
    }

    pub(super) fn is_kernel_parameter(self) -> bool {
        self.op == Op::FunctionParameter && self.cx.function_at(self.def).is_some_and(|owner| owner.is_entry_point)
    }

    pub(super) fn works_on_floats(self) -> bool {
        const FLOATS: Contains = Contains::FLOAT16
            .union(Contains::FLOAT32)
            .union(Contains::FLOAT64)
            .union(Contains::BFLOAT16)
            .union(Contains::FLOAT8)
            .union(Contains::SUB_BYTE_FLOAT);
        let has_floats = |ty: Ty<'_>| ty.contains(FLOATS) || ty.pointee().contains(FLOATS);
        let mut found = has_floats(self.cx.result_type(self.def));
        if !found && self.cx.afford(self.def.arg_count(), self.def) {
            self.cx.for_each_id(self.def, |_, id| found |= has_floats(self.cx.type_of(id)));
        }
        found
    }
}

/// A set of targets, and how a message describes it.
#[derive(Clone, Copy)]
pub(super) struct Targets(pub(super) &'static str, pub(super) fn(Target<'_>) -> bool);

/// The specification says Uniform, where storage buffers were when it was written.
pub(super) const BUFFERS: &[StorageClass] = &[StorageClass::Uniform, StorageClass::StorageBuffer];
