//! The values of float and composite constants.

use crate::prelude::*;

/// The value of a 32-bit float constant that cannot be specialized.
pub(crate) fn float_constant(cx: &Cx<'_>, id: Id) -> Option<f32> {
    match cx.op_of(id) {
        _ if !FLOAT32.matches(cx.type_of(id)) => None,
        Op::Constant => Some(f32::from_bits(cx.def(id).arg(0))),
        Op::ConstantNull => Some(0.0),
        _ => None,
    }
}

/// The first four constituents of a composite constant, or else `id` itself.
pub(super) fn constituents<'c>(cx: &'c Cx<'_>, id: Id) -> impl Iterator<Item = Id> + use<'c> {
    let is_composite =
        matches!(cx.op_of(id), Op::ConstantComposite | Op::SpecConstantComposite | Op::ConstantCompositeReplicateEXT);
    let parts: &[u32] = if is_composite { cx.def(id).args() } else { &[] };
    parts.iter().take(4).map(|word| Id(*word)).chain((!is_composite).then_some(id))
}

/// An integer constant at its default, read as signed, whatever its type says.
pub(super) fn as_signed(cx: &Cx<'_>, id: Id) -> Option<i64> {
    let unused = 64 - cx.type_of(id).width().clamp(1, 64);
    cx.default_value(id).map(|bits| (bits << unused) as i64 >> unused)
}
