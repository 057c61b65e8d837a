//! Which stages a pipeline can have.

use super::prelude::*;
use crate::StageSet;
use crate::stages::description::Flag;
use crate::stages::pipeline::{GRAPHICS, RAY_TRACING};

rules! {
    error MISSING = "pipeline/missing-stage", "Vulkan VkGraphicsPipelineCreateInfo",
        "A graphics pipeline has a vertex or a mesh stage, and both tessellation stages or neither. A ray tracing \
         pipeline has a ray generation stage.", vuids [729, 730, 2096, 3425];
    error REPEATED = "pipeline/repeated-stage", "Vulkan VkGraphicsPipelineCreateInfo",
        "A pipeline has one shader for each stage, ray tracing stages aside.", vuids [6897];
    error MIXED = "pipeline/incompatible-stages", "Vulkan VkGraphicsPipelineCreateInfo",
        "The stages are all for graphics, for ray tracing or for compute. Task and mesh stages do not go with vertex, \
         tessellation or geometry stages, and are both EXT or both NV.", vuids [2095, 6896, 6899, 7063];
    error DISCARDED = "pipeline/rasterizer-discard", "Vulkan VkGraphicsPipelineCreateInfo",
        "A pipeline that always discards primitives before rasterization has no fragment stage.", vuids [6894];
}

const PRIMITIVE_SHADING: StageSet = StageSet::between(Stage::Vertex, Stage::Geometry);
const HOW_TO_CHOOSE: &str =
    "name the entry points that form the pipeline, as FILE:NAME or with `Stage(entry_point=...)`";

pub(super) fn check(cx: &Pipeline<'_>) {
    check_repeats(cx);
    if check_mixture(cx) {
        check_presence(cx);
    }
    if let Some(fragment) = cx.only(Stage::Fragment)
        && cx.description.flag(Flag::RasterizerDiscard) == Some(true)
    {
        report!(cx, DISCARDED, fragment, "{fragment} can never run, as rasterizer discard is enabled")
            .help("leave the stage out, or make rasterizerDiscardEnable dynamic state");
    }
}

fn check_repeats(cx: &Pipeline<'_>) {
    for same in cx.shaders.chunk_by(|a, b| a.stage == b.stage) {
        let [first, second, ..] = same else { continue };
        if !RAY_TRACING.contains(first.stage) && first.stage != Stage::Kernel {
            let (count, stage) = (same.len(), first.stage);
            let finding = report!(cx, REPEATED, second, "a pipeline takes one {stage} shader, and this has {count}")
                .vuid(if stage == Stage::Compute { 0 } else { 6897 })
                .related(first, format_args!("the first {stage} shader"));
            if first.unit.input == second.unit.input {
                finding.help(HOW_TO_CHOOSE);
            }
        }
    }
}

/// Whether the stages can go together.
fn check_mixture(cx: &Pipeline<'_>) -> bool {
    let Some(first) = cx.shaders.first() else { return true };
    let (family, vuid) = match first.stage {
        Stage::Kernel => {
            report!(cx, MIXED, first, "a kernel is no stage of a Vulkan pipeline").vuid(0);
            return false;
        }
        Stage::Compute => (StageSet::between(Stage::Compute, Stage::Compute), 0),
        stage if RAY_TRACING.contains(stage) => (RAY_TRACING, 6899),
        _ => (GRAPHICS, 6896),
    };
    let is_mesh_shading = |shader: &&Shader<'_>| matches!(shader.stage, Stage::Task | Stage::Mesh);
    let stray = cx.shaders.iter().find(|shader| !family.contains(shader.stage)).map(|shader| (shader, vuid));
    let mesh = || cx.shaders.iter().find(is_mesh_shading).filter(|_| PRIMITIVE_SHADING.contains(first.stage));
    if let Some((other, vuid)) = stray.or_else(|| Some((mesh()?, 2095))) {
        let finding = report!(cx, MIXED, other, "{other} cannot be in one pipeline with {first}")
            .vuid(vuid)
            .related(first, first);
        if first.unit.input == other.unit.input {
            finding.help(HOW_TO_CHOOSE);
        }
        return false;
    }
    if let Some((task, mesh)) = cx.only(Stage::Task).zip(cx.only(Stage::Mesh)) {
        let (ours, theirs) = (mesh.entry.model(), task.entry.model());
        if mesh.is_nv() != task.is_nv() {
            report!(cx, MIXED, mesh, "a {ours} shader cannot follow a {theirs} shader").vuid(7063).related(task, task);
        }
    }
    true
}

fn check_presence(cx: &Pipeline<'_>) {
    let Some(first) = cx.shaders.first() else { return };
    if RAY_TRACING.contains(first.stage) && first.stage != Stage::RayGeneration {
        report!(cx, MISSING, first, "{first} needs a ray-generation stage, and the pipeline has none").vuid(3425);
    }
    if GRAPHICS.contains(first.stage) && !cx.has(Stage::Vertex) && !cx.has(Stage::Mesh) {
        let needed = match first.stage {
            Stage::Task => "a mesh stage after it",
            Stage::Fragment => "a vertex or a mesh stage before it",
            _ => "a vertex stage before it",
        };
        report!(cx, MISSING, first, "{first} needs {needed}, and the pipeline has none").vuid(2096);
    }
    let pairs = [(Stage::TessControl, Stage::TessEvaluation, 729), (Stage::TessEvaluation, Stage::TessControl, 730)];
    for (present, needed, vuid) in pairs {
        if let Some(shader) = cx.all(present).first().filter(|_| !cx.has(needed)) {
            report!(cx, MISSING, shader, "{shader} needs a {needed} stage, and the pipeline has none").vuid(vuid);
        }
    }
}
