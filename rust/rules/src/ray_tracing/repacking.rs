//! Execution modes that promise stable subgroups, against the ray instructions that can regroup invocations.

use crate::prelude::*;

rules! {
    error REPACK = "mode/invocation-repack", "Vulkan, Standalone SPIR-V Validation and Runtime SPIR-V Validation",
        "An entry point with MaximallyReconvergesKHR or SubgroupUniformControlFlowKHR reaches no instruction that \
         can call another shader or reorder invocations.", vuids [6379, 9565];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(
        &[
            Op::TraceRayKHR,
            Op::TraceRayMotionNV,
            Op::ReorderThreadWithHintNV,
            Op::ReorderThreadWithHitObjectNV,
            Op::ReorderThreadWithHintEXT,
            Op::ReorderThreadWithHitObjectEXT,
            Op::HitObjectTraceRayEXT,
            Op::HitObjectReorderExecuteShaderEXT,
            Op::HitObjectTraceReorderExecuteEXT,
            Op::HitObjectTraceRayMotionEXT,
            Op::HitObjectTraceMotionReorderExecuteEXT,
            Op::ReportIntersectionKHR,
            Op::ExecuteCallableKHR,
        ],
        check_repack,
    )],
    ..Topic::of(RULES)
};

fn check_repack(cx: &Cx<'_>, inst: Inst<'_>) {
    use ExecutionMode as M;
    static MAXIMAL: EntryFilter = EntryFilter(|_, entry| entry.has_mode(M::MaximallyReconvergesKHR));
    static UNIFORM: EntryFilter = EntryFilter(|_, entry| entry.has_mode(M::SubgroupUniformControlFlowKHR));
    let modes = [
        (Extension::SPV_KHR_maximal_reconvergence, &MAXIMAL, M::MaximallyReconvergesKHR, 9565),
        (Extension::SPV_KHR_subgroup_uniform_control_flow, &UNIFORM, M::SubgroupUniformControlFlowKHR, 6379),
    ];
    for (_, filter, mode, vuid) in modes.into_iter().filter(|row| cx.has_extension(row.0)) {
        // One mode forbids the instruction's static use, the other its execution.
        if let Some(reached) = cx.reached_by(inst, filter)
            && (mode == M::MaximallyReconvergesKHR || cx.can_execute(inst))
        {
            report!(cx, REPACK, inst, "{inst} can regroup invocations, but {reached} has {mode}")
                .vuid(vuid)
                .call_path(reached);
        }
    }
}
