//! Access chains, and where pointers come from.

use spvcheck_grammar::{Capability, Decoration, Op, StorageClass};

use crate::index::{Contains, Id, Inst, Module, Ty};

/// The parts of an access chain, typed or not.
#[derive(Clone, Copy)]
pub struct Chain {
    pub is_untyped: bool,
    /// Whether an Element comes between the base and the indexes.
    pub has_element: bool,
}

impl Chain {
    #[inline]
    pub fn of(op: Op) -> Option<Self> {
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
    pub fn base(self) -> usize {
        self.is_untyped.into()
    }

    #[inline]
    pub fn first_index(self) -> usize {
        self.base() + 1 + usize::from(self.has_element)
    }

    /// The type that the first index selects from.
    #[inline]
    pub fn start<'c>(self, module: &'c Module, inst: Inst) -> Ty<'c> {
        if self.is_untyped { module.ty(inst.id(0)) } else { module.arg_type(inst, 0).pointee() }
    }

    /// Each type that an index selects from, with that index.
    pub fn steps<'c>(self, module: &'c Module, inst: Inst<'c>) -> impl Iterator<Item = (Ty<'c>, Id)> {
        inst.ids_from(self.first_index()).scan(self.start(module, inst), |ty, (_, index)| {
            Some((std::mem::replace(ty, part(module, *ty, index)), index))
        })
    }

    /// The type that the last index selects.
    pub fn end<'c>(self, module: &'c Module, inst: Inst) -> Ty<'c> {
        inst.ids_from(self.first_index()).fold(self.start(module, inst), |ty, (_, index)| part(module, ty, index))
    }
}

fn part<'c>(module: &Module, ty: Ty<'c>, index: Id) -> Ty<'c> {
    if ty.is_struct() { ty.member(member_index(module, index)) } else { ty.inner() }
}

/// The member that a constant selects; one that no struct has if it is not a constant.
#[inline]
pub fn member_index(module: &Module, index: Id) -> usize {
    module.constant(index).and_then(|member| member.try_into().ok()).unwrap_or(usize::MAX)
}

pub fn is_block_array(ty: Ty) -> bool {
    ty.is_array() && ty.inner().is_block()
}

/// The pointer that `inst` copies or indexes into.
fn parent(inst: Inst) -> Option<Id> {
    match inst.op {
        Op::CopyObject | Op::RawAccessChainNV => Some(inst.id(0)),
        op => Chain::of(op).map(|chain| inst.id(chain.base())),
    }
}

/// By slot, where a derived pointer's ancestry ends and, second, where its run of copies ends.
struct Ancestors(Vec<Option<(Id, Id)>>);

impl Ancestors {
    fn of(module: &Module, id: Id) -> (Id, Id) {
        let table = module.memo(|| {
            let mut table = vec![None; module.defs.slot_count()];
            for inst in module.code() {
                let Some(parent) = parent(inst) else { continue };
                let (root, original) = table[module.defs.slot(parent)].unwrap_or((parent, parent));
                let original = if inst.op == Op::CopyObject { original } else { inst.result() };
                table[module.defs.slot(inst.result())] = Some((root, original));
            }
            Self(table)
        });
        table.0[module.defs.slot(id)].unwrap_or((id, id))
    }
}

/// The pointer that `id` derives from through any number of access chains and copies.
pub fn root_of(module: &Module, mut id: Id) -> Id {
    // Nearly all ancestries are short; a table keeps the long ones linear.
    const DIRECT_STEPS: usize = 8;
    for _ in 0..DIRECT_STEPS {
        let Some(parent) = parent(module.def(id)) else { return id };
        id = parent;
    }
    Ancestors::of(module, id).0
}

/// The pointer that `id` is, or is a copy of.
pub fn original_of(module: &Module, id: Id) -> Id {
    if module.op_of(id) == Op::CopyObject { Ancestors::of(module, id).1 } else { id }
}

/// The storage class of a logical pointer type.
#[inline]
pub fn logical_storage(ty: Ty) -> Option<StorageClass> {
    ty.storage().filter(|_| ty.contains(Contains::LOGICAL_POINTER))
}

/// The capability that allows variable pointers into `storage`, if any does.
pub fn variable_pointer_capability(storage: StorageClass) -> Option<Capability> {
    match storage {
        StorageClass::StorageBuffer => Some(Capability::VariablePointersStorageBuffer),
        StorageClass::Workgroup => Some(Capability::VariablePointers),
        _ => None,
    }
}

/// Why pointers into `storage` cannot be variable in this module, as a clause; `None` if they can.
pub fn variable_pointer_obstacle(module: &Module, storage: StorageClass) -> Option<String> {
    match variable_pointer_capability(storage) {
        Some(capability) if module.has(capability) => None,
        Some(capability) => Some(format!("for {storage} that needs the {capability} capability")),
        None => Some(format!("that is possible only for StorageBuffer and Workgroup, not for {storage}")),
    }
}

/// Whether `pointer` is known to lead into a variable that holds a Block, or an array of them.
pub fn is_in_block_variable(module: &Module, pointer: Id) -> bool {
    let root = root_of(module, pointer);
    module.is_variable(root)
        && module.variable_type(module.def(root)).without_arrays().decorations().has(Decoration::Block)
}

pub fn has_explicit_layout(module: &Module, storage: StorageClass) -> bool {
    use StorageClass as S;
    matches!(storage, S::Uniform | S::StorageBuffer | S::PhysicalStorageBuffer | S::PushConstant)
        || storage == S::Workgroup && module.has(Capability::WorkgroupMemoryExplicitLayoutKHR)
}
