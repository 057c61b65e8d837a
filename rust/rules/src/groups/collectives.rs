//! Votes, broadcasts and reductions across a group, other than the core's non-uniform ones.

use GroupOperation as G;
use spvcheck_engine::operands::scopes::check_leading_scope;
use spvcheck_engine::operands::uniformity::{WITHIN_SUBGROUP, expect_agreed};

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
    error SCOPE = "group/extension-scope", "SPV_KHR_uniform_group_instructions; SPV_AMD_shader_ballot",
        "These reductions and scans work across a workgroup or a subgroup.";
    error PARTITIONED = "group/partitioned-operation", "SPV_EXT_shader_subgroup_partitioned",
        "Only the non-uniform arithmetic instructions take a partitioned operation.";
    error DIFFERS = "group/operand-differs", "SPV_KHR_subgroup_rotate; SPV_KHR_shader_ballot; SPV_AMD_shader_ballot",
        "A subgroup agrees on how far it rotates, and on which invocation it reads or writes. Reported where neighbouring \
         invocations certainly differ.",
        lenient [READ_INVOCATION];
    error SCALAR = "group/ballot-value-type", "SPV_KHR_shader_ballot",
        "OpSubgroupFirstInvocationKHR and OpSubgroupReadInvocationKHR move one 32-bit number.";
}

const DATA: Pattern = NUMBER_OR_BOOL.or_vector();
const BALLOT: Pattern = INT32.vector_of(&[4]);
const COMBINED: &[Pattern] = &[UNCHECKED, UNCHECKED, SAME_AS_RESULT];

const VOTES: &[Op] = &[Op::GroupAll, Op::GroupAny];
pub(super) const INTEGER: &[Op] = &[Op::GroupIAdd, Op::GroupUMin, Op::GroupSMin, Op::GroupUMax, Op::GroupSMax];
pub(super) const FLOATING: &[Op] = &[Op::GroupFAdd, Op::GroupFMin, Op::GroupFMax];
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
pub(super) const EXTENSION_LOGICAL: &[Op] = &[Op::GroupLogicalAndKHR, Op::GroupLogicalOrKHR, Op::GroupLogicalXorKHR];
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
        (INTEGER, check_reduction),
        (FLOATING, check_reduction),
        (EXTENSION_INTEGER, check_extension_reduction),
        (EXTENSION_FLOATING, check_extension_reduction),
        (EXTENSION_LOGICAL, check_extension_reduction),
        (&[Op::GroupNonUniformBallotBitCount], check_operation),
        (&[Op::GroupBroadcast], check_broadcast),
        (&[Op::GroupNonUniformRotateKHR], |cx, inst| check_agreed(cx, inst, 2)),
        (&[Op::SubgroupReadInvocationKHR], |cx, inst| check_agreed(cx, inst, 1)),
        (&[Op::SubgroupFirstInvocationKHR, Op::SubgroupReadInvocationKHR], |cx, inst| {
            let ty = cx.result_type(inst);
            if !NUMBER.bits(32).matches(ty) {
                report!(cx, SCALAR, inst, "{inst} moves a 32-bit integer or float, but its Result Type is {ty}")
                    .result_type();
            }
        }),
    ],
    extended: &[(ExtSet::AmdShaderBallot, |cx, inst| {
        if AmdShaderBallot(inst.ext_opcode()) == AmdShaderBallot::WriteInvocationAMD {
            [1, 2].into_iter().for_each(|arg| check_agreed(cx, inst, arg));
        }
    })],
    ..Topic::of(RULES)
};

fn check_broadcast(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.expect(inst, 2, const { INT.or_vector().lanes(&[2, 3]) }, &LOCAL_ID);
    check_leading_scope(cx, inst)
}

const READ_INVOCATION: Leniency = Leniency::on(
    Evidence::compiler("Zink writes it for `readInvocationARB` in the conformance tests of OpenGL."),
    &[Op::SubgroupReadInvocationKHR],
);

fn check_operation(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_vulkans = cx.is_vulkan() && inst.op == Op::GroupNonUniformBallotBitCount;
    if let operation @ (G::PartitionedReduceEXT | G::PartitionedInclusiveScanEXT | G::PartitionedExclusiveScanEXT) =
        G(inst.arg(1))
        && !is_vulkans
    {
        report!(cx, PARTITIONED, inst, "{inst} has no ballot to partition by, so it cannot take {operation}").arg(1);
    }
}

fn check_reduction(cx: &Cx<'_>, inst: Inst<'_>) {
    check_leading_scope(cx, inst);
    check_operation(cx, inst);
}

fn check_extension_reduction(cx: &Cx<'_>, inst: Inst<'_>) {
    check_reduction(cx, inst);
    let scope = cx.constant(inst.id(0)).map(|scope| Scope(scope as u32)).filter(|scope| scope.info().is_some());
    // Vulkan says this of every execution scope.
    if let Some(scope) = scope.filter(|scope| !matches!(*scope, Scope::Workgroup | Scope::Subgroup) && !cx.is_vulkan())
    {
        report!(cx, SCOPE, inst, "{inst} works across a Workgroup or a Subgroup, but its scope is {scope}").arg(0);
    }
}

fn check_agreed(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    expect_agreed(cx, inst, arg, inst.id(arg), WITHIN_SUBGROUP, &DIFFERS);
}
