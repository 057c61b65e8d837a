//! Conversions between cooperative matrices and arrays (SPV_QCOM_cooperative_matrix_conversion).

use CooperativeMatrixUse as Use;

use super::matrix::{KHR, Matrix, differing};
use crate::prelude::*;

rules! {
    guard ARRAY_TYPE = "matrix-conversion/expected-array", "SPV_QCOM_cooperative_matrix_conversion",
        "These conversions take or give arrays with a length.";
    error ELEMENT = "matrix-conversion/element-type", "SPV_QCOM_cooperative_matrix_conversion",
        "Arrays hold 32-bit integers or 16- or 32-bit floats. One that stands for a matrix's row or column holds its \
         components, or the 32-bit unsigned integers that pack them.";
    error SIZE = "matrix-conversion/size", "SPV_QCOM_cooperative_matrix_conversion",
        "A conversion keeps the number of bits. A row of an A matrix, and a column of a B matrix, has 256.";
    error MATRIX = "matrix-conversion/matrix-type", "SPV_QCOM_cooperative_matrix_conversion",
        "A converted matrix has Subgroup scope and holds 16- or 32-bit floats, or else 8-bit integers for A and B and \
         32-bit integers for an accumulator.";
    error INDEX = "matrix-conversion/index-type", "SPV_QCOM_cooperative_matrix_conversion",
        "A sub-array starts at a 32-bit integer index.";
    error PART = "matrix-conversion/part", "SPV_QCOM_cooperative_matrix_conversion",
        "A sub-array lies within its source, and the floats of a converted array are IEEE 754.";
    error SUB_ARRAY = "cooperative-array/misaligned-part", "Vulkan, Runtime SPIR-V Validation",
        "OpExtractSubArrayQCOM starts at a multiple of its result's length. Only constants are checked.", vuids [12354];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::BitCastArrayQCOM], guarded!(bit_cast)),
        (&[Op::ExtractSubArrayQCOM], guarded!(sub_array)),
        (&[Op::CompositeConstructCoopMatQCOM], guarded!(construct)),
        (&[Op::CompositeExtractCoopMatQCOM], guarded!(extract)),
        (&[Op::ExtractSubArrayQCOM, Op::BitCastArrayQCOM], check_part),
    ],
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::ExtractSubArrayQCOM], check_part_alignment)],
    ..Topic::of(&[])
};

const ARRAY: Pattern = ANY.forms(Traits::ARRAY);
const HALF_OR_FLOAT: Pattern = FLOAT.widths(&[16, 32]);

/// Whether the elements of `array` are allowed, after a report if not.
fn has_allowed_elements(cx: &Cx<'_>, inst: Inst<'_>, array: Ty<'_>) -> bool {
    let is_allowed = array.inner().is_int32() || HALF_OR_FLOAT.matches(array.inner());
    if !is_allowed {
        report!(cx, ELEMENT, inst, "{inst} works on arrays of 32-bit integers or 16- or 32-bit floats, not {array}");
    }
    is_allowed
}

fn bits_in(length: Option<u64>, element: Ty<'_>) -> Option<u64> {
    length.map(|length| length.saturating_mul(element.width().into()))
}

fn bit_cast(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (result, source) = (cx.require_result(inst, ARRAY, &ARRAY_TYPE)?, cx.require(inst, 0, ARRAY, &ARRAY_TYPE)?);
    let bits = |array: Ty<'_>| bits_in(array.array_length(), array.inner());
    if has_allowed_elements(cx, inst, source)
        && has_allowed_elements(cx, inst, result)
        && let Some((from, to)) = differing(bits(source), bits(result))
    {
        report!(cx, SIZE, inst, "{inst} cannot turn {source} ({from} bits) into {result} ({to} bits)").result_type();
    }
    Ok(())
}

