//! Limits on a stage's inputs and outputs.

use spvcheck_module::layout::align;

use super::interface_totals::{ARRAYS, Totals, packed_components};
use crate::prelude::*;

rules! {
    error LOCATIONS = "device/interface-locations", "Vulkan, Runtime SPIR-V Validation",
        "Inputs and outputs stay within the locations that the device has for the stage. In vertex, \
         geometry and fragment shaders the built-ins count too.", vuids [6272];
    error BUILT_IN_ARRAY = "device/built-in-array-size", "Vulkan, VkPipelineShaderStageCreateInfo",
        "The arrays of clip distances, cull distances and sample mask words are within the device's limits.",
        vuids [708, 709, 710, 711];
    error BUILT_IN = "device/built-in-feature", "Vulkan, Built-In Variables",
        "FullyCoveredEXT beside PostDepthCoverage, and PrimitiveShadingRateKHR in a mesh shader, each need a feature.",
        vuids [4235, 12275];
    error TOTAL = "device/output-components", "Vulkan, Limits",
        "The outputs of a patch, and of all the vertices that a geometry shader can emit, are within the device's \
         totals.";
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::has_vulkan_device, module: &[check_interfaces], ..Topic::of(RULES) };

/// Each stage's limit on inputs and on outputs. One that ends in "Components" counts four for each location.
const LIMITS: &[(ExecutionModels, &str, &str)] = &[
    (ExecutionModels::VERTEX, "maxVertexInputAttributes", "maxVertexOutputComponents"),
    (
        ExecutionModels::TESS_CONTROL,
        "maxTessellationControlPerVertexInputComponents",
        "maxTessellationControlPerVertexOutputComponents",
    ),
    (
        ExecutionModels::TESS_EVAL,
        "maxTessellationEvaluationInputComponents",
        "maxTessellationEvaluationOutputComponents",
    ),
    (ExecutionModels::GEOMETRY, "maxGeometryInputComponents", "maxGeometryOutputComponents"),
    (ExecutionModels::FRAGMENT, "maxFragmentInputComponents", "maxFragmentOutputAttachments"),
    (ExecutionModels::MESH_EXT, "", "maxMeshOutputComponents"),
    (ExecutionModels::MESH_NV, "", "maxFragmentInputComponents"),
];

fn check_interfaces(cx: &Cx<'_>) {
    for entry in cx.entry_points() {
        let Some((_, inputs, outputs)) = LIMITS.iter().find(|row| row.0 == entry.stage()) else { continue };
        let variables: Vec<_> = cx.inputs_outputs(entry).map(|it| (it, Totals::of(cx, it))).collect();
        if let Some((variable, _)) = variables.iter().find(|(_, totals)| totals.has_optional_built_in) {
            check_optional_built_in(cx, entry, variable.inst);
        }
        for (is_input, limit) in [(true, inputs), (false, outputs)] {
            let side: Vec<_> =
                variables.iter().filter(|(variable, _)| variable.is_input() == is_input).copied().collect();
            check_locations(cx, entry, &side, limit);
            check_built_in_arrays(cx, entry, &side);
            if !is_input {
                check_totals(cx, entry, &side);
            }
        }
    }
}

/// Each of the two built-ins is for other stages than the other.
fn check_optional_built_in(cx: &Cx<'_>, entry: EntryPoint<'_>, variable: Inst<'_>) {
    static POST_DEPTH: EntryFilter = EntryFilter(|_, entry| entry.has_mode(ExecutionMode::PostDepthCoverage));
    let has_post_depth = || cx.reached_by(cx.def(entry.function_id()), &POST_DEPTH).is_some();
    let (feature, vuid, what) = match entry.stage() {
        ExecutionModels::MESH_EXT => {
            ("primitiveFragmentShadingRateMeshShader", 12275, "PrimitiveShadingRateKHR in a mesh shader")
        }
        ExecutionModels::FRAGMENT if has_post_depth() => {
            ("conservativeRasterizationPostDepthCoverage", 4235, "FullyCoveredEXT beside PostDepthCoverage")
        }
        _ => return,
    };
    cx.need(&BUILT_IN, variable, &[feature], what).vuid(vuid);
}

fn sum(parts: impl Iterator<Item = u64>) -> u64 {
    parts.fold(0, u64::saturating_add)
}

