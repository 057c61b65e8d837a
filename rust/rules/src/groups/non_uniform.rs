//! Non-uniform group instructions: subgroup votes, ballots, shuffles and arithmetic.

use spvcheck_engine::operands::scopes::check_leading_scope;
use spvcheck_engine::operands::uniformity::{disagreement, expect_uniform};
use spvcheck_module::uniformity::Group;

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "non-uniform/result-type", "SPIR-V 3.3.24",
        "A non-uniform group instruction's result has the kind of type that the instruction computes.";
    error OPERAND_TYPE = "non-uniform/operand-type", "SPIR-V 3.3.24",
        "A value that is exchanged or combined has the result's type, a predicate is Boolean, a ballot is four 32-bit \
        integers, and whatever picks an invocation is an unsigned integer.";
    error NOT_CONSTANT = "non-uniform/not-constant", "SPIR-V 3.3.24",
        "A cluster size and a quad swap's direction are constants. So is the source of a broadcast, before SPIR-V 1.5.";
    error MISSING_OPERAND = "non-uniform/missing-operand", "SPIR-V 3.3.24; SPV_EXT_shader_subgroup_partitioned",
        "A clustered reduction is given a cluster size, and a partitioned operation a ballot.";
    error CLUSTER_SIZE = "non-uniform/cluster-size", "SPV_KHR_subgroup_rotate",
        "A rotation works in clusters whose size is a power of two.";
    error BIT_COUNT_OPERATION = "non-uniform/bit-count-operation", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, the bits of a ballot are counted by Reduce, InclusiveScan or ExclusiveScan.", vuids [4685];
    error DIRECTION = "non-uniform/quad-direction", "SPIR-V OpGroupNonUniformQuadSwap",
        "A quad swaps horizontally (0), vertically (1) or diagonally (2).";
    lint BROADCAST = "lint/divergent-broadcast", "SPIR-V OpGroupNonUniformBroadcast, OpGroupBroadcast",
        "Invocations disagree on which of them a broadcast reads. That takes a shuffle.";
}

const DATA: Pattern = NUMBER_OR_BOOL.or_vector();
const BALLOT: Pattern = UINT32.vector_of(&[4]);
const COMBINED: &[Pattern] = &[UNCHECKED, UNCHECKED, SAME_AS_RESULT];

const VOTES: &[Op] = &[Op::GroupNonUniformElect, Op::GroupNonUniformAll, Op::GroupNonUniformAny];
const BROADCASTS: &[Op] =
    &[Op::GroupNonUniformBroadcast, Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap];
pub(super) const SHUFFLES: &[Op] = &[
    Op::GroupNonUniformBroadcastFirst,
    Op::GroupNonUniformShuffle,
    Op::GroupNonUniformShuffleXor,
    Op::GroupNonUniformShuffleUp,
    Op::GroupNonUniformShuffleDown,
];
const BIT_TESTS: &[Op] = &[Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract];
const BIT_SEARCHES: &[Op] = &[Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB];
pub(super) const INTEGER: &[Op] = &[
    Op::GroupNonUniformIAdd,
    Op::GroupNonUniformIMul,
    Op::GroupNonUniformSMin,
    Op::GroupNonUniformSMax,
    Op::GroupNonUniformBitwiseAnd,
    Op::GroupNonUniformBitwiseOr,
    Op::GroupNonUniformBitwiseXor,
];
pub(super) const UNSIGNED: &[Op] = &[Op::GroupNonUniformUMin, Op::GroupNonUniformUMax];
pub(super) const FLOATING: &[Op] =
    &[Op::GroupNonUniformFAdd, Op::GroupNonUniformFMul, Op::GroupNonUniformFMin, Op::GroupNonUniformFMax];
pub(super) const LOGICAL: &[Op] =
    &[Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalOr, Op::GroupNonUniformLogicalXor];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (VOTES, sig(BOOL, &[UNCHECKED, BOOL])),
            (&[Op::GroupNonUniformAllEqual], sig(BOOL, &[UNCHECKED, DATA])),
            (BROADCASTS, sig(DATA, &[UNCHECKED, SAME_AS_RESULT, UINT])),
            (SHUFFLES, sig(DATA, &[UNCHECKED, SAME_AS_RESULT, UINT])),
            (&[Op::GroupNonUniformRotateKHR], sig(DATA, &[UNCHECKED, SAME_AS_RESULT, UINT])),
            (&[Op::GroupNonUniformBallot], sig(BALLOT, &[UNCHECKED, BOOL])),
            (BIT_TESTS, sig(BOOL, &[UNCHECKED, BALLOT, UINT])),
            (BIT_SEARCHES, sig(UINT, &[UNCHECKED, BALLOT])),
            (&[Op::GroupNonUniformBallotBitCount], sig(UINT, &[UNCHECKED, UNCHECKED, BALLOT])),
            (INTEGER, sig(INT.or_vector(), COMBINED)),
            (UNSIGNED, sig(UINT.or_vector(), COMBINED)),
            (FLOATING, sig(FLOAT.or_vector(), COMBINED)),
            (LOGICAL, sig(BOOL.or_vector(), COMBINED)),
        ],
    }],
    handlers: &[
        (VOTES, check_leading_scope),
        (SHUFFLES, check_leading_scope),
        (BIT_TESTS, check_leading_scope),
        (BIT_SEARCHES, check_leading_scope),
        (&[Op::GroupNonUniformAllEqual, Op::GroupNonUniformBallot], check_leading_scope),
        (BROADCASTS, check_broadcast),
        (&[Op::GroupNonUniformRotateKHR], check_rotate),
        (&[Op::GroupNonUniformBallotBitCount], check_bit_count),
        (INTEGER, check_arithmetic),
        (UNSIGNED, check_arithmetic),
        (FLOATING, check_arithmetic),
        (LOGICAL, check_arithmetic),
        (&[Op::GroupNonUniformQuadBroadcast], |cx, inst| expect_uniform(cx, inst, &[2], Group::Subgroup, 0)),
        (&[Op::GroupNonUniformQuadSwap], check_direction),
    ],
    late: &[(&[&BROADCAST], check_broadcast_sources)],
    ..Topic::of(RULES)
};

