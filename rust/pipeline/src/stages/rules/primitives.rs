//! The kind of primitive that goes from the input assembler through the stages, and the size of points.

use spvcheck_grammar::ExecutionMode as M;

use super::prelude::*;
use super::tessellation::SUBDIVISIONS;
use crate::stages::description::Topology;

rules! {
    error PATCHES = "pipeline/patch-topology", "Vulkan VkGraphicsPipelineCreateInfo",
        "The topology is a patch list if and only if there are tessellation stages.", vuids [8888, 8889];
    error INPUT = "pipeline/geometry-input", "Vulkan, Geometry Shader Input Primitives",
        "A geometry stage takes the points, lines or triangles that tessellation or the topology gives it.", vuids [738, 739];
    warning ADJACENCY = "pipeline/geometry-adjacency", "Vulkan, Geometry Shader Input Primitives",
        "A geometry stage takes primitives with adjacency if and only if the topology has it.", vuids [738, 739],
        evidence Evidence::LAYERS;
    error UNSIZED = "pipeline/point-size-missing", "Vulkan VkGraphicsPipelineCreateInfo",
        "Without the maintenance5 feature, the last stage before points are rasterized writes PointSize. For a tessellation \
         or geometry stage that holds only with the shaderTessellationAndGeometryPointSize feature.", vuids [7723, 8773, 8776];
    error SIZED = "pipeline/point-size-forbidden", "Vulkan VkGraphicsPipelineCreateInfo",
        "Without the shaderTessellationAndGeometryPointSize feature, a tessellation or geometry stage that makes points \
         does not write PointSize.", vuids [7724, 7726];
}

const POINT_SIZE_FEATURE: &str = "shaderTessellationAndGeometryPointSize";

/// The input modes of a geometry shader: each one's shape, and whether it has adjacency.
const INPUTS: [(M, &str, bool); 5] = [
    (M::InputPoints, "points", false),
    (M::InputLines, "lines", false),
    (M::InputLinesAdjacency, "lines", true),
    (M::Triangles, "triangles", false),
    (M::InputTrianglesAdjacency, "triangles", true),
];

pub(super) fn check(cx: &Pipeline<'_>) {
    check_patches(cx);
    if let Some(geometry) = cx.only(Stage::Geometry) {
        check_geometry_input(cx, geometry);
    }
    if let Some(last) = cx.last_before_fragment() {
        check_point_size(cx, last);
    }
}

fn tessellation<'m>(cx: &Pipeline<'m>) -> impl Iterator<Item = &'m Shader<'m>> {
    cx.all(Stage::TessEvaluation).iter().chain(cx.all(Stage::TessControl))
}

fn check_patches(cx: &Pipeline<'_>) {
    let Some((topology, vertex)) = cx.description.topology.zip(cx.only(Stage::Vertex)) else { return };
    match (tessellation(cx).last(), topology == Topology::PatchList) {
        (Some(first), false) => {
            report!(cx, PATCHES, first, "{first} takes patches, but the topology is {topology}").vuid(8888)
        }
        (None, true) => {
            report!(cx, PATCHES, vertex, "the topology is {topology}, but no tessellation stage follows {vertex}")
                .vuid(8889)
        }
        _ => return,
    };
}

fn input_mode(topology: Topology) -> Option<M> {
    use Topology as T;
    match topology {
        T::PointList => Some(M::InputPoints),
        T::LineList | T::LineStrip => Some(M::InputLines),
        T::LineListWithAdjacency | T::LineStripWithAdjacency => Some(M::InputLinesAdjacency),
        T::TriangleList | T::TriangleStrip | T::TriangleFan => Some(M::Triangles),
        T::TriangleListWithAdjacency | T::TriangleStripWithAdjacency => Some(M::InputTrianglesAdjacency),
        T::PatchList => None,
    }
}

