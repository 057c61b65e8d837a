//! Execution modes and stages that need a feature or stay within a limit.

use ExecutionMode as M;
use ExecutionModels as S;

use crate::prelude::*;

rules! {
    error FEATURE = "device/mode-feature", "Vulkan, Runtime SPIR-V Validation",
        "An execution mode or a stage that depends on a feature is used only on a device that has it.",
        vuids [2091, 2092, 6326, 6327, 6379, 6434, 6767, 6768, 6769, 6770, 6771, 6772, 6773, 10153, 10698, 10699];
    error LIMIT = "device/mode-limit", "Vulkan, Runtime SPIR-V Validation and VkPipelineShaderStageCreateInfo",
        "Patch sizes, geometry and mesh output counts, geometry invocations and tile shading rates are within the \
         device's limits.", vuids [713, 714, 715, 7113, 7114, 7115, 7116, 10702, 10703];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::has_vulkan_device, module: &[check_entry_points], ..Topic::of(RULES) };

const EARLY_AND_LATE: &str = "shaderEarlyAndLateFragmentTests";
const TASK_AND_MESH: S = S::TASK.union(S::MESH);

const FEATURES: &[(M, S, &str, u32)] = &[
    (M::LocalSizeId, S::all(), "maintenance4", 6434),
    (M::SubgroupUniformControlFlowKHR, S::all(), "shaderSubgroupUniformControlFlow", 6379),
    (M::EarlyAndLateFragmentTestsAMD, S::all(), EARLY_AND_LATE, 6767),
    (M::StencilRefUnchangedFrontAMD, S::all(), EARLY_AND_LATE, 6768),
    (M::StencilRefUnchangedBackAMD, S::all(), EARLY_AND_LATE, 6769),
    (M::StencilRefGreaterFrontAMD, S::all(), EARLY_AND_LATE, 6770),
    (M::StencilRefGreaterBackAMD, S::all(), EARLY_AND_LATE, 6771),
    (M::StencilRefLessFrontAMD, S::all(), EARLY_AND_LATE, 6772),
    (M::StencilRefLessBackAMD, S::all(), EARLY_AND_LATE, 6773),
    (M::DerivativeGroupQuadsKHR, TASK_AND_MESH, "meshAndTaskShaderDerivatives", 10153),
    (M::DerivativeGroupLinearKHR, TASK_AND_MESH, "meshAndTaskShaderDerivatives", 10153),
    (M::MaximallyReconvergesKHR, S::all(), "shaderMaximalReconvergence", 0),
];

/// What only a device with `VK_KHR_portability_subset` can lack.
const PORTABILITY: &[(M, &str, u32)] =
    &[(M::Isolines, "tessellationIsolines", 6326), (M::PointMode, "tessellationPointMode", 6327)];

/// A mode, its stages, the parameter that is limited, the limit and the VUID.
const LIMITS: &[(M, S, usize, &str, u32)] = &[
    (M::OutputVertices, S::TESSELLATION, 0, "maxTessellationPatchSize", 713),
    (M::OutputVertices, S::GEOMETRY, 0, "maxGeometryOutputVertices", 714),
    (M::Invocations, S::GEOMETRY, 0, "maxGeometryShaderInvocations", 715),
    (M::OutputVertices, S::MESH_NV, 0, "maxMeshOutputVerticesNV", 7113),
    (M::OutputPrimitivesEXT, S::MESH_NV, 0, "maxMeshOutputPrimitivesNV", 7114),
    (M::OutputVertices, S::MESH_EXT, 0, "maxMeshOutputVertices", 7115),
    (M::OutputPrimitivesEXT, S::MESH_EXT, 0, "maxMeshOutputPrimitives", 7116),
    (M::TileShadingRateQCOM, S::COMPUTE, 0, "maxTileShadingRate[0]", 10702),
    (M::TileShadingRateQCOM, S::COMPUTE, 1, "maxTileShadingRate[1]", 10703),
];

/// Stages that need a feature in a module with a capability.
const STAGE_FEATURES: &[(Capability, S, &str, u32)] = &[
    (Capability::TileShadingQCOM, S::COMPUTE, "tileShading", 10698),
    (Capability::TileShadingQCOM, S::FRAGMENT, "tileShadingFragmentStage", 10699),
    (Capability::Shader, S::TASK, "taskShader", 2092),
    (Capability::Shader, S::MESH, "meshShader", 2091),
];

fn check_entry_points(cx: &Cx<'_>) {
    for entry in cx.distinct_entry_points() {
        let stage = entry.stage();
        entry.modes().for_each(|mode| check_mode(cx, entry, mode));
        for (_, _, feature, vuid) in STAGE_FEATURES.iter().filter(|row| cx.has(row.0) && row.1.intersects(stage)) {
            cx.need(&FEATURE, entry, &[feature], entry).vuid(*vuid);
        }
    }
}

fn check_mode(cx: &Cx<'_>, entry: EntryPoint<'_>, mode: Mode<'_>) {
    let (kind, stage) = (mode.kind, entry.stage());
    let what = format_args!("the execution mode {kind} of {entry}");
    for (.., feature, vuid) in FEATURES.iter().filter(|row| row.0 == kind && row.1.intersects(stage)) {
        cx.need(&FEATURE, mode, &[feature], what).vuid(*vuid);
    }
    if kind == M::SubgroupUniformControlFlowKHR {
        cx.need_stages(&FEATURE, 6379, mode, "subgroupSupportedStages", stage, kind);
    }
    for (_, feature, vuid) in
        PORTABILITY.iter().filter(|row| row.0 == kind && cx.device_has("VK_KHR_portability_subset"))
    {
        cx.need(&FEATURE, mode, &[feature], what).vuid(*vuid);
    }
    for &(.., index, limit, vuid) in LIMITS.iter().filter(|row| row.0 == kind && row.1.intersects(stage)) {
        let value = mode.parameter(index);
        cx.need_limit(&LIMIT, mode, limit, value, format_args!("{entry} has {kind} {value}")).vuid(vuid).arg(index);
    }
}
