//! Tensor layouts and views (SPV_NV_tensor_addressing).

use crate::prelude::*;

rules! {
    guard PARAMETER = "tensor-layout/type-parameter", "SPV_NV_tensor_addressing",
        "A layout or view has 1 to 5 dimensions. Its parameters are 32-bit integers, but for the Boolean \
         HasDimensions.";
    error CLAMP = "tensor-layout/clamp-mode", "SPV_NV_tensor_addressing",
        "A layout's ClampMode is one of the five tensor clamp modes.";
    error PERMUTATION = "tensor-layout/permutation", "SPV_NV_tensor_addressing",
        "A view lists each of its dimensions exactly once.";
    guard RESULT_TYPE = "tensor-layout/result-type", "SPV_NV_tensor_addressing",
        "Layout instructions give a tensor layout, and view instructions a tensor view.";
    error OPERAND = "tensor-layout/operand-type", "SPV_NV_tensor_addressing",
        "An update takes a layout or view of the type that it gives, and then 32-bit integers.";
    error COUNT = "tensor-layout/operand-count", "SPV_NV_tensor_addressing",
        "Sizes and strides are set with one value for each dimension, and a slice with two.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeTensorLayoutNV], guarded!(layout_type)),
        (&[Op::TypeTensorViewNV], guarded!(view_type)),
        (
            &[
                Op::CreateTensorLayoutNV,
                Op::TensorLayoutSetBlockSizeNV,
                Op::TensorLayoutSetDimensionNV,
                Op::TensorLayoutSetStrideNV,
                Op::TensorLayoutSliceNV,
                Op::TensorLayoutSetClampValueNV,
            ],
            guarded!(update, LAYOUT),
        ),
        (
            &[Op::CreateTensorViewNV, Op::TensorViewSetDimensionNV, Op::TensorViewSetStrideNV, Op::TensorViewSetClipNV],
            guarded!(update, VIEW),
        ),
    ],
    ..Topic::of(RULES)
};

pub(super) const LAYOUT: Pattern = declared_by(Op::TypeTensorLayoutNV);
pub(super) const VIEW: Pattern = declared_by(Op::TypeTensorViewNV);
const MAX_DIMENSIONS: u64 = 5;

/// The dimensions of a layout or view type, unless specialized.
pub(super) fn dimensions(cx: &Cx<'_>, ty: Ty<'_>) -> Option<u64> {
    cx.constant(ty.def().id(0))
}

fn declared_dimensions(cx: &Cx<'_>, inst: Inst<'_>) -> Checked<Option<u64>> {
    cx.require(inst, 0, INT32, &PARAMETER)?;
    match cx.constant(inst.id(0)) {
        Some(count) if !(1..=MAX_DIMENSIONS).contains(&count) => {
            report!(cx, PARAMETER, inst, "{inst} has 1 to {MAX_DIMENSIONS} dimensions, not {count}").arg(0).stop()
        }
        count => Ok(count),
    }
}

fn layout_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    declared_dimensions(cx, inst)?;
    cx.require(inst, 1, INT32, &PARAMETER)?;
    if let Some(mode) = cx.constant(inst.id(1)).filter(|mode| TensorClampMode(*mode as u32).info().is_none()) {
        report!(cx, CLAMP, inst, "ClampMode is {mode}, which is not a tensor clamp mode").arg(1);
    }
    Ok(())
}

fn view_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let listed = inst.ids_from(2).len() as u64;
    let count = declared_dimensions(cx, inst)?.unwrap_or(listed.min(MAX_DIMENSIONS));
    cx.require(inst, 1, BOOL, &PARAMETER)?;
    if listed != count {
        report!(
            cx,
            PERMUTATION,
            inst,
            "the view has {}, but its permutation lists {listed}",
            Count(count, "dimension")
        );
        return Ok(());
    }
    let mut seen = 0_u32;
    for (arg, id) in inst.ids_from(2) {
        cx.require(inst, arg, INT32, &PARAMETER)?;
        let Some(dimension) = cx.constant(id) else { continue };
        if dimension >= count {
            report!(
                cx,
                PERMUTATION,
                inst,
                "the permutation names dimension {dimension}, but the view has only {count}"
            )
            .arg(arg);
            break;
        } else if seen & 1 << dimension != 0 {
            report!(cx, PERMUTATION, inst, "the permutation names dimension {dimension} twice").arg(arg);
            break;
        }
        seen |= 1 << dimension;
    }
    Ok(())
}

fn update(cx: &Cx<'_>, inst: Inst<'_>, kind: Pattern) -> Checked {
    let result = cx.require_result(inst, kind, &RESULT_TYPE)?;
    cx.expect(inst, 0, SAME_AS_RESULT, &OPERAND);
    if let Some((arg, id)) = inst.ids_from(1).find(|(_, id)| !cx.type_of(*id).is_int32()) {
        report!(cx, OPERAND, inst, "{inst} takes 32-bit integers, but {id} is {}", cx.type_of(id)).arg(arg);
    }
    let each = match inst.op {
        Op::CreateTensorLayoutNV
        | Op::CreateTensorViewNV
        | Op::TensorLayoutSetClampValueNV
        | Op::TensorViewSetClipNV => return Ok(()),
        Op::TensorLayoutSliceNV => 2,
        _ => 1,
    };
    let given = inst.ids_from(1).len() as u64;
    if let Some(count) = dimensions(cx, result).filter(|count| count.saturating_mul(each) != given) {
        let (needed, count) = (Count(count.saturating_mul(each), "value"), Count(count, "dimension"));
        report!(cx, COUNT, inst, "{inst} takes {needed} for {count}, not {given}")
            .related(result, "the type is declared here");
    }
    Ok(())
}
