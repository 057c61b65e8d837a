//! How blocks and structs of built-ins can be made up and nested.

use crate::prelude::*;

rules! {
    error MIXED = "decoration/partly-built-in-struct", "SPIR-V 2.16.1", "If one member of a struct is a built-in, all are.";
    error NESTED_BUILT_INS = "decoration/nested-built-in-struct", "SPIR-V 2.16.1", "A struct of built-ins is not a member of another struct.";
    error NESTED_BLOCK = "decoration/nested-block", "SPIR-V 2.16.2", "A Block or BufferBlock does not hold another one at any depth.";
    error BLOCK_STRIDE = "decoration/stride-on-block-array", "SPIR-V 2.16.2",
        "The blocks in an array are separate buffers, so the array has no stride.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::TypeStruct], check_struct), (&[Op::TypeArray, Op::TypeRuntimeArray], check_array)],
    ..Topic::of(RULES)
};

fn is_built_in(ty: Ty, member: usize) -> bool {
    ty.member_decorations(member).has(Decoration::BuiltIn)
}

fn check_struct(cx: &Cx, inst: Inst) -> Checked {
    let ty = cx.ty(inst.result());
    if ty.contains(Contains::BUILT_IN) {
        check_built_in_members(cx, ty);
    }
    if ty.struct_depth() > 1
        && ty.is_block()
        && let Some(index) = ty.members().position(|member| member.contains(Contains::BLOCK))
    {
        let (member, inner) = (MemberOf(ty.id(), index as u32), ty.member(index));
        report!(cx, NESTED_BLOCK, inst, "{ty} is a block, so its member {member} cannot be or hold another block")
            .arg(index)
            .declaration(cx, inner.without_arrays().id());
    }
    Ok(())
}

fn check_built_in_members(cx: &Cx, ty: Ty) {
    let name = |index: usize| MemberOf(ty.id(), index as u32);
    let find = |wanted: bool| (0..ty.member_count()).find(|index| is_built_in(ty, *index) == wanted);
    if let (Some(plain), Some(built_in)) = (find(false), find(true)) {
        report!(
            cx,
            MIXED,
            ty,
            "{} is a built-in but {} is not, and a struct cannot mix the two",
            name(built_in),
            name(plain)
        )
        .arg(plain);
    }
    // A struct whose first member is no built-in either has none or is reported as mixed.
    if let Some(index) = ty.members().position(|member| is_built_in(member, 0)) {
        report!(
            cx,
            NESTED_BUILT_INS,
            ty,
            "{} is a struct of built-ins, which cannot be inside another struct",
            name(index)
        )
        .arg(index)
        .declaration(cx, ty.member(index).id());
    }
}

fn check_array(cx: &Cx, inst: Inst) -> Checked {
    let ty = cx.ty(inst.result());
    if ty.contains(Contains::BLOCK) && ty.inner().is_block() {
        let decorations = ty.decorations();
        if let Some(stride) = decorations.get(Decoration::ArrayStride).or(decorations.get(Decoration::ArrayStrideIdEXT))
        {
            report!(cx, BLOCK_STRIDE, stride, "{ty} is an array of blocks, so it cannot have {}", stride.kind)
                .declaration(cx, ty.id())
                .declaration(cx, ty.inner().id());
        }
    }
    Ok(())
}
