//! Limits on a stage's inputs and outputs.

use foldhash::HashMap;
use spvcheck_module::interface::Port;
use spvcheck_module::layout::{LayoutRule, align};

use super::has_vulkan_device;
use crate::rules::prelude::*;

rules! {
    warning LOCATIONS = "device/interface-locations", "Vulkan, Runtime SPIR-V Validation",
        "Inputs and outputs stay within the locations that the device has for the stage.", vuids [6272];
    warning BUILT_IN_ARRAY = "device/built-in-array-size", "Vulkan, VkPipelineShaderStageCreateInfo",
        "The arrays of clip distances, cull distances and sample mask words are within the device's limits.";
    warning BUILT_IN = "device/built-in-feature", "Vulkan, Built-In Variables",
        "FullyCoveredEXT beside PostDepthCoverage, and PrimitiveShadingRateKHR in a mesh shader, each need a feature.",
        vuids [4235, 12275];
    warning FEEDBACK = "device/transform-feedback", "Vulkan, Runtime SPIR-V Validation",
        "Transform feedback stays within the device's streams, buffers, strides and data sizes.",
        vuids [6308, 6309, 6310, 6311, 6312, 6313];
}

pub(super) static TOPIC: Topic = Topic {
    applies: has_vulkan_device,
    handlers: &[(&[Op::EmitStreamVertex, Op::EndStreamPrimitive], check_emitted_stream)],
    module: &[check_interfaces, check_feedback_decorations],
    ..Topic::of(RULES)
};

/// Each stage's limit on inputs and on outputs. One that ends in "Components" counts four for each location.
const LIMITS: &[(Stages, &str, &str)] = &[
    (Stages::VERTEX, "maxVertexInputAttributes", "maxVertexOutputComponents"),
    (
        Stages::TESS_CONTROL,
        "maxTessellationControlPerVertexInputComponents",
        "maxTessellationControlPerVertexOutputComponents",
    ),
    (Stages::TESS_EVAL, "maxTessellationEvaluationInputComponents", "maxTessellationEvaluationOutputComponents"),
    (Stages::GEOMETRY, "maxGeometryInputComponents", "maxGeometryOutputComponents"),
    (Stages::FRAGMENT, "maxFragmentInputComponents", "maxFragmentOutputAttachments"),
    (Stages::MESH_EXT, "", "maxMeshOutputComponents"),
    (Stages::MESH_NV, "", "maxFragmentInputComponents"),
];

/// What the decorations of a struct's members say, gathered once however many variables have the type.
#[derive(Clone, Copy, Default)]
struct Members {
    /// Past the last location that a member's own Location leads to.
    location_end: u64,
    /// Past the last byte that a member's Offset leads to.
    captured_end: u64,
    buffer: Option<u32>,
    stream: Option<u32>,
    is_per_primitive: bool,
    /// The lengths of ClipDistance, CullDistance and SampleMask.
    arrays: [u64; 3],
    /// Whether it has FullyCoveredEXT or PrimitiveShadingRateKHR.
    has_optional_built_in: bool,
}

const ARRAYS: [(BuiltIn, &str); 3] = [
    (BuiltIn::ClipDistance, "maxClipDistances"),
    (BuiltIn::CullDistance, "maxCullDistances"),
    (BuiltIn::SampleMask, "maxSampleMaskWords"),
];

impl Members {
    fn add(mut self, cx: &Cx<'_>, ty: Ty<'_>, decorations: Decorations<'_>) -> Self {
        if let Some(start) = decorations.value(Decoration::Location) {
            self.location_end = self.location_end.max(cx.footprint(ty).locations.saturating_add(start.into()));
        }
        if let Some(start) = decorations.value(Decoration::Offset) {
            let bytes = cx.extent(ty, LayoutRule::TransformFeedback).padded_size;
            self.captured_end = self.captured_end.max(bytes.saturating_add(start.into()));
        }
        self.buffer = self.buffer.or(decorations.value(Decoration::XfbBuffer));
        self.stream = self.stream.or(decorations.value(Decoration::Stream));
        let built_in = decorations.value(Decoration::BuiltIn).map(BuiltIn);
        self.has_optional_built_in |=
            matches!(built_in, Some(BuiltIn::FullyCoveredEXT | BuiltIn::PrimitiveShadingRateKHR));
        self.is_per_primitive |= decorations.has(Decoration::PerPrimitiveEXT);
        if let Some(index) = ARRAYS.iter().position(|(kind, _)| built_in == Some(*kind)) {
            self.arrays[index] = cx.length_or_one(ty);
        }
        self
    }

