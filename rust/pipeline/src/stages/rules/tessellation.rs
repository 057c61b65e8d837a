//! Execution modes that either tessellation stage can give.

use spvcheck_grammar::ExecutionMode as M;
use spvcheck_module::wording::OneOf;

use super::prelude::*;

rules! {
    error MISSING = "pipeline/tessellation-mode-missing", "Vulkan VkGraphicsPipelineCreateInfo",
        "One of the tessellation stages gives the kind of subdivision, and one gives OutputVertices.", vuids [732, 734];
    error MISMATCH = "pipeline/tessellation-mode-mismatch", "Vulkan VkGraphicsPipelineCreateInfo",
        "Where both tessellation stages give the kind of subdivision, or OutputVertices, they agree.", vuids [733, 735];
    pedantic UNSTATED = "pipeline/tessellation-spacing-missing", "Vulkan, Tessellator",
        "One of the tessellation stages gives the spacing, and one gives the vertex order.",
        evidence Evidence::LAYERS;
    warning DISAGREEMENT = "pipeline/tessellation-spacing-mismatch", "Vulkan, Tessellator",
        "Where both tessellation stages give the spacing, or the vertex order, they agree.",
        evidence Evidence::LAYERS;
}

pub(super) const SUBDIVISIONS: &[M] = &[M::Triangles, M::Quads, M::Isolines];

/// What a group of modes says, the modes, and the VUIDs for their absence and for a difference.
type Group = (&'static str, &'static [M], Option<(u32, u32)>);

const GROUPS: [Group; 4] = [
    ("subdivision", SUBDIVISIONS, Some((732, 733))),
    ("patch size", &[M::OutputVertices], Some((734, 735))),
    ("spacing", &[M::SpacingEqual, M::SpacingFractionalEven, M::SpacingFractionalOdd], None),
    ("vertex order", &[M::VertexOrderCw, M::VertexOrderCcw], None),
];

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some((control, evaluation)) = cx.only(Stage::TessControl).zip(cx.only(Stage::TessEvaluation)) else { return };
    for (what, modes, vuids) in GROUPS {
        let stated = |shader: &Shader<'_>| {
            let (mode, site) = shader.mode(modes)?;
            let count = shader.entry.mode(M::OutputVertices).filter(|_| mode == M::OutputVertices);
            Some((count.map_or(mode.to_string(), |count| count.parameter(0).to_string()), site))
        };
        let (missing, mismatch) = if vuids.is_some() { (&MISSING, &MISMATCH) } else { (&UNSTATED, &DISAGREEMENT) };
        let (absence, difference) = vuids.unwrap_or_default();
        match (stated(control), stated(evaluation)) {
            (None, None) => {
                report!(
                    cx,
                    *missing,
                    evaluation,
                    "neither tessellation stage gives the {what}: one needs the execution mode {}",
                    OneOf(modes)
                )
                .vuid(absence)
                .related(control, control);
            }
            (Some((ref theirs, other)), Some((ref ours, site))) if ours != theirs => {
                report!(cx, *mismatch, site, "the {what} is {ours} in {evaluation}, but {theirs} in {control}")
                    .vuid(difference)
                    .related(other, format_args!("{control} gives {theirs}"));
            }
            _ => {}
        }
    }
}
