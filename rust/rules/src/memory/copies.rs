//! `OpCopyMemory` and `OpCopyMemorySized`.

use spvcheck_engine::operands::memory::{
    Access, check_alignment, check_memory_operands, check_ordering, end_of_operands, read_only_storage,
};

use super::accesses::{NOT_A_POINTER, describe_read_only, report_narrow_aggregate};
use super::variable_types::storage_capability;
use crate::prelude::*;

rules! {
    error TYPE = "memory/copy-type", "SPIR-V OpCopyMemory",
        "Both pointers of OpCopyMemory point to the same type, which is not void. One of them can be untyped.";
    error SIZE = "memory/copy-size", "SPIR-V OpCopyMemorySized", "The size of a copy is an integer scalar, and above 0 if it is a constant.";
    error GRANULE = "memory/copy-size-granularity", "SPV_KHR_untyped_pointers",
        "A shader copies multiples of 4 bytes, unless it has 16- or 8-bit access to both storage classes.", vuids [11165];
    error TWO_MASKS = "memory-operand/second-mask", "SPIR-V OpCopyMemory", "A copy has separate memory operands for its source only from SPIR-V 1.4.";
    error UNSIZED = "memory/copy-of-runtime-array", "SPIR-V OpCopyMemory", "What OpCopyMemory copies has a fixed size, so it holds no runtime array.";
    error READ_ONLY = "memory/copy-to-read-only", "SPIR-V 3.2.6", "The target of a copy is memory that can be written.", vuids [6925];
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::CopyMemory, Op::CopyMemorySized], guarded!(check_copy))], ..Topic::of(RULES) };

const BOTH: Access = Access::Copy { target: 0, source: 1 };

fn check_copy(cx: &Cx, inst: Inst) -> Checked {
    let (target, source) =
        (cx.require(inst, 0, POINTER, &NOT_A_POINTER)?, cx.require(inst, 1, POINTER, &NOT_A_POINTER)?);
    if inst.op == Op::CopyMemory {
        check_copied_type(cx, inst, target, source);
        check_masks(cx, inst, 2);
    } else {
        check_size(cx, inst, [target, source]);
        check_masks(cx, inst, 3);
    }
    if let Some((storage, vuid)) = read_only_storage(cx, inst.id(0), target) {
        report!(cx, READ_ONLY, inst, "{} points into {}, which is read-only", inst.id(0), describe_read_only(storage))
            .arg(0)
            .vuid(vuid);
    }
    Ok(())
}

fn check_copied_type(cx: &Cx, inst: Inst, target: Ty, source: Ty) {
    let (to, from) = (target.pointee(), source.pointee());
    let copied = if to.exists() { to } else { from };
    if !copied.exists() {
        report!(cx, TYPE, inst, "OpCopyMemory cannot tell how much to copy between two untyped pointers");
    } else if let Some(index) = [to, from].iter().position(|ty| ty.is_void()) {
        report!(cx, TYPE, inst, "OpCopyMemory cannot tell how much to copy, because {} points to void", inst.id(index))
            .arg(index);
    } else if from.exists() && from != copied {
        report!(
            cx,
            TYPE,
            inst,
            "the target {} points to {to}, but the source {} points to {from}",
            inst.id(0),
            inst.id(1)
        )
        .arg(1);
    } else if copied.is_storage_only() {
        report_narrow_aggregate(cx, inst, copied);
    } else if copied.contains(Contains::RUNTIME_ARRAY) {
        report!(cx, UNSIZED, inst, "{copied} cannot be copied, because a runtime array has no fixed size");
    }
}

fn check_size(cx: &Cx, inst: Inst, pointers: [Ty; 2]) {
    cx.expect(inst, 2, INT, &SIZE);
    let id = inst.id(2);
    let Some(size) = cx.signed_constant(id) else { return };
    if size == 0 || size < 0 && cx.type_of(id).is_signed() {
        report!(cx, SIZE, inst, "a constant Size must be above 0, but {id} is {size}").arg(2);
        return;
    }
    let allows = |pointer: Ty, bits| {
        let partial = pointer.storage().and_then(|storage| storage_capability(storage, bits));
        cx.has(if bits == 8 { Capability::Int8 } else { Capability::Int16 })
            || partial.is_some_and(|needed| cx.has(needed))
    };
    let granule = match () {
        () if !cx.has(Capability::Shader) || pointers.iter().all(|pointer| allows(*pointer, 8)) => 1,
        () if pointers.iter().all(|pointer| allows(*pointer, 8) || allows(*pointer, 16)) => 2,
        () => 4,
    };
    if size % granule != 0 {
        report!(
            cx,
            GRANULE,
            inst,
            "with the declared storage capabilities, Size must be a multiple of {granule}, but {id} is {size}"
        )
        .arg(2);
    }
}

fn check_masks(cx: &Cx, inst: Inst, first: usize) {
    let second = end_of_operands(inst, first);
    if second >= inst.arg_count() {
        return check_memory_operands(cx, inst, first, BOTH);
    }
    if cx.version() < Version::new(1, 4) {
        report!(
            cx,
            TWO_MASKS,
            inst,
            "a second mask of memory operands needs SPIR-V 1.4, but the module is {}",
            cx.version()
        )
        .arg(second);
    }
    for (mask_arg, access) in [(first, Access::Write(0)), (second, Access::Read(1))] {
        // One physical pointer obliges the whole instruction to state alignments.
        check_alignment(cx, inst, mask_arg, BOTH);
        check_ordering(cx, inst, mask_arg, access);
    }
}
