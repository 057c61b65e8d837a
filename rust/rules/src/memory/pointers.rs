//! Questions about pointers: array length, comparison, difference and storage class.

use crate::prelude::*;
use spvcheck_module::pointers::{logical_storage, root_of, variable_pointer_obstacle};

rules! {
    error LENGTH_TYPE = "array-length/result-type", "SPIR-V OpArrayLength", "An array's length is a 32- or 64-bit unsigned integer.";
    guard STRUCTURE = "array-length/not-a-struct", "SPIR-V OpArrayLength; SPV_KHR_untyped_pointers",
        "OpArrayLength takes a pointer to a struct; OpUntypedArrayLengthKHR takes a struct type and an untyped pointer.";
    error MEMBER = "array-length/member", "SPIR-V OpArrayLength", "The member that is measured is the last one, and a runtime array.";
    error UNIFORM = "array-length/uniform-block", "Vulkan, Standalone SPIR-V Validation",
        "A runtime array in a uniform block cannot be measured.", vuids [11805];
    error COMPARISON_TYPE = "pointer/comparison-result-type", "SPIR-V OpPtrEqual, OpPtrDiff",
        "Comparing pointers gives a Boolean scalar, and subtracting them an integer scalar.";
    error OPERANDS = "pointer/comparison-operand-type", "SPIR-V OpPtrEqual, OpPtrDiff; SPV_KHR_untyped_pointers",
        "Pointers that are compared or subtracted have the same type. A comparison with an untyped pointer needs only the same storage class.";
    error STORAGE = "pointer/comparison-storage-class", "SPIR-V 2.16.1",
        "Logical pointers are compared or subtracted only where they can be variable pointers, and PhysicalStorageBuffer pointers never.";
    error SEMANTICS = "pointer/generic-semantics-type", "SPIR-V OpGenericPtrMemSemantics",
        "OpGenericPtrMemSemantics takes a Generic pointer and gives a 32-bit unsigned integer.";
    error PREFETCH = "pointer/prefetch-operand", "SPV_KHR_untyped_pointers",
        "OpUntypedPrefetchKHR takes a CrossWorkgroup pointer, an integer size, and hints that are integer constants.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ArrayLength, Op::UntypedArrayLengthKHR], check_array_length),
        (&[Op::PtrEqual, Op::PtrNotEqual, Op::PtrDiff], check_comparison),
        (&[Op::GenericPtrMemSemantics], check_generic_semantics),
        (&[Op::UntypedPrefetchKHR], check_prefetch),
    ],
    ..Topic::of(RULES)
};

fn check_array_length(cx: &Cx, inst: Inst) -> Checked {
    cx.expect_result(inst, UINT.widths(&[32, 64]), &LENGTH_TYPE);
    let at = usize::from(inst.op == Op::UntypedArrayLengthKHR);
    let pointer = cx.require(inst, at, ANY.forms([Traits::TYPED_POINTER, Traits::UNTYPED_POINTER][at]), &STRUCTURE)?;
    let structure = if at == 0 { pointer.pointee() } else { cx.ty(inst.id(0)) };
    if !structure.is_struct() {
        return report!(
            cx,
            STRUCTURE,
            inst,
            "{inst} measures a member of a struct, but {} gives it {structure}",
            inst.id(0)
        )
        .arg(0)
        .stop();
    }
    let (member, count) = (inst.arg(at + 1), structure.member_count());
    let array = structure.member(member as usize);
    if count.checked_sub(1) != Some(member as usize) {
        report!(
            cx,
            MEMBER,
            inst,
            "only the last member can be measured, but this is member {member} of {}",
            Count(count, "member")
        )
        .arg(at + 1)
        .related(structure, "the struct is declared here");
    } else if !array.is_runtime_array() {
        report!(
            cx,
            MEMBER,
            inst,
            "only a runtime array can be measured, but {} is {array}",
            MemberOf(structure.id(), member)
        )
        .arg(at + 1)
        .related(structure, "the struct is declared here");
    }
    if cx.is_vulkan()
        && pointer.storage() == Some(StorageClass::Uniform)
        && structure.decorations().has(Decoration::Block)
    {
        let root = root_of(cx, inst.id(at));
        report!(cx, UNIFORM, inst, "{structure} is a uniform block, so its runtime array cannot be measured")
            .arg(at)
            .related(cx.def(root), format_args!("{root} is defined here"));
    }
    Ok(())
}

fn check_comparison(cx: &Cx, inst: Inst) -> Checked {
    cx.expect_result(inst, if inst.op == Op::PtrDiff { INT } else { BOOL }, &COMPARISON_TYPE);
    let (first, second) = (cx.arg_type(inst, 0), cx.arg_type(inst, 1));
    let can_differ = inst.op != Op::PtrDiff && (first.is_untyped_pointer() || second.is_untyped_pointer());
    if !first.is_pointer() {
        cx.expect(inst, 0, POINTER, &OPERANDS);
    } else if !can_differ {
        cx.expect(inst, 1, same_as(0), &OPERANDS);
    } else if first.storage() != second.storage() {
        report!(
            cx,
            OPERANDS,
            inst,
            "{inst} needs two pointers into one storage class, but it has {first} and {second}"
        )
        .arg(1);
    }
    if first.storage() == Some(StorageClass::PhysicalStorageBuffer) {
        report!(cx, STORAGE, inst, "{inst} cannot take PhysicalStorageBuffer pointers")
            .arg(0)
            .help("convert them with OpConvertPtrToU first");
    } else if let Some(obstacle) = logical_storage(first).and_then(|storage| variable_pointer_obstacle(cx, storage)) {
        report!(cx, STORAGE, inst, "{inst} takes logical pointers here, but {obstacle}").arg(0);
    }
    Ok(())
}

fn check_generic_semantics(cx: &Cx, inst: Inst) -> Checked {
    cx.expect_result(inst, UINT32, &SEMANTICS);
    let pointer = cx.arg_type(inst, 0);
    if pointer.storage() != Some(StorageClass::Generic) {
        report!(cx, SEMANTICS, inst, "{inst} needs a Generic pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
    Ok(())
}

fn check_prefetch(cx: &Cx, inst: Inst) -> Checked {
    let pointer = cx.arg_type(inst, 0);
    if pointer.storage() != Some(StorageClass::CrossWorkgroup) {
        report!(cx, PREFETCH, inst, "{inst} needs a CrossWorkgroup pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
    cx.expect(inst, 1, INT, &PREFETCH);
    for hint in 2..inst.arg_count() {
        cx.expect(inst, hint, INT.constant(), &PREFETCH);
    }
    Ok(())
}