    /// Those of a port's type, with the port's own decorations.
    fn of(cx: &Cx<'_>, port: Port<'_>) -> Self {
        let by_type = cx.memo(|| -> Vec<Self> {
            let gather = |ty: Ty<'_>| {
                let add = |all: Self, (index, member)| all.add(cx, member, ty.member_decorations(index));
                ty.members().enumerate().fold(Self::default(), add)
            };
            std::iter::once(Self::default()).chain(cx.types().map(gather)).collect()
        });
        by_type[port.ty.without_arrays().index()].add(cx, port.element_type(), port.decorations)
    }
}

fn check_interfaces(cx: &Cx<'_>) {
    for entry in cx.entry_points() {
        let Some((_, inputs, outputs)) = LIMITS.iter().find(|row| row.0 == entry.stage()) else { continue };
        let ports: Vec<_> = cx.ports(entry).map(|port| (port, Members::of(cx, port))).collect();
        if let Some((port, _)) = ports.iter().find(|(_, members)| members.has_optional_built_in) {
            check_optional_built_in(cx, entry, port.inst);
        }
        for (is_input, limit) in [(true, inputs), (false, outputs)] {
            let side: Vec<_> = ports.iter().filter(|(port, _)| port.is_input() == is_input).copied().collect();
            check_locations(cx, entry, &side, limit);
            check_built_in_arrays(cx, entry, &side);
            if !is_input {
                check_captured_bytes(cx, entry, &side);
            }
        }
    }
}

/// Each of the two built-ins is for other stages than the other.
fn check_optional_built_in(cx: &Cx<'_>, entry: EntryPoint<'_>, variable: Inst<'_>) {
    static POST_DEPTH: EntryFilter = EntryFilter(|_, entry| entry.has_mode(ExecutionMode::PostDepthCoverage));
    let has_post_depth = || cx.reached_by(cx.def(entry.function_id()), &POST_DEPTH).is_some();
    let (feature, vuid, what) = match entry.stage() {
        Stages::MESH_EXT => {
            ("primitiveFragmentShadingRateMeshShader", 12275, "PrimitiveShadingRateKHR in a mesh shader")
        }
        Stages::FRAGMENT if has_post_depth() => {
            ("conservativeRasterizationPostDepthCoverage", 4235, "FullyCoveredEXT beside PostDepthCoverage")
        }
        _ => return,
    };
    cx.need(&BUILT_IN, variable, &[feature], what).vuid(vuid);
}

