//! Instructions that all invocations execute together, and in a set order.

use spvcheck_module::flow::{Switch, misplaced_switches, repeated};
use spvcheck_module::uniformity::Group;

use crate::prelude::*;
use spvcheck_engine::operands::uniformity::expect_together;

rules! {
    error DIVERGENT = "mesh/divergent-call", "SPV_EXT_mesh_shader; Vulkan, Runtime SPIR-V Validation",
        "The whole workgroup executes OpSetMeshOutputsEXT or OpEmitMeshTasksEXT together. Reported where a branch \
         certainly keeps some invocations away.", vuids [7117, 7118];
    error REPEATED = "mesh/outputs-set-twice", "SPV_EXT_mesh_shader; Vulkan, Runtime SPIR-V Validation",
        "A mesh shader executes OpSetMeshOutputsEXT at most once. Reported where every path has executed one before, \
         or a loop certainly repeats it.",
        vuids [7118];
    pedantic NOT_EMITTED = "mesh/tasks-not-emitted", "Vulkan, Runtime SPIR-V Validation",
        "A task shader executes OpEmitMeshTasksEXT, if only with counts of 0. Reported where no task shader reaches one.",
        vuids [7117], evidence Evidence::KHRONOS_TESTS;
    error SPLIT_BARRIER = "barrier/split-order", "Vulkan, Runtime SPIR-V Validation",
        "Arriving at and waiting on a split barrier alternate, arrival first, and a workgroup does both together. \
         Reported where that fails on every path.", vuids [13558, 13559, 13560, 13561];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[
        (&[Op::EmitMeshTasksEXT], |cx, inst| check_together(cx, inst, &DIVERGENT, 7117)),
        (&[Op::SetMeshOutputsEXT], |cx, inst| check_together(cx, inst, &DIVERGENT, 7118)),
        (&[Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], |cx, inst| {
            if has_scope(cx, inst, Scope::Workgroup) { check_together(cx, inst, &SPLIT_BARRIER, 13558) } else { Ok(()) }
        }),
    ],
    module: &[check_order, check_emission],
    capabilities: &[Capability::MeshShadingEXT, Capability::SplitBarrierEXT],
    ..Topic::of(RULES)
};

fn has_scope(cx: &Cx<'_>, barrier: Inst<'_>, scope: Scope) -> bool {
    cx.constant(barrier.id(0)) == Some(scope.0.into())
}

fn check_together(cx: &Cx<'_>, inst: Inst<'_>, rule: &'static Rule, vuid: u32) -> Checked {
    expect_together(cx, inst, Group::All, "of the workgroup", rule, vuid);
    Ok(())
}

fn check_order(cx: &Cx<'_>) {
    if cx.stages.contains(Stages::MESH_EXT) {
        for found in repeated(cx, Op::SetMeshOutputsEXT) {
            let inst = cx.inst_at(found.offset);
            match found.previous {
                same if same == found.offset => {
                    report!(cx, REPEATED, inst, "a loop or a second call repeats this {inst}")
                }
                first => report!(cx, REPEATED, inst, "{inst} has already been executed when this one is")
                    .related(cx.inst_at(first), "first here"),
            };
        }
    }
    if cx.has(Capability::SplitBarrierEXT) {
        [Scope::Workgroup, Scope::Subgroup].into_iter().for_each(|scope| check_split_barriers(cx, scope));
    }
}

fn check_split_barriers(cx: &Cx<'_>, scope: Scope) {
    let switch = |inst: Inst<'_>| match inst.op {
        Op::ControlBarrierArriveEXT if has_scope(cx, inst, scope) => Some(Switch::On),
        Op::ControlBarrierWaitEXT if has_scope(cx, inst, scope) => Some(Switch::Off),
        _ => None,
    };
    for found in misplaced_switches(cx, switch) {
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

fn check_emission(cx: &Cx<'_>) {
    let may_emit = |function: &Function| {
        function.is_malformed || function.blocks.clone().any(|block| cx.block(block).ending == Op::EmitMeshTasksEXT)
    };
    if let Some(entry) = cx.entry_points().find(|entry| entry.stage() == Stages::TASK_EXT && entry.function().is_some())
        && !cx.functions.iter().filter(|function| function.stages.contains(Stages::TASK_EXT)).any(may_emit)
    {
        report!(cx, NOT_EMITTED, entry, "{entry} never executes OpEmitMeshTasksEXT");
    }
}