const OPERATION_ARG: usize = 1;
/// The optional cluster size or, for a partitioned operation, ballot.
const CLUSTER_ARG: usize = 3;

fn check_broadcast(cx: &Cx<'_>, inst: Inst<'_>) {
    if (inst.op == Op::GroupNonUniformQuadSwap || cx.version() < Version::V1_5) && cx.arg_fits(inst, 2, UINT) {
        cx.expect(inst, 2, ANY.constant(), &NOT_CONSTANT);
    }
    check_leading_scope(cx, inst)
}

fn check_rotate(cx: &Cx<'_>, inst: Inst<'_>) {
    check_cluster_size(cx, inst);
    if let Some(size) = cx.constant(inst.id(CLUSTER_ARG)).filter(|size| !size.is_power_of_two()) {
        report!(cx, CLUSTER_SIZE, inst, "ClusterSize of {inst} must be a power of two, but it is {size}")
            .arg(CLUSTER_ARG);
    }
    check_leading_scope(cx, inst)
}

fn check_cluster_size(cx: &Cx<'_>, inst: Inst<'_>) {
    if !cx.expect(inst, CLUSTER_ARG, UINT, &OPERAND_TYPE).is_recorded() {
        cx.expect(inst, CLUSTER_ARG, ANY.constant(), &NOT_CONSTANT);
    }
}

fn check_bit_count(cx: &Cx<'_>, inst: Inst<'_>) {
    const UNCLUSTERED: &[GroupOperation] =
        &[GroupOperation::Reduce, GroupOperation::InclusiveScan, GroupOperation::ExclusiveScan];
    let operation = GroupOperation(inst.arg(OPERATION_ARG));
    if cx.is_vulkan() && !UNCLUSTERED.contains(&operation) {
        report!(
            cx,
            BIT_COUNT_OPERATION,
            inst,
            "Operation of {inst} must be {}, but it is {operation}",
            OneOf(UNCLUSTERED)
        )
        .arg(OPERATION_ARG);
    }
    check_leading_scope(cx, inst)
}

fn check_arithmetic(cx: &Cx<'_>, inst: Inst<'_>) {
    use GroupOperation as G;
    let operation = GroupOperation(inst.arg(OPERATION_ARG));
    let is_partitioned =
        matches!(operation, G::PartitionedReduceEXT | G::PartitionedInclusiveScanEXT | G::PartitionedExclusiveScanEXT);
    let (id, ty) = (inst.id(CLUSTER_ARG), cx.arg_type(inst, CLUSTER_ARG));
    if inst.arg_count() <= CLUSTER_ARG {
        if is_partitioned || operation == G::ClusteredReduce {
            let missing = if is_partitioned { "ballot" } else { "cluster size" };
            report!(cx, MISSING_OPERAND, inst, "{operation} needs a {missing} after Value, but {inst} has none")
                .arg(OPERATION_ARG);
        }
    } else if !is_partitioned {
        check_cluster_size(cx, inst);
    } else if !INT32.vector_of(&[4]).matches(ty) {
        report!(
            cx,
            OPERAND_TYPE,
            inst,
            "the ballot of {operation} must be a vector of four 32-bit integers, but {id} is {ty}"
        )
        .arg(CLUSTER_ARG)
        .definition(cx, id);
    }
    check_leading_scope(cx, inst)
}

fn check_direction(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(direction @ 3..) = cx.constant(inst.id(2)) {
        report!(cx, DIRECTION, inst, "the Direction of {inst} must be 0, 1 or 2, but it is {direction}").arg(2);
    }
}

fn check_broadcast_sources(cx: &Cx<'_>) {
    for inst in cx.code_with(&[Op::GroupNonUniformBroadcast, Op::GroupBroadcast]) {
        if let Some(found) = disagreement(cx, inst, inst.id(2), Group::Subgroup) {
            report!(
                cx,
                BROADCAST,
                inst,
                "{} of {inst} differs between invocations, which is undefined",
                inst.arg_name(2)
            )
            .arg(2)
            .related(cx.def(found.origin), format_args!("it depends on {}", found.origin));
        }
    }
}
