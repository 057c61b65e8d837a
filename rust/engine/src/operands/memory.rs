//! The pointer of a memory access, and its memory operands: alignment, availability and visibility.

use spvcheck_grammar::{AddressingModel, Capability, MemoryAccess, Op, OpTraits, StorageClass};
use spvcheck_module::pointers::is_in_block_variable;
use spvcheck_module::wording::OneOf;
use spvcheck_module::{Contains, Id, Inst, Ty};

use super::scopes::check_memory_scope;
use crate::Options;
use crate::check::Cx;

rules! {
    error ALIGNMENT = "memory-operand/alignment-not-power-of-two", "SPIR-V 3.2.25", "The literal after Aligned is a power of two.";
    error UNALIGNED = "memory-operand/missing-alignment", "Vulkan, Standalone SPIR-V Validation",
        "An access through a PhysicalStorageBuffer pointer states its alignment with Aligned.", vuids [4708];
    error UNDERALIGNED = "memory-operand/alignment-too-small", "Vulkan, Standalone SPIR-V Validation",
        "An access through a PhysicalStorageBuffer pointer is aligned to the widest scalar that it touches.", vuids [6314];
    error DIRECTION = "memory-operand/wrong-direction", "SPIR-V 3.2.25",
        "MakePointerAvailable goes with writes, and MakePointerVisible with reads.";
    error PRIVATE = "memory-operand/missing-non-private", "SPIR-V 3.2.25",
        "MakePointerAvailable and MakePointerVisible come with NonPrivatePointer.";
    error STORAGE = "memory-operand/non-private-storage-class", "SPIR-V 2.16.1",
        "NonPrivatePointer is for memory that invocations can share.";
    error SOURCE = "memory/pointer-source", "SPIR-V 2.16.1",
        "Under Logical addressing, a load or store uses a pointer that leads back to a variable or parameter.";
}

/// What a set of memory operands describes, with the index of each pointer's argument.
#[derive(Clone, Copy)]
pub enum Access {
    Read(usize),
    Write(usize),
    Copy { target: usize, source: usize },
}

impl Access {
    fn pointers(self) -> impl Iterator<Item = usize> {
        let (first, second) = match self {
            Self::Read(pointer) | Self::Write(pointer) => (pointer, None),
            Self::Copy { target, source } => (target, Some(source)),
        };
        std::iter::once(first).chain(second)
    }
}

const SHARED: &[StorageClass] = &[
    StorageClass::Uniform,
    StorageClass::Workgroup,
    StorageClass::CrossWorkgroup,
    StorageClass::Generic,
    StorageClass::Image,
    StorageClass::StorageBuffer,
    StorageClass::PhysicalStorageBuffer,
];

/// The bits that are each followed by one word.
const WITH_PARAMETER: u32 = MemoryAccess::Aligned.0
    | MemoryAccess::MakePointerAvailable.0
    | MemoryAccess::MakePointerVisible.0
    | MemoryAccess::AliasScopeINTELMask.0
    | MemoryAccess::NoAliasINTELMask.0;

/// The argument after the mask at `mask_arg` and its parameters.
pub fn end_of_operands(inst: Inst, mask_arg: usize) -> usize {
    mask_arg + 1 + (inst.arg(mask_arg) & WITH_PARAMETER).count_ones() as usize
}

/// Checks the memory operands whose mask is argument `mask_arg`, which may be absent.
pub fn check_memory_operands(cx: &Cx, inst: Inst, mask_arg: usize, access: Access) {
    check_alignment(cx, inst, mask_arg, access);
    if inst.arg(mask_arg) & !MemoryAccess::Aligned.0 != 0 {
        check_ordering(cx, inst, mask_arg, access);
    }
}

pub fn check_alignment(cx: &Cx, inst: Inst, mask_arg: usize, access: Access) {
    let alignment = (inst.arg(mask_arg) & MemoryAccess::Aligned.0 != 0).then(|| inst.arg(mask_arg + 1));
    if let Some(alignment) = alignment.filter(|alignment| !alignment.is_power_of_two()) {
        report!(cx, ALIGNMENT, inst, "an alignment must be a power of two, but this one is {alignment}")
            .arg(mask_arg + 1);
        return;
    }
    let is_physical = |index: &usize| cx.arg_type(inst, *index).storage() == Some(StorageClass::PhysicalStorageBuffer);
    let Some(index) = access.pointers().find(is_physical) else { return };
    let accessed = match inst.op {
        Op::Load => cx.result_type(inst),
        Op::Store => cx.arg_type(inst, 1),
        _ => cx.arg_type(inst, index).pointee(),
    };
    let (pointer, needed) = (inst.id(index), widest_scalar_bytes(accessed));
    match alignment {
        None => {
            report!(
                cx,
                UNALIGNED,
                inst,
                "{inst} through the PhysicalStorageBuffer pointer {pointer} needs an Aligned operand"
            )
            .arg(index);
        }
        Some(alignment) if alignment < needed => {
            report!(
                cx,
                UNDERALIGNED,
                inst,
                "{accessed} needs an alignment of at least {needed}, but {inst} states {alignment}"
            )
            .arg(mask_arg + 1);
        }
        Some(_) => {}
    }
}

