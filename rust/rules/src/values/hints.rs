//! Instructions that tell an optimizer what to expect, or hold it back.

use crate::prelude::*;

rules! {
    error FENCE = "hint/fence-type", "SPV_EXT_arithmetic_fence", "An arithmetic fence is around floats.";
    error HINT_RESULT = "hint/result-type", "SPV_KHR_expect_assume",
        "Only integers and Booleans, or vectors of them, can have an expected value.";
    error HINT_OPERAND = "hint/operand-type", "SPV_KHR_expect_assume",
        "An assumption is a Boolean scalar. A value and what it is expected to be have the result's type.";
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &HINT_RESULT,
        operand: &HINT_OPERAND,
        table: &[
            (&[Op::AssumeTrueKHR], sig(ANY, &[BOOL])),
            (&[Op::ExpectKHR], sig(EXPECTABLE, &[SAME_AS_RESULT, SAME_AS_RESULT])),
        ],
    }],
    handlers: &[(&[Op::ArithmeticFenceEXT], |cx, inst| {
        cx.expect(inst, 0, FLOAT.or_vector(), &FENCE);
    })],
    ..Topic::of(RULES)
};

const EXPECTABLE: Pattern = scalar(Traits::INT.union(Traits::BOOL)).or_vector();
