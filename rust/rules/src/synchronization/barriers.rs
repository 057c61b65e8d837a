//! Control, memory, split and named barriers.

use spvcheck_engine::check::When;
use spvcheck_engine::operands::scopes::check_execution_scope;
use spvcheck_engine::operands::uniformity::{expect_together, show_branch};
use spvcheck_module::flow::{Toggle, misplaced_toggles};
use spvcheck_module::uniformity::{Certainty, Group};
use spvcheck_trials::Event;

use super::semantics::check_scope_and_semantics;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "barrier/result-type", "SPIR-V 3.3.20",
        "OpNamedBarrierInitialize yields a named barrier.";
    error OPERAND_TYPE = "barrier/operand-type", "SPIR-V 3.3.20",
        "A named barrier is made from a 32-bit count of subgroups, and is what OpMemoryNamedBarrier waits on.";
    error STAGE = "barrier/stage", "SPIR-V 3.3.20; SPV_EXT_split_barrier",
        "Split barriers are for compute shaders and kernels. Before SPIR-V 1.3, control barriers are for \
        stages with workgroups.",
        vuids [13552];
    error SPLIT_BARRIER = "barrier/split-order", "Vulkan, Runtime SPIR-V Validation",
        "Arriving at and waiting on a split barrier alternate, arrival first, and a workgroup does both together. \
         Reported where that fails on every path.", vuids [13558, 13559, 13560, 13561];
    lint BARRIER = "lint/divergent-barrier", "SPIR-V OpControlBarrier, 3.3.21",
        "A workgroup barrier, or an operation of a whole group, is under a branch that only some invocations take. \
         The others may hang.";
}

const NAMED_BARRIER: Pattern = declared_by(Op::TypeNamedBarrier);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::NamedBarrierInitialize], sig(NAMED_BARRIER, &[INT32])),
            (&[Op::MemoryNamedBarrier], sig(ANY, &[NAMED_BARRIER])),
        ],
    }],
    handlers: &[
        (&[Op::ControlBarrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], check_control_barrier),
        (&[Op::MemoryBarrier, Op::MemoryNamedBarrier], check_memory_barrier),
    ],
    late: &[
        (&[&BARRIER], report_divergence),
        (&[&BARRIER], |cx| cx.code_with(&[Op::ControlBarrier]).for_each(|inst| check_patch_barrier(cx, inst))),
    ],
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], |cx, inst| {
        if has_scope(cx, inst, Scope::Workgroup) {
            expect_together(cx, inst, Group::All, "of the workgroup", &SPLIT_BARRIER, 13558);
        }
    })],
    module: &[|cx| [Scope::Workgroup, Scope::Subgroup].into_iter().for_each(|scope| check_split_barriers(cx, scope))],
    capabilities: &[Capability::SplitBarrierEXT],
    ..Topic::of(&[])
};

fn check_control_barrier(cx: &Cx<'_>, inst: Inst<'_>) {
    const COMPUTING: ExecutionModels = ExecutionModels::COMPUTE.union(ExecutionModels::KERNEL);
    const BEFORE_1_3: ExecutionModels = ExecutionModels::any_of(&[
        COMPUTING,
        ExecutionModels::TESS_CONTROL,
        ExecutionModels::TASK_NV,
        ExecutionModels::MESH_NV,
    ]);
    if inst.op != Op::ControlBarrier {
        cx.require_stages(inst, COMPUTING, &STAGE, inst);
    } else if cx.version() < Version::V1_3 {
        cx.require_stages(inst, BEFORE_1_3, &STAGE, "before SPIR-V 1.3, OpControlBarrier").vuid(0);
    }
    check_execution_scope(cx, inst, 0);
    check_scope_and_semantics(cx, inst, 1);
}

fn check_memory_barrier(cx: &Cx<'_>, inst: Inst<'_>) {
    check_scope_and_semantics(cx, inst, usize::from(inst.op == Op::MemoryNamedBarrier));
}

fn has_scope(cx: &Cx<'_>, barrier: Inst<'_>, scope: Scope) -> bool {
    cx.constant(barrier.id(0)) == Some(scope.0.into())
}

fn check_split_barriers(cx: &Cx<'_>, scope: Scope) {
    let toggle = |inst: Inst<'_>| match inst.op {
        Op::ControlBarrierArriveEXT if has_scope(cx, inst, scope) => Some(Toggle::On),
        Op::ControlBarrierWaitEXT if has_scope(cx, inst, scope) => Some(Toggle::Off),
        _ => None,
    };
    for found in misplaced_toggles(cx, toggle) {
        let inst = cx.inst_at(found.offset);
        let (fault, vuid) = match inst.op {
            Op::ControlBarrierArriveEXT => ("follows another arrival without a wait between them", 13561),
            _ if found.previous == 0 => ("comes before any arrival", 13559),
            _ => ("follows another wait without an arrival between them", 13560),
        };
        report!(cx, SPLIT_BARRIER, inst, "this {inst} of {scope} scope {fault}")
            .vuid(vuid)
            .related(cx.inst_at(found.previous), "the one before");
    }
}

fn report_divergence(cx: &Cx<'_>) {
    for witness in cx.witnesses() {
        let Event::Divergence { offset, present, absent, branch, is_of_subgroup } = witness.event else { continue };
        let (inst, when) = (cx.inst_at(offset), When(witness));
        let group = if is_of_subgroup { "subgroup" } else { "workgroup" };
        let what: &dyn std::fmt::Display = if inst.op == Op::ControlBarrier { &"barrier" } else { &inst };
        let found =
            report!(cx, BARRIER, inst, "{present} gets to this {what} and {absent} of its {group} does not{when}")
                .witness(
                    witness,
                    format_args!("let all invocations of the {group} get here, and guard only their work"),
                );
        if let Some(branch) = branch {
            found.related(cx.inst_at(branch), "the two go different ways here");
        }
    }
}

/// The invocations of a patch wait for each other too, but have no trial runs.
fn check_patch_barrier(cx: &Cx<'_>, inst: Inst<'_>) {
    if has_scope(cx, inst, Scope::Workgroup)
        && cx.reached_in(inst, ExecutionModels::TESS_CONTROL).is_some()
        && let Some(found) = cx.divergence(inst, Group::All).filter(|found| found.certainty >= Certainty::Likely)
    {
        show_branch(cx, report!(cx, BARRIER, inst, "only some invocations of a patch get to this barrier"), found);
    }
}
