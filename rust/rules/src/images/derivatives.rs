//! Derivatives across neighbouring invocations, explicit or for a level of detail.

use spvcheck_engine::operands::uniformity::show_branch;
use spvcheck_module::uniformity::Group;

use super::image;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "derivative/result-type", "SPIR-V 3.3.16", "A derivative is a 32-bit float scalar or vector.";
    error OPERAND_TYPE = "derivative/operand-type", "SPIR-V 3.3.16", "A derivative has the type of its operand.";
    error STAGE = "derivative/stage", "SPIR-V 3.3.16; SPV_KHR_compute_shader_derivatives",
        "Only fragment, compute, mesh and task shaders take derivatives.";
    error GROUPING = "derivative/missing-group-mode", "SPV_KHR_compute_shader_derivatives",
        "A compute, mesh or task shader that takes derivatives says how its invocations are grouped, with the \
         DerivativeGroupQuadsKHR or DerivativeGroupLinearKHR execution mode.";
    error CAPABILITY = "derivative/missing-group-capability", "SPV_KHR_compute_shader_derivatives",
        "Derivatives in a compute, mesh or task shader need SPV_KHR_compute_shader_derivatives or its NV \
         forerunner, with a capability and an execution mode that group the invocations.";
    error DERIVATIVE_GROUP = "image/missing-derivative-group", "SPV_KHR_compute_shader_derivatives",
        "A compute, task or mesh shader that uses an implicit level of detail says how its invocations form quads.";
    lint DIVERGENT = "lint/divergent-derivative", "SPIR-V 2.19",
        "A derivative, or a sample that takes its level of detail from one, is under a branch that splits quads. Its \
         result is undefined where they are split.";
}

const DERIVATIVES: &[Op] = ops_of!(Derivative);

const GROUPED: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::COMPUTE, ExecutionModels::MESH_EXT, ExecutionModels::TASK_EXT]);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(DERIVATIVES, check_derivative), (IMPLICIT_LOD, implicit_level)],
    late: &[(&[&DIVERGENT], check_divergence)],
    ..Topic::of(RULES)
};

static UNGROUPED: EntryFilter = EntryFilter(|_, entry| {
    GROUPED.intersects(entry.stage())
        && !entry.has_mode(ExecutionMode::DerivativeGroupQuadsKHR)
        && !entry.has_mode(ExecutionMode::DerivativeGroupLinearKHR)
});

fn check_derivative(cx: &Cx, inst: Inst) {
    let takes_halves =
        cx.result_type(inst).contains(Contains::FLOAT16) && cx.has_extension(Extension::SPV_AMD_gpu_shader_half_float);
    let result = if takes_halves { FLOAT } else { FLOAT32 }.or_vector();
    sig(result, &[SAME_AS_RESULT]).check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
    cx.require_stages(inst, GROUPED | ExecutionModels::FRAGMENT, &STAGE, inst);
    if cx.stages.intersects(GROUPED)
        && let Some(reached) = cx.reached_by(inst, &UNGROUPED)
    {
        let rule =
            if cx.has_extension(Extension::SPV_KHR_compute_shader_derivatives) { &GROUPING } else { &CAPABILITY };
        report!(
            cx,
            *rule,
            inst,
            "{reached} reaches {inst}, but has neither DerivativeGroupQuadsKHR nor DerivativeGroupLinearKHR as an \
             execution mode"
        )
        .call_path(reached);
    }
}

fn implicit_level(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, GROUPED | ExecutionModels::FRAGMENT, &image::STAGE, inst);
    if cx.stages.intersects(GROUPED)
        && let Some(reached) = cx.reached_by(inst, &UNGROUPED)
    {
        report!(
            cx,
            DERIVATIVE_GROUP,
            inst,
            "{inst} needs derivatives, but {reached} has neither DerivativeGroupQuadsKHR nor DerivativeGroupLinearKHR"
        )
        .call_path(reached);
    }
}

fn check_divergence(cx: &Cx<'_>) {
    if cx.code_with(&[Op::BranchConditional, Op::Switch]).next().is_none() {
        return;
    }
    for inst in cx.code_with(DERIVATIVES).chain(cx.code_with(IMPLICIT_LOD)) {
        if let Some(found) = cx.divergence(inst, Group::quad_in(cx.stages_at(inst))) {
            let what = if DERIVATIVES.contains(&inst.op) { "derivative" } else { "texture's level of detail" };
            let finding = report!(
                cx,
                DIVERGENT,
                inst,
                "this {what} needs a whole quad, but a branch can leave part of it behind"
            );
            show_branch(cx, finding, found);
        }
    }
}
