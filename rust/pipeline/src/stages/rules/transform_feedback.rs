//! Which stage can capture its outputs.

use super::prelude::*;

rules! {
    error STAGE = "pipeline/xfb-stage", "Vulkan VkGraphicsPipelineCreateInfo",
        "Only the last stage before rasterization has the Xfb execution mode, and none does beside a mesh stage.",
        vuids [2318, 2322];
    error STREAMS = "pipeline/geometry-streams", "Vulkan VkGraphicsPipelineCreateInfo",
        "A geometry stage with the GeometryStreams capability needs the geometryStreams feature.", vuids [2321];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(last) = cx.last_before_fragment() else { return };
    for shader in cx.shaders.iter().filter(|shader| shader.model.has(Capability::TransformFeedback)) {
        let Some((_, site)) = shader.mode(&[ExecutionMode::Xfb]) else { continue };
        if last.stage == Stage::Mesh {
            report!(cx, STAGE, site, "{shader} captures its outputs, which a pipeline with a mesh stage cannot do")
                .vuid(2322);
        } else if shader.stage != last.stage {
            report!(
                cx,
                STAGE,
                site,
                "{shader} captures its outputs, which only {last} can do, as the last before rasterization"
            )
            .vuid(2318)
            .related(last, format_args!("{last} comes later"));
        }
    }
    if last.stage == Stage::Geometry
        && last.model.has(Capability::GeometryStreams)
        && cx.feature("geometryStreams") == Some(false)
    {
        report!(
            cx,
            STREAMS,
            last,
            "{last} has the GeometryStreams capability, which needs the geometryStreams feature"
        );
    }
}