fn widest_scalar_bytes(ty: Ty) -> u32 {
    const WIDTHS: [(Contains, u32); 3] = [
        (Contains::INT64.union(Contains::FLOAT64).union(Contains::PHYSICAL_POINTER), 8),
        (Contains::INT32.union(Contains::FLOAT32), 4),
        (Contains::INT16.union(Contains::FLOAT16).union(Contains::BFLOAT16), 2),
    ];
    WIDTHS.iter().find(|(scalars, _)| ty.contains(*scalars)).map_or(1, |(_, bytes)| *bytes)
}

pub fn check_ordering(cx: &Cx, inst: Inst, mask_arg: usize, access: Access) {
    let mask = inst.arg(mask_arg);
    let is_non_private = mask & MemoryAccess::NonPrivatePointer.0 != 0;
    let operations = [
        (MemoryAccess::MakePointerAvailable, matches!(access, Access::Read(_)).then_some("reads")),
        (MemoryAccess::MakePointerVisible, matches!(access, Access::Write(_)).then_some("writes")),
    ];
    for (bit, misuse) in operations.into_iter().filter(|(bit, _)| mask & bit.0 != 0) {
        if let Some(verb) = misuse {
            report!(cx, DIRECTION, inst, "{bit} cannot describe a pointer that {inst} only {verb} through")
                .arg(mask_arg);
        } else if !is_non_private {
            report!(cx, PRIVATE, inst, "{bit} needs NonPrivatePointer in the same mask").arg(mask_arg);
        }
        check_memory_scope(cx, inst, mask_arg + 1 + (mask & WITH_PARAMETER & (bit.0 - 1)).count_ones() as usize);
    }
    let unshared = |index| Some((index, cx.arg_type(inst, index).storage().filter(|class| !SHARED.contains(class))?));
    if is_non_private && let Some((index, storage)) = access.pointers().find_map(unshared) {
        let (pointer, shared) = (inst.id(index), OneOf(SHARED));
        report!(
            cx,
            STORAGE,
            inst,
            "NonPrivatePointer needs a pointer into {shared}, but {pointer} points into {storage}"
        )
        .arg(index);
    }
}

/// Checks that the pointer in argument `arg` comes from an instruction that logical addressing can follow.
pub fn check_pointer_source(cx: &Cx, inst: Inst, arg: usize, pointer: Ty) {
    if cx.addressing_model != AddressingModel::Logical {
        return;
    }
    let (id, source) = (inst.id(arg), cx.op_of(inst.id(arg)));
    // Otherwise a pointer from the wrong instruction is reported where it is made.
    let is_unreported = source == Op::Undef
        || cx.option(Options::RELAX_LOGICAL_POINTER)
        || !pointer.contains(Contains::LOGICAL_POINTER);
    let is_traceable = || {
        source != Op::Undef && source.is(OpTraits::MAKES_FIXED_POINTER.or(OpTraits::OWN_POINTER_RULES))
            || source.is(OpTraits::MAKES_VARIABLE_POINTER) && cx.has(Capability::VariablePointersStorageBuffer)
    };
    if is_unreported && !is_traceable() {
        report!(cx, SOURCE, inst, "under Logical addressing, {inst} cannot use {id}, a pointer from {source}")
            .arg(arg)
            .related(cx.def(id), "defined here");
    }
}

/// The storage class of the pointer `id` if it cannot be written through, and the VUID that says so.
pub fn read_only_storage(cx: &Cx, id: Id, pointer: Ty) -> Option<(StorageClass, u32)> {
    use StorageClass as S;
    match pointer.storage()? {
        storage @ (S::UniformConstant | S::Input | S::PushConstant | S::ShaderRecordBufferKHR) => Some((storage, 0)),
        S::Uniform if cx.is_vulkan() && is_in_block_variable(cx, id) => Some((S::Uniform, 6925)),
        _ => None,
    }
}
