//! Where pointers come from.

use crate::prelude::*;

/// The parts of an access chain, typed or not.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub(super) is_untyped: bool,
    /// Whether an Element comes between the base and the indexes.
    pub(super) has_element: bool,
}

impl Chain {
    #[inline]
    pub(crate) fn of(op: Op) -> Option<Self> {
        let (is_untyped, has_element) = match op {
            Op::AccessChain | Op::InBoundsAccessChain => (false, false),
            Op::PtrAccessChain | Op::InBoundsPtrAccessChain => (false, true),
            Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR => (true, false),
            Op::UntypedPtrAccessChainKHR | Op::UntypedInBoundsPtrAccessChainKHR => (true, true),
            _ => return None,
        };
        Some(Self { is_untyped, has_element })
    }

    #[inline]
    pub(crate) fn base(self) -> usize {
        self.is_untyped.into()
    }

    #[inline]
    pub(crate) fn first_index(self) -> usize {
        self.base() + 1 + usize::from(self.has_element)
    }

    /// The type that the first index selects from.
    #[inline]
    pub(super) fn start<'c>(self, cx: &'c Cx, inst: Inst) -> Ty<'c> {
        if self.is_untyped { cx.ty(inst.id(0)) } else { cx.arg_type(inst, 0).pointee() }
    }

    /// Each type that an index selects from, with that index.
    pub(crate) fn steps<'c>(self, cx: &'c Cx, inst: Inst<'c>) -> impl Iterator<Item = (Ty<'c>, Id)> {
        inst.ids_from(self.first_index())
            .scan(self.start(cx, inst), |ty, (_, index)| Some((std::mem::replace(ty, part(cx, *ty, index)), index)))
    }

    /// The type that the last index selects.
    pub(super) fn end<'c>(self, cx: &'c Cx, inst: Inst) -> Ty<'c> {
        inst.ids_from(self.first_index()).fold(self.start(cx, inst), |ty, (_, index)| part(cx, ty, index))
    }
}

fn part<'c>(cx: &Cx, ty: Ty<'c>, index: Id) -> Ty<'c> {
    if ty.is_struct() { ty.member(member_index(cx, index)) } else { ty.inner() }
}

/// The member that a constant selects; one that no struct has if it is not a constant.
#[inline]
pub(crate) fn member_index(cx: &Cx, index: Id) -> usize {
    cx.constant(index).and_then(|member| member.try_into().ok()).unwrap_or(usize::MAX)
}

pub(super) fn is_block_array(ty: Ty) -> bool {
    ty.is_array() && ty.inner().is_block()
}

/// The pointer that `inst` copies or indexes into.
fn parent(inst: Inst) -> Option<Id> {
    match inst.op {
        Op::CopyObject | Op::RawAccessChainNV => Some(inst.id(0)),
        op => Chain::of(op).map(|chain| inst.id(chain.base())),
    }
}

/// Every instruction from the first function on.
pub(super) fn function_instructions<'c>(cx: &Cx<'c>) -> impl Iterator<Item = Inst<'c>> {
    cx.functions.first().into_iter().flat_map(|first| cx.instructions_from(first.words.start))
}

/// By slot, where a derived pointer's ancestry ends and, second, where its run of plain copies ends.
struct Ancestors(Vec<Option<(Id, Id)>>);

impl Ancestors {
    fn of(cx: &Cx, id: Id) -> (Id, Id) {
        let table = cx.memo(|| {
            let mut table = vec![None; cx.defs.slot_count()];
            for inst in function_instructions(cx) {
                let Some(parent) = parent(inst) else { continue };
                let (root, original) = table[cx.defs.slot(parent)].unwrap_or((parent, parent));
                let original = if inst.op == Op::CopyObject { original } else { inst.result() };
                table[cx.defs.slot(inst.result())] = Some((root, original));
            }
            Self(table)
        });
        table.0[cx.defs.slot(id)].unwrap_or((id, id))
    }
}

/// The pointer that `id` derives from through any number of access chains and copies.
pub(crate) fn root_of(cx: &Cx, mut id: Id) -> Id {
    // Nearly all ancestries are short; a table keeps the long ones linear.
    const DIRECT_STEPS: usize = 8;
    for _ in 0..DIRECT_STEPS {
        let Some(parent) = parent(cx.def(id)) else { return id };
        id = parent;
    }
    Ancestors::of(cx, id).0
}

/// The pointer that `id` is, or is a copy of.
pub(crate) fn original_of(cx: &Cx, id: Id) -> Id {
    if cx.op_of(id) == Op::CopyObject { Ancestors::of(cx, id).1 } else { id }
}

/// Whether `op` makes a logical pointer that is known only at run time.
pub(super) fn makes_variable_pointer(op: Op) -> bool {
    op.is(OpTraits::MAKES_VARIABLE_POINTER)
}

/// The storage class of a logical pointer type.
#[inline]
pub(super) fn logical_storage(ty: Ty) -> Option<StorageClass> {
    ty.storage().filter(|_| ty.contains(Contains::LOGICAL_POINTER))
}

/// The capability that allows variable pointers into `storage`, if any does.
pub(super) fn variable_pointer_capability(storage: StorageClass) -> Option<Capability> {
    match storage {
        StorageClass::StorageBuffer => Some(Capability::VariablePointersStorageBuffer),
        StorageClass::Workgroup => Some(Capability::VariablePointers),
        _ => None,
    }
}

/// Why pointers into `storage` cannot be variable in this module, as a clause; `None` if they can.
pub(super) fn variable_pointer_obstacle(cx: &Cx, storage: StorageClass) -> Option<String> {
    match variable_pointer_capability(storage) {
        Some(capability) if cx.has(capability) => None,
        Some(capability) => Some(format!("for {storage} that needs the {capability} capability")),
        None => Some(format!("that is possible only for StorageBuffer and Workgroup, not for {storage}")),
    }
}
