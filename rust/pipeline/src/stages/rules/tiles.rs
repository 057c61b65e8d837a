//! Stages that use tile shading, against the render pass in which they run.

use super::prelude::*;
use crate::stages::description::Flag;

rules! {
    error PASS = "pipeline/tile-shading", "Vulkan, Runtime SPIR-V Validation",
        "A stage with the TileShadingQCOM capability runs in a tile shading render pass, and a compute stage only where \
         execution is per tile.", vuids [10700, 10701];
    error RATE = "pipeline/tile-shading-rate", "Vulkan, Runtime SPIR-V Validation",
        "The z of a compute stage's TileShadingRateQCOM divides the depth of a tile.", vuids [10704, 10705];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    for shader in cx.shaders.iter().filter(|shader| shader.model.has(Capability::TileShadingQCOM)) {
        let needed = [(Flag::TileShading, 10700), (Flag::PerTileExecution, 10701)];
        let needed = &needed[..if shader.stage == Stage::Compute { 2 } else { 1 }];
        if let Some((flag, vuid)) = needed.iter().find(|(flag, _)| cx.description.flag(*flag) == Some(false)) {
            report!(cx, PASS, shader, "{shader} has the TileShadingQCOM capability, which needs the flag {flag}")
                .vuid(*vuid);
        }
        if let Some(depth) = cx.description.tile_depth
            && let Some(mode) = shader.entry.mode(ExecutionMode::TileShadingRateQCOM)
            && let rate @ 1.. = mode.inst.arg(4)
            && depth % rate != 0
        {
            let site = shader.at(mode.inst).word(5);
            report!(cx, RATE, site, "the tile shading rate is {rate} in z, which does not divide the depth {depth}")
                .vuid(if rate > depth { 10704 } else { 10705 });
        }
    }
}
