//! Saturating, averaging and other integer functions (SPV_INTEL_shader_integer_functions2).

use super::arithmetic::INT_LIKE_RESULT;
use crate::prelude::*;

rules! {
    error INTEGER = "intel/integer-function-type", "SPV_INTEL_shader_integer_functions2",
        "These functions take and give integers of one shape, unsigned where the name says so.";
}

const SAME: &[Pattern] = &[SAME_AS_RESULT, SAME_AS_RESULT];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &INTEGER,
        operand: &INTEGER,
        table: &[
            (
                &[Op::UCountLeadingZerosINTEL, Op::UCountTrailingZerosINTEL, Op::UMul32x16INTEL],
                sig(UINT32.or_vector(), SAME),
            ),
            (&[Op::IMul32x16INTEL], sig(INT32.or_vector(), SAME)),
            (&[Op::AbsISubINTEL], sig(UINT.or_vector(), &[INT_LIKE_RESULT, INT_LIKE_RESULT])),
            (
                &[Op::IAddSatINTEL, Op::ISubSatINTEL, Op::IAverageINTEL, Op::IAverageRoundedINTEL],
                sig(INT.or_vector(), SAME),
            ),
            (
                &[Op::AbsUSubINTEL, Op::UAddSatINTEL, Op::USubSatINTEL, Op::UAverageINTEL, Op::UAverageRoundedINTEL],
                sig(UINT.or_vector(), SAME),
            ),
        ],
    }],
    ..Topic::of(RULES)
};
