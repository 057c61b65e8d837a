//! Conversions between numbers.

use super::storage_only::forbid_storage_only_result;
use super::{blame, cooperative_shapes, float_encodings, operand_fits, reject_operand, result_fits};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "conversion/result-type", "SPIR-V 3.3.11",
        "A conversion's result has the kind of type that the instruction converts to.";
    error OPERAND_TYPE = "conversion/operand-type", "SPIR-V 3.3.11",
        "A conversion's operand has the kind of type that the instruction converts from, and as many components as \
         the result.";
    error UNCHANGED = "conversion/same-width", "SPIR-V 3.3.11",
        "OpUConvert and OpSConvert change the width of their operand, and OpFConvert its width or encoding.";
}

const INTS: Pattern = INT.or_vector();
const FLOAT32S: Pattern = scalar(Traits::IEEE_FLOAT).bits(32).or_vector();
const NUMBERS: Pattern = NUMBER.or_vector();

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::QuantizeToF16, Op::RoundFToTF32INTEL], sig(FLOAT32S, &[SAME_AS_RESULT])),
            (&[Op::SatConvertSToU, Op::SatConvertUToS], sig(INTS, &[INTS.lanes_of(RESULT)])),
            (&[Op::ConvertFToBF16INTEL], sig(INTS.bits(16), &[FLOAT32S.lanes_of(RESULT)])),
            (&[Op::ConvertBF16ToFINTEL], sig(FLOAT32S, &[INTS.bits(16).lanes_of(RESULT)])),
        ],
    }],
    handlers: &[
        (&[Op::ConvertFToU], |cx, inst| check_conversion(cx, inst, FLOAT, UINT)),
        (&[Op::ConvertFToS], |cx, inst| check_conversion(cx, inst, FLOAT, INT)),
        (&[Op::ConvertSToF, Op::ConvertUToF], |cx, inst| check_conversion(cx, inst, INT, FLOAT)),
        (&[Op::UConvert], |cx, inst| check_conversion(cx, inst, INT, UINT)),
        (&[Op::SConvert], |cx, inst| check_conversion(cx, inst, INT, INT)),
        (&[Op::FConvert], |cx, inst| check_conversion(cx, inst, FLOAT, FLOAT)),
        (&[Op::BitcastExtractEXT], check_extract),
    ],
    ..Topic::of(RULES)
};

#[inline(always)]
fn check_conversion(cx: &Cx, inst: Inst, from: Pattern, to: Pattern) {
    let (result, operand) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if !types_fit(cx, inst, from, to) {
        return;
    }
    if (result.traits() | operand.traits()).contains(Traits::MINIFLOAT) && cx.is_vulkan() {
        float_encodings::check_vulkan_conversion(cx, inst);
    }
    let is_unchanged = match inst.op {
        Op::UConvert | Op::SConvert => result.width() == operand.width(),
        Op::FConvert => result.scalar() == operand.scalar(),
        _ => {
            forbid_storage_only_result(cx, inst);
            false
        }
    };
    if is_unchanged {
        let (id, width) = (inst.id(0), result.width());
        let finding = report!(
            cx,
            UNCHANGED,
            inst,
            "{inst} must change the width of {id}, but both {operand} and the result, {result}, have {width}-bit \
             components"
        );
        blame(cx, finding, inst, 0);
    }
}

/// False after a report.
#[inline(always)]
fn types_fit(cx: &Cx, inst: Inst, from: Pattern, to: Pattern) -> bool {
    match cooperative_shapes::form_of(cx.result_type(inst)) {
        Some(form) => {
            result_fits(cx, inst, to.forms(form), &RESULT_TYPE)
                && operand_fits(cx, inst, 0, from.forms(form), &OPERAND_TYPE)
                && cooperative_shapes::shape_fits(cx, inst, 0)
        }
        None => {
            result_fits(cx, inst, to.or_vector(), &RESULT_TYPE)
                && operand_fits(cx, inst, 0, from.or_vector().lanes_of(RESULT), &OPERAND_TYPE)
        }
    }
}

fn check_extract(cx: &Cx, inst: Inst) {
    const TYPES: Signature = sig(NUMBERS, &[NUMBERS.lanes_of(RESULT), INT]);
    TYPES.check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
    super::float_encodings::check_vulkan_extract(cx, inst);
    let (result, base) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if NUMBERS.matches(base) && base.width() <= result.width() {
        reject_operand(cx, inst, 0, &OPERAND_TYPE, format_args!("wider than the Result Type ({result})"));
    }
}