/// The input mode that suits what the tessellator makes, and the mode that decides it.
fn tessellated(cx: &Pipeline<'_>) -> Option<(M, Site)> {
    let stated = |modes| tessellation(cx).find_map(|shader| shader.mode(modes));
    match stated(&[M::PointMode]).or_else(|| stated(SUBDIVISIONS))? {
        (M::PointMode, site) => Some((M::InputPoints, site)),
        (M::Isolines, site) => Some((M::InputLines, site)),
        (_, site) => Some((M::Triangles, site)),
    }
}

fn check_geometry_input(cx: &Pipeline<'_>, geometry: &Shader<'_>) {
    let Some((taken, site)) = geometry.mode(&INPUTS.map(|(mode, ..)| mode)) else { return };
    let topology = cx.description.topology.filter(|_| tessellation(cx).next().is_none());
    let by_topology = || Some((input_mode(topology?)?, Site::NOWHERE));
    let Some((given, cause)) = tessellated(cx).or_else(by_topology).filter(|(given, _)| *given != taken) else {
        return;
    };
    let [(our_shape, ours), (their_shape, theirs)] = &[taken, given].map(|mode| {
        let (_, shape, is_adjacent) = INPUTS.into_iter().find(|(known, ..)| *known == mode).unwrap_or(INPUTS[0]);
        (shape, format!("{shape}{}", if is_adjacent { " with adjacency" } else { "" }))
    });
    let source = topology.map_or("tessellation".to_owned(), |topology| format!("the topology {topology}"));
    let rule = if our_shape == their_shape { &ADJACENCY } else { &INPUT };
    report!(cx, *rule, site, "{geometry} takes {ours}, but {source} makes {theirs}")
        .vuid(if topology.is_some() { 738 } else { 739 })
        .related(cause, format_args!("this mode makes {theirs}"));
}

/// A module that declares one of the feature's capabilities is believed to have it.
fn has_point_size_feature(cx: &Pipeline<'_>) -> Option<bool> {
    let declares =
        |shader: &Shader<'_>| shader.model.has_any(&[Capability::TessellationPointSize, Capability::GeometryPointSize]);
    cx.feature(POINT_SIZE_FEATURE).or(cx.shaders.iter().any(declares).then_some(true))
}

fn check_point_size(cx: &Pipeline<'_>, last: &Shader<'_>) {
    let (cause, missing_vuid, forbidden_vuid) = match last.stage {
        Stage::Vertex if cx.description.topology == Some(Topology::PointList) => (Some(last.into()), 8773, 0),
        Stage::TessEvaluation => (last.mode(&[M::PointMode]).map(|(_, site)| site), 7723, 7724),
        Stage::Geometry => (last.mode(&[M::OutputPoints]).map(|(_, site)| site), 8776, 7726),
        _ => return,
    };
    let Some(cause) = cause else { return };
    let can_write = if last.stage == Stage::Vertex { Some(true) } else { has_point_size_feature(cx) };
    let emits = || last.instructions().any(|inst| matches!(inst.op, Op::EmitVertex | Op::EmitStreamVertex));
    // The layers take a read of PointSize as enough.
    let how = if can_write == Some(true) { Access::all() } else { Access::WRITE };
    match (can_write, last.access(BuiltIn::PointSize, StorageClass::Output, how)) {
        (Some(false), Some(write)) => {
            report!(cx, SIZED, write, "{last} writes PointSize, which needs the {POINT_SIZE_FEATURE} feature")
                .vuid(forbidden_vuid)
                .related(cause, "it makes points");
        }
        (Some(true), None) if !cx.is_lifted_by(&["maintenance5"]) && (last.stage != Stage::Geometry || emits()) => {
            let why = match last.stage {
                Stage::Vertex => "the topology is point_list".to_owned(),
                _ => format!("it makes points and {POINT_SIZE_FEATURE} is enabled"),
            };
            report!(cx, UNSIZED, cause, "{last} never writes PointSize, though {why}")
                .vuid(missing_vuid)
                .help("write it (`gl_PointSize` in GLSL), or enable the maintenance5 feature, which makes it 1.0");
        }
        _ => {}
    }
}
