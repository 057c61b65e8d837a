//! Shifts, bitwise logic and bit fields.

use super::arithmetic::INT_LIKE_RESULT;
use super::blame;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "bit/result-type", "SPIR-V 3.3.14", "A bit instruction yields an integer scalar or vector.";
    error OPERAND_TYPE = "bit/operand-type", "SPIR-V 3.3.14",
        "A bit instruction's operands are integers that agree with its result as the instruction requires.";
    error COUNT_WIDTH = "bit/count-too-narrow", "SPIR-V OpBitCount", "The result of OpBitCount can hold the width of its operand.";
    error BASE_WIDTH = "bit/base-not-32-bit", "Vulkan, Runtime SPIR-V Validation",
        "Without the maintenance9 feature, Vulkan counts, reverses, inserts and extracts bits of 32-bit integers only.",
        vuids [10824];
}

const INTS: Pattern = INT.or_vector();

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (
                &[Op::ShiftRightLogical, Op::ShiftRightArithmetic, Op::ShiftLeftLogical],
                sig(INTS, &[INT_LIKE_RESULT, INTS.lanes_of(RESULT)]),
            ),
            (&[Op::BitwiseOr, Op::BitwiseXor, Op::BitwiseAnd, Op::Not], sig(INTS, &[INT_LIKE_RESULT, INT_LIKE_RESULT])),
            (&[Op::BitCount], sig(INTS, &[INTS.lanes_of(RESULT)])),
            (
                &[Op::BitwiseFunctionINTEL],
                sig(INTS, &[SAME_AS_RESULT, SAME_AS_RESULT, SAME_AS_RESULT, INT32.constant()]),
            ),
        ],
    }],
    handlers: &[
        (&[Op::BitFieldInsert], |cx, inst| check_field(cx, inst, &[SAME_AS_RESULT, SAME_AS_RESULT, INT, INT])),
        (&[Op::BitFieldSExtract, Op::BitFieldUExtract], |cx, inst| check_field(cx, inst, &[SAME_AS_RESULT, INT, INT])),
        (&[Op::BitReverse], |cx, inst| check_field(cx, inst, &[SAME_AS_RESULT])),
        (&[Op::BitCount], check_base_width),
        (&[Op::BitCount], check_count_width),
    ],
    ..Topic::of(RULES)
};

/// The width comes first, so that a wrong Result Type does not hide its VUID.
fn check_field(cx: &Cx<'_>, inst: Inst<'_>, operands: &'static [Pattern]) {
    check_base_width(cx, inst);
    sig(INTS, operands).check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
}

fn check_count_width(cx: &Cx<'_>, inst: Inst<'_>) {
    let (result, bits) = (cx.result_type(inst), cx.arg_type(inst, 0).width());
    if bits.checked_shr(result.width()).is_some_and(|excess| excess != 0) {
        report!(cx, COUNT_WIDTH, inst, "{inst} can count up to {bits}, which {result} cannot hold").result_type();
    }
}

fn check_base_width(cx: &Cx, inst: Inst) {
    let base = cx.arg_type(inst, 0);
    if base.width() != 32 && INTS.matches(base) && cx.is_vulkan() && !cx.option(Options::ALLOW_VULKAN_32_BIT_BITWISE) {
        let id = inst.id(0);
        let finding = report!(cx, BASE_WIDTH, inst, "Vulkan needs a 32-bit Base for {inst}, but {id} is {base}");
        blame(cx, finding, inst, 0);
    }
}
