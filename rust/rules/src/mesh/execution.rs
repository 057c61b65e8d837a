//! How often, and by which invocations, the instructions of task and mesh shaders are executed.

use spvcheck_engine::operands::uniformity::expect_together;
use spvcheck_module::flow::repeated;
use spvcheck_module::uniformity::Group;

use crate::prelude::*;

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
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[
        (&[Op::EmitMeshTasksEXT], |cx, inst| check_together(cx, inst, 7117)),
        (&[Op::SetMeshOutputsEXT], |cx, inst| check_together(cx, inst, 7118)),
    ],
    module: &[check_order, check_emission],
    capabilities: &[Capability::MeshShadingEXT],
    ..Topic::of(RULES)
};

fn check_together(cx: &Cx<'_>, inst: Inst<'_>, vuid: u32) {
    expect_together(cx, inst, Group::All, "of the workgroup", &DIVERGENT, vuid);
}

fn check_order(cx: &Cx<'_>) {
    if cx.stages.contains(ExecutionModels::MESH_EXT) {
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
}

fn check_emission(cx: &Cx<'_>) {
    let may_emit = |function: &Function| {
        function.is_malformed || function.blocks.clone().any(|block| cx.block(block).ending == Op::EmitMeshTasksEXT)
    };
    if let Some(entry) =
        cx.entry_points().find(|entry| entry.stage() == ExecutionModels::TASK_EXT && entry.function().is_some())
        && !cx.functions.iter().filter(|function| function.stages.contains(ExecutionModels::TASK_EXT)).any(may_emit)
    {
        report!(cx, NOT_EMITTED, entry, "{entry} never executes OpEmitMeshTasksEXT");
    }
}
