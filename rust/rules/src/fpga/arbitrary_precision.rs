//! Fixed-point and floating-point numbers of any width, which are carried in integers.

use crate::prelude::*;

rules! {
    error TYPE = "fpga/arbitrary-precision-type", "SPV_ALTERA_arbitrary_precision_fixed_point, _floating_point",
        "An operation of arbitrary precision gives an integer scalar, a comparison a Boolean, and sine with cosine two integers.",
        lenient [PACKED_PAIRS];
}

const PACKED_PAIRS: Leniency =
    Leniency::on(Evidence::compiler("llvm-spirv gives a sine and its cosine in one wide integer."), PAIRS);

#[rustfmt::skip]
const SCALARS: &[Op] = &[
    Op::FixedSqrtALTERA, Op::FixedRecipALTERA, Op::FixedRsqrtALTERA, Op::FixedSinALTERA, Op::FixedCosALTERA,
    Op::FixedSinPiALTERA, Op::FixedCosPiALTERA, Op::FixedLogALTERA, Op::FixedExpALTERA, Op::ArbitraryFloatCastALTERA,
    Op::ArbitraryFloatCastFromIntALTERA, Op::ArbitraryFloatCastToIntALTERA, Op::ArbitraryFloatAddALTERA,
    Op::ArbitraryFloatSubALTERA, Op::ArbitraryFloatMulALTERA, Op::ArbitraryFloatDivALTERA, Op::ArbitraryFloatRecipALTERA,
    Op::ArbitraryFloatRSqrtALTERA, Op::ArbitraryFloatCbrtALTERA, Op::ArbitraryFloatHypotALTERA,
    Op::ArbitraryFloatSqrtALTERA, Op::ArbitraryFloatLogINTEL, Op::ArbitraryFloatLog2INTEL, Op::ArbitraryFloatLog10INTEL,
    Op::ArbitraryFloatLog1pINTEL, Op::ArbitraryFloatExpINTEL, Op::ArbitraryFloatExp2INTEL, Op::ArbitraryFloatExp10INTEL,
    Op::ArbitraryFloatExpm1INTEL, Op::ArbitraryFloatSinINTEL, Op::ArbitraryFloatCosINTEL, Op::ArbitraryFloatSinPiINTEL,
    Op::ArbitraryFloatCosPiINTEL, Op::ArbitraryFloatASinINTEL, Op::ArbitraryFloatASinPiINTEL, Op::ArbitraryFloatACosINTEL,
    Op::ArbitraryFloatACosPiINTEL, Op::ArbitraryFloatATanINTEL, Op::ArbitraryFloatATanPiINTEL,
    Op::ArbitraryFloatATan2INTEL, Op::ArbitraryFloatPowINTEL, Op::ArbitraryFloatPowRINTEL, Op::ArbitraryFloatPowNINTEL,
];
const PAIRS: &[Op] =
    &[Op::FixedSinCosALTERA, Op::FixedSinCosPiALTERA, Op::ArbitraryFloatSinCosINTEL, Op::ArbitraryFloatSinCosPiALTERA];
#[rustfmt::skip]
const COMPARISONS: &[Op] = &[
    Op::ArbitraryFloatGTALTERA, Op::ArbitraryFloatGEALTERA, Op::ArbitraryFloatLTALTERA, Op::ArbitraryFloatLEALTERA,
    Op::ArbitraryFloatEQALTERA,
];

pub(crate) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[(SCALARS, sig(INT, &[])), (PAIRS, sig(INT.vector_of(&[2]), &[])), (COMPARISONS, sig(BOOL, &[]))],
    }],
    ..Topic::of(RULES)
};
