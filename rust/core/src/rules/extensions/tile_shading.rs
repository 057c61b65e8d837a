//! Tile shading (SPV_QCOM_tile_shading): its stages, its rate and its attachments.

use crate::rules::prelude::*;

rules! {
    error STAGE = "tile-shading/wrong-stage", "Vulkan, Standalone SPIR-V Validation",
        "Tile shading is for fragment and compute shaders. Only compute shaders have a rate, and only fragment shaders \
         non-coherent reads.", vuids [10686, 10687, 10688];
    error RATE = "tile-shading/rate", "SPV_QCOM_tile_shading", "The x and y rates are powers of two.";
    error LOCAL_SIZE = "tile-shading/rate-with-local-size", "Vulkan, Standalone SPIR-V Validation",
        "A tile shading rate takes the place of a workgroup size.", vuids [10692];
    error IMAGE = "tile-shading/attachment-type", "Vulkan, Standalone SPIR-V Validation",
        "A tile attachment is a 2D image with Sampled 1 or 2.", vuids [10693, 10694];
    error DECORATIONS = "tile-shading/attachment-decorations", "Vulkan, Standalone SPIR-V Validation",
        "A tile attachment has a DescriptorSet and a Binding, and no Component.", vuids [10695, 10696];
    error QUERY = "tile-shading/attachment-query", "Vulkan, Standalone SPIR-V Validation",
        "Image queries do not work on tile attachments.", vuids [10697];
}

pub(super) static TOPIC: Topic = Topic { module: &[tile_shading], ..Topic::of(RULES) };

fn tile_shading(cx: &Cx<'_>) {
    if !cx.has(Capability::TileShadingQCOM) {
        return;
    }
    cx.entry_points().for_each(|entry| entry_point(cx, entry));
    let is_attachment = |variable: &Inst<'_>| StorageClass(variable.arg(0)) == StorageClass::TileAttachmentQCOM;
    cx.global_variables().filter(is_attachment).for_each(|variable| attachment(cx, variable));
    queries(cx);
}

fn entry_point(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    let rate = entry.mode(ExecutionMode::TileShadingRateQCOM);
    if let Some(rate) = rate
        && let Some(axis) = (0..2).find(|axis| !rate.parameter(*axis).is_power_of_two())
    {
        report!(cx, RATE, rate, "a tile shading rate of {} is not a power of two", rate.parameter(axis)).arg(axis);
    }
    if !cx.is_vulkan() {
        return;
    }
    if !(Stages::COMPUTE | Stages::FRAGMENT).contains(entry.stage()) {
        report!(cx, STAGE, entry, "the TileShadingQCOM capability is for fragment and compute shaders, not {entry}")
            .vuid(10686);
    }
    let modes = [
        (ExecutionMode::NonCoherentTileAttachmentReadQCOM, Stages::FRAGMENT, 10687),
        (ExecutionMode::TileShadingRateQCOM, Stages::COMPUTE, 10688),
    ];
    for (kind, stage, vuid) in modes {
        if let Some(mode) = entry.mode(kind).filter(|_| entry.stage() != stage) {
            report!(cx, STAGE, entry, "{kind} is for {stage} shaders, not {entry}")
                .vuid(vuid)
                .related(mode, "the mode is set here");
        }
    }
    if let Some(rate) = rate
        && let Some(size) = entry.mode(ExecutionMode::LocalSize).or(entry.mode(ExecutionMode::LocalSizeId))
    {
        report!(cx, LOCAL_SIZE, entry, "{entry} has both TileShadingRateQCOM and {}", size.kind)
            .related(size, "the size is set here")
            .related(rate, "the rate is set here");
    }
}

fn attachment(cx: &Cx<'_>, variable: Inst<'_>) {
    let (id, ty) = (variable.result(), cx.variable_type(variable));
    if ty.op() == Op::TypeImage {
        let (dim, sampled) = (Dim(ty.def().arg(1)), ty.def().arg(5));
        if dim != Dim::Dim2D {
            report!(cx, IMAGE, variable, "tile attachment {id} must be 2D, not {dim}").vuid(10693);
        }
        if sampled == 0 {
            report!(cx, IMAGE, variable, "tile attachment {id} must have Sampled 1 or 2, not 0").vuid(10694);
        }
    }
    let decorations = cx.decorations(id);
    if let Some(missing) = [Decoration::DescriptorSet, Decoration::Binding].iter().find(|kind| !decorations.has(**kind))
    {
        report!(cx, DECORATIONS, variable, "tile attachment {id} has no {missing} decoration").vuid(10695);
    }
    if let Some(component) = decorations.get(Decoration::Component) {
        report!(cx, DECORATIONS, variable, "tile attachment {id} cannot have a Component")
            .vuid(10696)
            .related(component, "decorated here");
    }
}

fn queries(cx: &Cx<'_>) {
    for &IdUse { id, offset } in &cx.notable_uses {
        let (query, load) = (cx.inst_at(offset), cx.def(id));
        if (Op::ImageQueryFormat.0..=Op::ImageQuerySamples.0).contains(&query.op.0)
            && load.op == Op::Load
            && cx.arg_type(load, 0).storage() == Some(StorageClass::TileAttachmentQCOM)
        {
            report!(cx, QUERY, query, "{query} cannot take {id}, which is a tile attachment")
                .arg(0)
                .related(cx.def(load.id(0)), "it is loaded from here");
        }
    }
}
