//! Tile shading (SPV_QCOM_tile_shading): its stages and its attachments.

use crate::prelude::*;

rules! {
    error STAGE = "tile-shading/wrong-stage", "Vulkan, Standalone SPIR-V Validation",
        "Tile shading is for fragment and compute shaders.", vuids [10686];
    error IMAGE = "tile-shading/attachment-type", "Vulkan, Standalone SPIR-V Validation",
        "A tile attachment is a 2D image with Sampled 1 or 2.", vuids [10693, 10694];
    error UNBOUND = "tile-shading/attachment-unbound", "SPV_QCOM_tile_shading",
        "A tile attachment has a DescriptorSet and a Binding, even in an environment whose other resources need none.";
    error COMPONENT = "tile-shading/attachment-component", "Vulkan, Standalone SPIR-V Validation",
        "A tile attachment is whole, so it has no Component.", vuids [10696];
    error QUERY = "tile-shading/attachment-query", "Vulkan, Standalone SPIR-V Validation",
        "Image queries do not work on tile attachments.", vuids [10697];
}

pub(super) static TOPIC: Topic =
    Topic { module: &[tile_shading], capabilities: &[Capability::TileShadingQCOM], ..Topic::of(RULES) };

fn tile_shading(cx: &Cx<'_>) {
    let has_no_tiles =
        |entry: &EntryPoint<'_>| !(ExecutionModels::COMPUTE | ExecutionModels::FRAGMENT).contains(entry.stage());
    for entry in cx.entry_points().filter(|entry| cx.is_vulkan() && has_no_tiles(entry)) {
        report!(cx, STAGE, entry, "the TileShadingQCOM capability is for fragment and compute shaders, not {entry}");
    }
    let is_attachment = |variable: &Inst<'_>| StorageClass(variable.arg(0)) == StorageClass::TileAttachmentQCOM;
    cx.global_variables().filter(is_attachment).for_each(|variable| attachment(cx, variable));
    queries(cx);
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
    // Under Vulkan, the rule for all resources says this.
    if !cx.is_vulkan()
        && let Some(missing) =
            [Decoration::DescriptorSet, Decoration::Binding].iter().find(|kind| !decorations.has(**kind))
    {
        report!(cx, UNBOUND, variable, "tile attachment {id} has no {missing} decoration");
    }
    if let Some(component) = decorations.get(Decoration::Component) {
        report!(cx, COMPONENT, variable, "tile attachment {id} cannot have a Component")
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
