//! The length of a runtime array.

use spvcheck_module::pointers::{logical_storage, root_of};

use crate::prelude::*;

rules! {
    error LENGTH_TYPE = "array-length/result-type", "SPIR-V OpArrayLength", "An array's length is a 32- or 64-bit unsigned integer.";
    guard STRUCTURE = "array-length/not-a-struct", "SPIR-V OpArrayLength; SPV_KHR_untyped_pointers",
        "OpArrayLength takes a pointer to a struct; OpUntypedArrayLengthKHR takes a struct type and an untyped pointer.";
    error MEMBER = "array-length/member", "SPIR-V OpArrayLength", "The member that is measured is the last one, and a runtime array.";
    error UNIFORM = "array-length/uniform-block", "Vulkan, Standalone SPIR-V Validation",
        "A runtime array in a uniform block cannot be measured.", vuids [11805];
    error LENGTH_POINTER = "array-length/physical-pointer", "SPIR-V OpArrayLength",
        "OpArrayLength takes a logical pointer: an address does not say where its buffer ends.";
    error LENGTH_WIDTH = "array-length/wide-result", "SPIR-V OpArrayLength; SPV_EXT_shader_64bit_indexing",
        "An array's length has 64 bits only with SPV_EXT_shader_64bit_indexing.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ArrayLength, Op::UntypedArrayLengthKHR], guarded!(check_array_length))],
    ..Topic::of(RULES)
};

fn check_array_length(cx: &Cx, inst: Inst) -> Checked {
    cx.expect_result(inst, UINT.widths(&[32, 64]), &LENGTH_TYPE);
    if UINT.bits(64).matches(cx.result_type(inst)) && !cx.has_extension(Extension::SPV_EXT_shader_64bit_indexing) {
        report!(
            cx,
            LENGTH_WIDTH,
            inst,
            "{inst} gives 32 bits, unless the module declares SPV_EXT_shader_64bit_indexing"
        )
        .result_type();
    }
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
    if logical_storage(pointer).is_none() {
        let id = inst.id(at);
        report!(cx, LENGTH_POINTER, inst, "{inst} takes a logical pointer, but {id} is {pointer}")
            .arg(at)
            .declaration(cx, id);
    }
    Ok(())
}
