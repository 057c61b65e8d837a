//! How blocks and structs of built-ins can be made up and nested, and which types take the decorations of a layout.

use Decoration as D;
use StorageClass as S;

use super::placement::TARGET;
use crate::prelude::*;

rules! {
    error MIXED = "decoration/partly-built-in-struct", "SPIR-V 2.16.1", "If one member of a struct is a built-in, all are.";
    error NESTED_BUILT_INS = "decoration/nested-built-in-struct", "SPIR-V 2.16.1", "A struct of built-ins is not a member of another struct.";
    error NESTED_BLOCK = "decoration/nested-block", "SPIR-V 2.16.2", "A Block or BufferBlock does not hold another one at any depth.";
    error BLOCK_STRIDE = "decoration/stride-on-block-array", "SPIR-V 2.16.2",
        "The blocks in an array are separate buffers, so the array has no stride.";
    pedantic POINTER_STRIDE = "decoration/stride-on-block-pointer", "SPIR-V 2.2.2",
        "Blocks lie at no distance from each other, so neither a pointer to one nor an array of arrays of them has a stride.",
        evidence Evidence::compiler("Slang gives a stride to its pointer to a block that comes from a descriptor heap.");
    error NOT_A_MATRIX = "decoration/matrix-layout-on-non-matrix", "SPIR-V 3.2.19",
        "RowMajor, ColMajor and MatrixStride are for a member that is a matrix or an array of matrices.";
    error BUFFER_KINDS = "decoration/buffer-block-beside-storage-buffer", "SPIR-V 2.16.1",
        "A module declares its storage buffers either in the StorageBuffer storage class or with BufferBlock, not in both ways.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::TypeStruct], check_struct), (&[Op::TypeArray, Op::TypeRuntimeArray], check_array)],
    decorations: &[(&[D::OffsetIdEXT, D::ArrayStrideIdEXT], check_holds_descriptors)],
    fast_path_decorations: &[(&[D::RowMajor, D::ColMajor, D::MatrixStride], check_matrix_member)],
    module: &[check_buffer_kinds],
    features: Features::BUFFER_BLOCKS,
    ..Topic::of(RULES)
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| POINTER_STRIDE.is_on(settings),
    decorations: &[(&[D::ArrayStride], check_stride)],
    ..Topic::of(&[])
};

fn is_built_in(ty: Ty, member: usize) -> bool {
    ty.member_decorations(member).has(D::BuiltIn)
}

fn check_struct(cx: &Cx, inst: Inst) {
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
}

fn check_built_in_members(cx: &Cx, ty: Ty) {
    let name = |index: usize| MemberOf(ty.id(), index as u32);
    let find = |wanted: bool| (0..ty.member_count()).find(|index| is_built_in(ty, *index) == wanted);
    if let (Some(other), Some(built_in)) = (find(false), find(true)) {
        report!(
            cx,
            MIXED,
            ty,
            "{} is a built-in but {} is not, and a struct cannot mix the two",
            name(built_in),
            name(other)
        )
        .arg(other);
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

fn check_array(cx: &Cx, inst: Inst) {
    let ty = cx.ty(inst.result());
    if ty.contains(Contains::BLOCK) && ty.inner().is_block() {
        let decorations = ty.decorations();
        if let Some(stride) = decorations.get(D::ArrayStride).or(decorations.get(D::ArrayStrideIdEXT)) {
            report!(cx, BLOCK_STRIDE, stride, "{ty} is an array of blocks, so it cannot have {}", stride.kind)
                .declaration(cx, ty.id())
                .declaration(cx, ty.inner().id());
        }
    }
}

fn check_stride(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let ty = cx.ty(decorated.target);
    let block = if ty.is_pointer() { ty.pointee() } else { ty.without_arrays() };
    // It would often repeat an error.
    if block.is_block() && !cx.findings.has_errors() {
        report!(
            cx,
            POINTER_STRIDE,
            decorated,
            "{} cannot have an ArrayStride, as it leads to the block {}",
            ty.id(),
            block.id()
        )
        .declaration(cx, ty.id());
    }
}

fn check_matrix_member(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if let Some(ty) = subject.member_type(cx).filter(|ty| !ty.without_arrays().is_matrix()) {
        report!(cx, NOT_A_MATRIX, decorated, "{kind} is for matrices, but {subject} is {ty}")
            .declaration(cx, subject.id);
    }
}

fn check_holds_descriptors(cx: &Cx, decorated: Decorated) {
    let (kind, ty) = (decorated.kind, cx.ty(decorated.target));
    if !cx.holds_descriptor(ty) {
        report!(cx, TARGET, decorated, "{kind} is for types that hold descriptors, but {ty} holds none")
            .word(1)
            .declaration(cx, ty.id());
    }
}

fn check_buffer_kinds(cx: &Cx<'_>) {
    let is_in = |variable: &Inst<'_>, storage: S| S(variable.arg(0)) == storage;
    let is_old = |variable: &Inst<'_>| {
        is_in(variable, S::Uniform) && cx.variable_type(*variable).without_arrays().decorations().has(D::BufferBlock)
    };
    if !cx.findings.has_errors()
        && let Some(new) = cx.global_variables().find(|variable| is_in(variable, S::StorageBuffer))
        && let Some(old) = cx.global_variables().find(is_old)
    {
        report!(
            cx,
            BUFFER_KINDS,
            old,
            "{} is a Uniform BufferBlock, but {} is in StorageBuffer storage",
            old.result(),
            new.result()
        )
        .declaration(cx, new.result());
    }
}
