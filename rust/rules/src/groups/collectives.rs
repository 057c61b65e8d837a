//! Votes, broadcasts and reductions across a group, other than the core's non-uniform ones.

use spvcheck_engine::operands::scopes::check_leading_scope;

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "group/result-type", "SPIR-V 3.3.21",
        "A group instruction's result has the kind of type that the instruction computes.";
    error OPERAND_TYPE = "group/operand-type", "SPIR-V 3.3.21",
        "A group votes on a Boolean, and broadcasts or combines values of the result's type.";
    error LOCAL_ID = "group/local-id-type", "SPIR-V 3.3.21",
        "OpGroupBroadcast picks its source by an integer id of one, two or three dimensions.";
    error EXTENSION_RESULT = "group/extension-result-type", "The extension that adds the instruction",
        "A group or subgroup instruction from an extension has a result of the kind that the instruction computes.";
    error EXTENSION_OPERAND = "group/extension-operand-type", "The extension that adds the instruction",
        "The operands of a group or subgroup instruction from an extension have the types that the \
        extension gives them.",
        lenient [Leniency::on(Evidence::KHRONOS_TESTS, &[Op::GroupUMinNonUniformAMD, Op::GroupUMaxNonUniformAMD])];
}

const DATA: Pattern = NUMBER_OR_BOOL.or_vector();
const BALLOT: Pattern = INT32.vector_of(&[4]);
const COMBINED: &[Pattern] = &[UNCHECKED, UNCHECKED, SAME_AS_RESULT];

const VOTES: &[Op] = &[Op::GroupAll, Op::GroupAny];
const INTEGER: &[Op] = &[Op::GroupIAdd, Op::GroupUMin, Op::GroupSMin, Op::GroupUMax, Op::GroupSMax];
const FLOATING: &[Op] = &[Op::GroupFAdd, Op::GroupFMin, Op::GroupFMax];
const EXTENSION_INTEGER: &[Op] = &[
    Op::GroupIMulKHR,
    Op::GroupBitwiseAndKHR,
    Op::GroupBitwiseOrKHR,
    Op::GroupBitwiseXorKHR,
    Op::GroupIAddNonUniformAMD,
    Op::GroupUMinNonUniformAMD,
    Op::GroupSMinNonUniformAMD,
    Op::GroupUMaxNonUniformAMD,
    Op::GroupSMaxNonUniformAMD,
];
const EXTENSION_FLOATING: &[Op] =
    &[Op::GroupFMulKHR, Op::GroupFAddNonUniformAMD, Op::GroupFMinNonUniformAMD, Op::GroupFMaxNonUniformAMD];
const EXTENSION_LOGICAL: &[Op] = &[Op::GroupLogicalAndKHR, Op::GroupLogicalOrKHR, Op::GroupLogicalXorKHR];
const EXTENSION_VOTES: &[Op] = &[
    Op::SubgroupAllKHR,
    Op::SubgroupAnyKHR,
    Op::SubgroupAllEqualKHR,
    Op::GroupNonUniformQuadAllKHR,
    Op::GroupNonUniformQuadAnyKHR,
];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[
        Signatures {
            result: &RESULT_TYPE,
            operand: &OPERAND_TYPE,
            table: &[
                (VOTES, sig(BOOL, &[UNCHECKED, BOOL])),
                (&[Op::GroupBroadcast], sig(DATA, &[UNCHECKED, SAME_AS_RESULT])),
                (INTEGER, sig(INT.or_vector(), COMBINED)),
                (FLOATING, sig(FLOAT.or_vector(), COMBINED)),
            ],
        },
        Signatures {
            result: &EXTENSION_RESULT,
            operand: &EXTENSION_OPERAND,
            table: &[
                (EXTENSION_INTEGER, sig(INT.or_vector(), COMBINED)),
                (EXTENSION_FLOATING, sig(FLOAT.or_vector(), COMBINED)),
                (EXTENSION_LOGICAL, sig(BOOL.or_vector(), COMBINED)),
                (EXTENSION_VOTES, sig(BOOL, &[BOOL])),
                (&[Op::SubgroupBallotKHR], sig(BALLOT, &[BOOL])),
                (&[Op::SubgroupFirstInvocationKHR, Op::SubgroupReadInvocationKHR], sig(DATA, &[SAME_AS_RESULT, INT])),
                (&[Op::GroupNonUniformPartitionEXT], sig(BALLOT, &[DATA])),
                (&[Op::SubgroupShuffleINTEL, Op::SubgroupShuffleXorINTEL], sig(DATA, &[SAME_AS_RESULT, INT32])),
                (
                    &[Op::SubgroupShuffleDownINTEL, Op::SubgroupShuffleUpINTEL],
                    sig(DATA, &[SAME_AS_RESULT, SAME_AS_RESULT, INT32]),
                ),
            ],
        },
    ],
    handlers: &[
        (VOTES, check_leading_scope),
        (INTEGER, check_leading_scope),
        (FLOATING, check_leading_scope),
        (EXTENSION_INTEGER, check_leading_scope),
        (EXTENSION_FLOATING, check_leading_scope),
        (EXTENSION_LOGICAL, check_leading_scope),
        (&[Op::GroupBroadcast], check_broadcast),
    ],
    ..Topic::of(RULES)
};

fn check_broadcast(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.expect(inst, 2, const { INT.or_vector().lanes(&[2, 3]) }, &LOCAL_ID);
    check_leading_scope(cx, inst)
}