fn sub_array(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (result, source) = (cx.require_result(inst, ARRAY, &ARRAY_TYPE)?, cx.require(inst, 0, ARRAY, &ARRAY_TYPE)?);
    if has_allowed_elements(cx, inst, source) && result.inner() != source.inner() {
        report!(cx, ELEMENT, inst, "a part of {source} is an array of {}, not {result}", source.inner()).result_type();
    }
    cx.expect(inst, 1, INT32, &INDEX);
    Ok(())
}

fn construct(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    line(cx, inst, Matrix::result(cx, inst, KHR)?, cx.require(inst, 0, ARRAY, &ARRAY_TYPE)?);
    Ok(())
}

fn extract(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    line(cx, inst, Matrix::argument(cx, inst, 0, KHR)?, cx.require_result(inst, ARRAY, &ARRAY_TYPE)?);
    Ok(())
}

/// Checks that `array` can hold one invocation's row or column of `matrix`.
fn line(cx: &Cx<'_>, inst: Inst<'_>, matrix: Matrix<'_>, array: Ty<'_>) {
    let (component, element) = (matrix.ty.inner(), array.inner());
    let declared = "the matrix type is declared here";
    if let Some((scope, _)) = differing(matrix.scope.map(|scope| Scope(scope as u32)), Some(Scope::Subgroup)) {
        report!(cx, MATRIX, inst, "{inst} takes a matrix of Subgroup scope, not {scope}").related(matrix.ty, declared);
    }
    if element != component && !UINT32.matches(element) {
        report!(cx, ELEMENT, inst, "{inst} needs an array of {component} or of 32-bit unsigned integers, not {array}");
        return;
    }
    let Some(usage) = matrix.usage else { return };
    let is_accumulator = usage == Use::MatrixAccumulatorKHR;
    let int_width = if is_accumulator { 32 } else { 8 };
    if !HALF_OR_FLOAT.matches(component) && !INT.bits(int_width).matches(component) {
        report!(
            cx,
            MATRIX,
            inst,
            "{inst} takes a {usage} matrix of {int_width}-bit integers or 16- or 32-bit floats, not {component}"
        )
        .related(matrix.ty, declared);
        return;
    }
    let (name, length) = if usage == Use::MatrixBKHR { ("column", matrix.rows) } else { ("row", matrix.columns) };
    let line_bits = if is_accumulator { bits_in(length, component) } else { Some(256) };
    if let Some((bits, needed)) = differing(bits_in(length, component), line_bits) {
        report!(cx, SIZE, inst, "{inst} needs a {name} of a {usage} matrix to have {needed} bits, not {bits}")
            .related(matrix.ty, declared);
    } else if let Some((bits, needed)) = differing(bits_in(array.array_length(), element), line_bits) {
        report!(cx, SIZE, inst, "a {name} of the matrix has {needed} bits, but {array} has {bits}")
            .related(matrix.ty, declared);
    }
}

fn check_part(cx: &Cx<'_>, inst: Inst<'_>) {
    let (result, source) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if let Some(array) = [source, result].into_iter().find(|array| array.contains(Contains::BFLOAT16)) {
        report!(cx, PART, inst, "{inst} works on IEEE 754 floats, not on {array}");
    } else if let Some((part, whole)) = result.array_length().zip(source.array_length())
        && let start = cx.constant(inst.id(1)).unwrap_or(0)
        && inst.op == Op::ExtractSubArrayQCOM
        && start.saturating_add(part) > whole
    {
        report!(cx, PART, inst, "{} from index {start} end past {source}", Count(part, "element")).arg(1);
    }
}

fn check_part_alignment(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(length) = cx.result_type(inst).array_length().filter(|length| *length != 0)
        && let Some(start) = cx.possible_values(inst.id(1), &[]).always(|start| start % length != 0)
        && cx.can_execute(inst)
    {
        report!(
            cx,
            SUB_ARRAY,
            inst,
            "a part of {} starts at a multiple of {length}, not at {start}",
            Count(length, "element")
        )
        .arg(1);
    }
}
