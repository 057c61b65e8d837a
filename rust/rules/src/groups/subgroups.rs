//! The scopes, operations and operands of the group instructions that extensions add.

use GroupOperation as G;

use crate::prelude::*;
use spvcheck_engine::operands::uniformity::{WITHIN_SUBGROUP, expect_agreed};

rules! {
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

const READ_INVOCATION: Leniency = Leniency::on(
    Evidence::compiler("Zink writes it for `readInvocationARB` in the conformance tests of OpenGL."),
    &[Op::SubgroupReadInvocationKHR],
);

#[rustfmt::skip]
const CORE: &[Op] = &[
    Op::GroupIAdd, Op::GroupFAdd, Op::GroupFMin, Op::GroupUMin, Op::GroupSMin, Op::GroupFMax, Op::GroupUMax, Op::GroupSMax,
    Op::GroupNonUniformBallotBitCount,
];
#[rustfmt::skip]
const ADDED: &[Op] = &[
    Op::GroupIMulKHR, Op::GroupFMulKHR, Op::GroupBitwiseAndKHR, Op::GroupBitwiseOrKHR, Op::GroupBitwiseXorKHR,
    Op::GroupLogicalAndKHR, Op::GroupLogicalOrKHR, Op::GroupLogicalXorKHR, Op::GroupIAddNonUniformAMD,
    Op::GroupFAddNonUniformAMD, Op::GroupFMinNonUniformAMD, Op::GroupUMinNonUniformAMD, Op::GroupSMinNonUniformAMD,
    Op::GroupFMaxNonUniformAMD, Op::GroupUMaxNonUniformAMD, Op::GroupSMaxNonUniformAMD,
];

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (CORE, check_operation),
        (ADDED, check_operation),
        (ADDED, check_scope),
        (&[Op::GroupNonUniformRotateKHR], |cx, inst| check_agreed(cx, inst, 2)),
        (&[Op::SubgroupReadInvocationKHR], |cx, inst| check_agreed(cx, inst, 1)),
        (&[Op::SubgroupFirstInvocationKHR, Op::SubgroupReadInvocationKHR], |cx, inst| {
            if let ty = cx.result_type(inst)
                && !NUMBER.bits(32).matches(ty)
            {
                report!(cx, SCALAR, inst, "{inst} moves a 32-bit integer or float, but its Result Type is {ty}")
                    .result_type();
            }
            Ok(())
        }),
    ],
    extended: &[(ExtSet::AmdShaderBallot, |cx, inst| match AmdShaderBallot(inst.ext_opcode()) {
        AmdShaderBallot::WriteInvocationAMD => check_agreed(cx, inst, 1).and(check_agreed(cx, inst, 2)),
        _ => Ok(()),
    })],
    ..Topic::of(RULES)
};

fn check_operation(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_vulkans = cx.is_vulkan() && inst.op == Op::GroupNonUniformBallotBitCount;
    if let operation @ (G::PartitionedReduceEXT | G::PartitionedInclusiveScanEXT | G::PartitionedExclusiveScanEXT) =
        G(inst.arg(1))
        && !is_vulkans
    {
        report!(cx, PARTITIONED, inst, "{inst} has no ballot to partition by, so it cannot take {operation}").arg(1);
    }
    Ok(())
}

fn check_scope(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let scope = cx.constant(inst.id(0)).map(|scope| Scope(scope as u32)).filter(|scope| scope.info().is_some());
    // Vulkan says this of every execution scope.
    if let Some(scope) = scope.filter(|scope| !matches!(*scope, Scope::Workgroup | Scope::Subgroup) && !cx.is_vulkan())
    {
        report!(cx, SCOPE, inst, "{inst} works across a Workgroup or a Subgroup, but its scope is {scope}").arg(0);
    }
    Ok(())
}

fn check_agreed(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Checked {
    expect_agreed(cx, inst, arg, inst.id(arg), WITHIN_SUBGROUP, &DIFFERS);
    Ok(())
}
