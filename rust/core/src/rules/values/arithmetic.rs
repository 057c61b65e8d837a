//! Arithmetic instructions.

use crate::rules::prelude::*;

rules! {
    error RESULT_TYPE = "arithmetic/result-type", "SPIR-V 3.3.13",
        "An arithmetic instruction's result has the kind of type that the instruction computes.";
    error OPERAND_TYPE = "arithmetic/operand-type", "SPIR-V 3.3.13",
        "An arithmetic instruction's operands agree with its result in kind, width and number of components.";
}

const INT_LIKE_RESULT: Pattern = INT.or_vector().lanes_of(RESULT).width_of(RESULT);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::FRem, Op::FMod], sig(FLOAT.or_vector(), &[SAME_AS_RESULT, SAME_AS_RESULT])),
            (&[Op::SRem, Op::SMod], sig(INT.or_vector(), &[INT_LIKE_RESULT, INT_LIKE_RESULT])),
            (&[Op::Dot], sig(FLOAT, &[FLOAT.vector().scalar_of(RESULT), same_as(0)])),
        ],
    }],
    ..Topic::of(RULES)
};
