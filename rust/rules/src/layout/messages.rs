//! The types of data that leave a shader outside any buffer: the message of an abort, and a node's payload.

use Decoration as D;

use crate::prelude::*;

rules! {
    error ABSTRACT = "abort/abstract-message", "SPV_KHR_abort",
        "The message of an abort is made of numbers and physical pointers.";
    warning LAYOUT = "layout/message-not-laid-out", "SPV_KHR_abort; SPV_AMDX_shader_enqueue",
        "In a shader, the type of an abort's message and of a node's payload has offsets, strides and matrix layouts.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::AbortKHR], check_abort), (&[Op::TypeNodePayloadArrayAMDX], check_layout)],
    ..Topic::of(RULES)
};

fn check_abort(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.ty(inst.id(0));
    if !ty.is_concrete() {
        report!(cx, ABSTRACT, inst, "the message of {inst} must have a bit pattern, but its type is {ty}").arg(0);
        return;
    }
    check_layout(cx, inst)
}

/// A type, or a member of it, and the decoration that it lacks.
type Gap = (Id, Option<u32>, &'static str);

/// A gap in `ty` or in what it holds.
fn gap(_: &Module<'_>, ty: Ty<'_>, known: &[Option<Gap>]) -> Option<Gap> {
    own_gap(ty).or_else(|| ty.parts().find_map(|part| known[part.index()]))
}

fn own_gap(ty: Ty<'_>) -> Option<Gap> {
    if ty.is_array() && !ty.decorations().has_any(&[D::ArrayStride, D::ArrayStrideIdEXT]) {
        return Some((ty.id(), None, "an ArrayStride"));
    }
    ty.members().enumerate().find_map(|(index, member)| {
        let (decorations, is_matrix) = (ty.member_decorations(index), member.without_arrays().is_matrix());
        let missing = match () {
            () if !decorations.has_any(&[D::Offset, D::OffsetIdEXT]) => "an Offset",
            () if is_matrix && !decorations.has(D::MatrixStride) => "a MatrixStride",
            () if is_matrix && !decorations.has_any(&[D::RowMajor, D::ColMajor]) => "RowMajor or ColMajor",
            () => return None,
        };
        Some((ty.id(), Some(index as u32), missing))
    })
}

/// For the type in argument 0.
fn check_layout(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.ty(inst.id(0));
    if cx.has(Capability::Shader)
        && let Some((id, member, missing)) = cx.per_type(ty, gap)
    {
        let subject = Subject { id, member };
        report!(cx, LAYOUT, inst, "{inst} needs {ty} to be laid out, but {subject} lacks {missing}")
            .arg(0)
            .declaration(cx, id);
    }
}