fn check_locations(cx: &Cx<'_>, entry: EntryPoint<'_>, side: &[(InterfaceVariable<'_>, Totals)], limit: &str) {
    let Some((variable, totals)) = side.iter().max_by_key(|(_, totals)| totals.component_end) else { return };
    let end = totals.location_end();
    if end == 0 || limit.is_empty() {
        return;
    }
    let (direction, last) = (if variable.is_input() { "inputs" } else { "outputs" }, end - 1);
    // The specification does not say how many components a built-in takes. These are the stages where the layers count.
    let counted = side.iter().filter(|_| {
        (ExecutionModels::VERTEX | ExecutionModels::GEOMETRY | ExecutionModels::FRAGMENT).contains(entry.stage())
    });
    let built_ins = sum(counted.map(|(_, totals)| totals.built_in_components));
    let (whole, with_built_ins) = (end.saturating_mul(4), totals.component_end.saturating_add(built_ins));
    let (count, unit, beside) = match limit.ends_with("Components") {
        true if with_built_ins > whole => (with_built_ins, "component", " with the built-ins"),
        true => (whole, "component", ""),
        false => (end, "location", ""),
    };
    let what =
        format_args!("the {direction} of {entry} reach location {last}, which takes {}{beside}", Count(count, unit));
    cx.need_limit(&LOCATIONS, variable.inst, limit, count, what);
}

/// Of the built-ins only Position is counted, as compilers declare others that are never written.
fn check_totals(cx: &Cx<'_>, entry: EntryPoint<'_>, outputs: &[(InterfaceVariable<'_>, Totals)]) {
    let limit = match entry.stage() {
        ExecutionModels::TESS_CONTROL => "maxTessellationControlTotalOutputComponents",
        ExecutionModels::GEOMETRY => "maxGeometryTotalOutputComponents",
        _ => return,
    };
    let components = |(variable, totals): &(InterfaceVariable<'_>, Totals)| match variable.is_built_in() {
        true => 4 * u64::from(totals.has_position),
        false => packed_components(cx, if totals.is_per_patch { variable.ty } else { variable.element_type() }),
    };
    let per_patch = sum(outputs.iter().filter(|(_, totals)| totals.is_per_patch).map(components));
    // An emitted vertex belongs to one stream.
    let mut streams = HashMap::<u32, u64>::default();
    for output in outputs.iter().filter(|(_, totals)| !totals.is_per_patch) {
        let total = streams.entry(output.1.stream.unwrap_or(0)).or_default();
        *total = total.saturating_add(components(output));
    }
    let per_vertex = streams.into_values().max().unwrap_or(0);
    if per_patch != 0 {
        let what = format_args!("{entry} has {} of output for each patch", Count(per_patch, "component"));
        cx.need_limit(&TOTAL, entry, "maxTessellationControlPerPatchOutputComponents", per_patch, what);
    }
    if let Some(mode) = entry.mode(ExecutionMode::OutputVertices).filter(|_| per_vertex != 0) {
        let vertices = mode.parameter(0);
        let total = per_vertex.saturating_mul(vertices.into()).saturating_add(per_patch);
        let what =
            format_args!("{entry} outputs {total} components in all, {per_vertex} for each of {vertices} vertices");
        cx.need_limit(&TOTAL, mode, limit, total, what).arg(0);
    }
}

fn check_built_in_arrays(cx: &Cx<'_>, entry: EntryPoint<'_>, side: &[(InterfaceVariable<'_>, Totals)]) {
    let lengths = [0, 1, 2].map(|index| side.iter().map(|(_, totals)| totals.arrays[index]).max().unwrap_or(0));
    let mut fits = true;
    let limits = [("maxClipDistances", 708), ("maxCullDistances", 709), ("maxSampleMaskWords", 711)];
    for ((built_in, (limit, vuid)), length) in ARRAYS.into_iter().zip(limits).zip(lengths) {
        // Compilers declare the distances of gl_PerVertex, with one element, whether they are used or not.
        if length > 1 {
            let what = format_args!("{built_in} of {entry} has {length} elements");
            fits &= !cx.need_limit(&BUILT_IN_ARRAY, entry, limit, length, what).vuid(vuid).is_recorded();
        }
    }
    if fits && cx.has(Capability::ClipDistance) && cx.has(Capability::CullDistance) && !lengths[..2].contains(&0) {
        let sum = lengths[0].saturating_add(lengths[1]);
        let what = format_args!("{entry} has {sum} clip and cull distances");
        cx.need_limit(&BUILT_IN_ARRAY, entry, "maxCombinedClipAndCullDistances", sum, what).vuid(710);
    }
}

/// The memory that a mesh shader's own outputs take for one view.
pub(super) fn mesh_output_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>) -> u64 {
    // Keyed by first location, since variables can share a location.
    let mut spans = HashMap::<(bool, u64), u64>::default();
    for variable in cx.inputs_outputs(entry).filter(|it| !it.is_input()) {
        let (totals, count) = (Totals::of(cx, variable), cx.footprint(variable.element_type()).locations);
        if totals.location_end() != 0 {
            spans.insert((totals.is_per_primitive, totals.location_end().saturating_sub(count)), count);
        }
    }
    let kinds = [
        (false, ExecutionMode::OutputVertices, "meshOutputPerVertexGranularity"),
        (true, ExecutionMode::OutputPrimitivesEXT, "meshOutputPerPrimitiveGranularity"),
    ];
    kinds.into_iter().fold(0, |sum, (is_per_primitive, mode, granularity)| {
        let of_kind = spans.iter().filter(|(key, _)| key.0 == is_per_primitive);
        let locations = of_kind.fold(0, |sum, (_, count)| count.saturating_add(sum));
        let count = entry.mode(mode).map_or(0, |mode| mode.parameter(0));
        let allocated = align(count.into(), cx.device_limit(granularity).unwrap_or(1).unsigned_abs());
        locations.saturating_mul(16).saturating_mul(allocated).saturating_add(sum)
    })
}
