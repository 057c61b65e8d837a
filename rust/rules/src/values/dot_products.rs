//! Dot products of integers, and of narrow floats with an accumulator.

use super::{blame, operand_fits, reject_operand, reject_result, result_fits};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "dot-product/result-type", "SPIR-V 3.3.13; SPV_VALVE_mixed_float_dot_product",
        "A dot product's result is a scalar of the kind that it computes, at least as wide as the vectors' components.";
    error OPERAND_TYPE = "dot-product/operand-type", "SPIR-V 3.3.13; SPV_VALVE_mixed_float_dot_product",
        "A dot product takes two vectors of the same size, or two packed 32-bit integers, and an accumulator of its \
         result type.";
    error PACKING = "dot-product/missing-packed-format", "SPIR-V 3.3.13",
        "A dot product of two scalars says, with a Packed Vector Format, how they hold their components.";
    error CAPABILITY = "dot-product/input-capability", "SPIR-V 3.3.13; SPV_VALVE_mixed_float_dot_product",
        "Each kind of input to a dot product has a capability, which the module declares.";
    warning MIXED_SIGNS = "dot-product/mixed-signedness", "SPIR-V 3.3.13",
        "Only OpSUDot and OpSUDotAccSat take two inputs whose types differ in signedness.",
        evidence Evidence::KHRONOS_TESTS;
}

const INTEGER: &[Op] = &[Op::SDot, Op::UDot, Op::SUDot, Op::SDotAccSat, Op::UDotAccSat, Op::SUDotAccSat];
const IEEE_FLOAT32: Pattern = scalar(Traits::IEEE_FLOAT).bits(32);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (INTEGER, check_integer_dot),
        (&[Op::FDot2MixAcc32VALVE, Op::FDot2MixAcc16VALVE], check_half_dot),
        (&[Op::FDot4MixAcc32VALVE], check_float8_dot),
    ],
    ..Topic::of(RULES)
};

fn check_integer_dot(cx: &Cx, inst: Inst) {
    let is_unsigned = matches!(inst.op, Op::UDot | Op::UDotAccSat);
    let is_mixed = matches!(inst.op, Op::SUDot | Op::SUDotAccSat);
    let accumulates = matches!(inst.op, Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat);
    if !result_fits(cx, inst, if is_unsigned { UINT } else { INT }, &RESULT_TYPE) {
        return;
    }
    if accumulates {
        cx.expect(inst, 2, SAME_AS_RESULT, &OPERAND_TYPE);
    }
    let first = cx.arg_type(inst, 0);
    let input = |is_unsigned: bool| match first.is_int_scalar() {
        true => INT32,
        false if is_unsigned => UINT.vector(),
        false => INT.vector(),
    };
    let second = input(is_unsigned || is_mixed).lanes_of(0).width_of(0);
    if !(operand_fits(cx, inst, 0, input(is_unsigned), &OPERAND_TYPE)
        && operand_fits(cx, inst, 1, second, &OPERAND_TYPE))
    {
        return;
    }
    if !is_mixed && first.is_signed() != cx.arg_type(inst, 1).is_signed() {
        cx.expect(inst, 1, same_as(0), &MIXED_SIGNS);
    }
    let (width, capabilities): (_, &[_]) = match (first.lanes(), first.width()) {
        _ if first.is_scalar() => (8, &[Capability::DotProductInput4x8BitPacked]),
        (4, 8) => (8, &[Capability::DotProductInput4x8Bit, Capability::DotProductInputAll]),
        (_, width) => (width, &[Capability::DotProductInputAll]),
    };
    require_input_capability(cx, inst, capabilities);
    if first.is_scalar() && inst.optional_arg(2 + usize::from(accumulates)).is_none() {
        report!(cx, PACKING, inst, "the inputs of {inst} are scalars, but it has no Packed Vector Format")
            .help("add the operand `PackedVectorFormat4x8Bit`");
    }
    if cx.result_type(inst).width() < width {
        reject_result(cx, inst, &RESULT_TYPE, format_args!("at least as wide as the {width}-bit components"));
    }
}

fn check_half_dot(cx: &Cx, inst: Inst) {
    let (result, vector, half_capability) = match inst.op {
        Op::FDot2MixAcc32VALVE => (IEEE_FLOAT32, FLOAT.bits(16), Capability::DotProductFloat16AccFloat32VALVE),
        _ => (FLOAT.bits(16), FLOAT.scalar_of(RESULT), Capability::DotProductFloat16AccFloat16VALVE),
    };
    if !result_fits(cx, inst, result, &RESULT_TYPE) {
        return;
    }
    cx.expect(inst, 2, SAME_AS_RESULT, &OPERAND_TYPE);
    if operand_fits(cx, inst, 0, vector.vector_of(&[2]), &OPERAND_TYPE)
        && operand_fits(cx, inst, 1, FLOAT.vector_of(&[2]).scalar_of(0), &OPERAND_TYPE)
    {
        let is_bfloat = cx.arg_type(inst, 0).has(Traits::BFLOAT);
        let capability = if is_bfloat { Capability::DotProductBFloat16AccVALVE } else { half_capability };
        require_input_capability(cx, inst, &[capability]);
    }
}

fn check_float8_dot(cx: &Cx, inst: Inst) {
    if !result_fits(cx, inst, IEEE_FLOAT32, &RESULT_TYPE) {
        return;
    }
    cx.expect(inst, 2, SAME_AS_RESULT, &OPERAND_TYPE);
    let is_float8_vector =
        |ty| FLOAT.bits(8).vector_of(&[4]).matches(ty) && !super::float_encodings::is_microscaling(ty);
    if let Some(index) = (0..2).find(|index| !is_float8_vector(cx.arg_type(inst, *index))) {
        reject_operand(cx, inst, index, &OPERAND_TYPE, "a vector of 4 Float8E4M3EXT or Float8E5M2EXT components");
    }
}

fn require_input_capability(cx: &Cx, inst: Inst, any_of: &[Capability]) {
    if let [first, ..] = any_of
        && !cx.has_any(any_of)
    {
        let input = cx.arg_type(inst, 0);
        let finding = report!(cx, CAPABILITY, inst, "{inst} on {input} needs the capability {}", OneOf(any_of));
        blame(cx, finding, inst, 0).help(format_args!("declare `OpCapability {first}`"));
    }
}