fn check_locations(cx: &Cx<'_>, entry: EntryPoint<'_>, side: &[(Port<'_>, Members)], limit: &str) {
    let Some((port, members)) = side.iter().max_by_key(|(_, members)| members.location_end) else { return };
    let end = members.location_end;
    if end != 0 && !limit.is_empty() {
        let (direction, last) = (if port.is_input() { "inputs" } else { "outputs" }, end - 1);
        let (count, unit) =
            if limit.ends_with("Components") { (end.saturating_mul(4), "component") } else { (end, "location") };
        let what = format_args!("the {direction} of {entry} reach location {last}, which takes {}", Count(count, unit));
        cx.need_limit(&LOCATIONS, port.inst, limit, count, what);
    }
}

fn check_built_in_arrays(cx: &Cx<'_>, entry: EntryPoint<'_>, side: &[(Port<'_>, Members)]) {
    let lengths = [0, 1, 2].map(|index| side.iter().map(|(_, members)| members.arrays[index]).max().unwrap_or(0));
    let mut fits = true;
    for ((built_in, limit), length) in ARRAYS.into_iter().zip(lengths).filter(|(_, length)| *length != 0) {
        // Compilers declare the distances of gl_PerVertex, with one element, whether they are used or not.
        if length > 1 {
            let what = format_args!("{built_in} of {entry} has {length} elements");
            fits &= !cx.need_limit(&BUILT_IN_ARRAY, entry, limit, length, what).is_recorded();
        }
    }
    if fits && cx.has(Capability::ClipDistance) && cx.has(Capability::CullDistance) && !lengths[..2].contains(&0) {
        let sum = lengths[0].saturating_add(lengths[1]);
        let what = format_args!("{entry} has {sum} clip and cull distances");
        cx.need_limit(&BUILT_IN_ARRAY, entry, "maxCombinedClipAndCullDistances", sum, what);
    }
}

fn check_captured_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>, outputs: &[(Port<'_>, Members)]) {
    let mut buffers = std::collections::BTreeMap::<(u32, u32), u64>::new();
    let mut fits = true;
    for (port, members) in outputs.iter().filter(|(_, members)| members.captured_end != 0) {
        let Some(buffer) = members.buffer else { continue };
        let end = members.captured_end;
        let what = format_args!("{entry} captures {} of each vertex in buffer {buffer}", Count(end, "byte"));
        fits &= !cx
            .need_limit(&FEEDBACK, port.inst, "maxTransformFeedbackBufferDataSize", end, what)
            .vuid(6308)
            .is_recorded();
        let size = buffers.entry((members.stream.unwrap_or(0), buffer)).or_default();
        *size = end.max(*size);
    }
    let buffers: Vec<_> = buffers.into_iter().filter(|_| fits).collect();
    for in_stream in buffers.chunk_by(|a, b| a.0.0 == b.0.0) {
        let (stream, sum) = (in_stream[0].0.0, in_stream.iter().fold(0, |sum, (_, size)| size.saturating_add(sum)));
        let what = format_args!("{entry} captures {} of each vertex in stream {stream}", Count(sum, "byte"));
        cx.need_limit(&FEEDBACK, entry, "maxTransformFeedbackStreamDataSize", sum, what).vuid(6309);
    }
}

fn check_feedback_decorations(cx: &Cx<'_>) {
    for decorated in cx.all_decorations() {
        let (kind, value) = (decorated.kind, u64::from(decorated.value()));
        let (limit, needed, vuid) = match kind {
            Decoration::Stream => ("maxTransformFeedbackStreams", value + 1, 6312),
            Decoration::XfbBuffer => ("maxTransformFeedbackBuffers", value + 1, 0),
            Decoration::XfbStride => ("maxTransformFeedbackBufferDataStride", value, 6313),
            _ => continue,
        };
        cx.need_limit(&FEEDBACK, decorated, limit, needed, format_args!("an output has {kind} {value}"))
            .vuid(vuid)
            .arg(0);
    }
}

/// For each entry point, the first stream that it was seen to emit to.
#[derive(Default)]
struct FirstStreams(std::cell::RefCell<HashMap<usize, u64>>);

fn check_emitted_stream(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    static NOT_POINTS: EntryFilter =
        EntryFilter(|_, entry| entry.stage() == Stages::GEOMETRY && !entry.has_mode(ExecutionMode::OutputPoints));
    let Some(stream) = cx.default_value(inst.id(0)) else { return Ok(()) };
    let what = format_args!("{inst} uses stream {stream}");
    cx.need_limit(&FEEDBACK, inst, "maxTransformFeedbackStreams", stream.saturating_add(1), what).vuid(6310).arg(0);
    if let Some(reached) = cx.reached_by(inst, &NOT_POINTS).filter(|_| inst.op == Op::EmitStreamVertex) {
        let first = *cx.memo(FirstStreams::default).0.borrow_mut().entry(reached.entry.index).or_insert(stream);
        if first != stream {
            let what = "emitting lines or triangles to several streams";
            cx.need(&FEEDBACK, inst, &["transformFeedbackStreamsLinesTriangles"], what).vuid(6311);
        }
    }
    Ok(())
}

/// The memory that a mesh shader's own outputs take for one view.
pub(super) fn mesh_output_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>) -> u64 {
    // Keyed by first location, since variables can share a location.
    let mut spans = HashMap::<(bool, u64), u64>::default();
    for port in cx.ports(entry).filter(|port| !port.is_input()) {
        let (members, count) = (Members::of(cx, port), cx.footprint(port.element_type()).locations);
        if members.location_end != 0 {
            spans.insert((members.is_per_primitive, members.location_end.saturating_sub(count)), count);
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
