//! Reading the attachments at a fragment's own position: subpass data, and tile images (SPV_EXT_shader_tile_image).

use super::image::{Image, STAGE};
use crate::prelude::*;

rules! {
    error TYPE = "tile-image/read-type", "SPV_EXT_shader_tile_image",
        "A colour read gives numbers, a depth read a 32-bit float and a stencil read a 32-bit integer. Sample is a \
         32-bit integer.";
    error VARIABLE = "tile-image/variable-type", "Vulkan, Standalone SPIR-V Validation",
        "The TileImageEXT storage class holds only images of Dim TileImageDataEXT, and arrays of them.", vuids [8724];
    error LOCATION = "tile-image/location", "Vulkan, Fragment Tile Image Interface",
        "Each tile image of an entry point has a Location of its own. An array takes one for each element.",
        vuids [8723];
    error SUBPASS = "image/subpass-outside-fragment", "SPIR-V OpTypeImage", "Only fragment shaders use a variable that holds SubpassData images.";
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ColorAttachmentReadEXT], sig(NUMBER.or_vector(), &[ANY, INT32])),
            (&[Op::DepthAttachmentReadEXT], sig(FLOAT32, &[INT32])),
            (&[Op::StencilAttachmentReadEXT], sig(INT32, &[INT32])),
        ],
    }],
    handlers: &[
        (&[Op::ColorAttachmentReadEXT, Op::DepthAttachmentReadEXT, Op::StencilAttachmentReadEXT], tile_read),
        (&[Op::ColorAttachmentReadEXT], guarded!(color_read)),
    ],
    module: &[variables],
    capabilities: &[Capability::TileImageColorReadAccessEXT],
    ..Topic::of(RULES)
};

pub(super) static SUBPASS_TOPIC: Topic =
    Topic { module: &[check_subpass_uses], capabilities: &[Capability::InputAttachment], ..Topic::of(&[]) };

fn color_read(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let image = Image::bare(cx, inst)?;
    if image.expect_dim(cx, inst, &[Dim::TileImageDataEXT]) {
        image.expect_texel(cx, inst, cx.result_type(inst));
    }
    Ok(())
}

fn variables(cx: &Cx<'_>) {
    for variable in cx.global_variables().filter(|variable| StorageClass(variable.arg(0)) == StorageClass::TileImageEXT)
    {
        let ty = cx.variable_type(variable);
        let element = ty.without_arrays();
        if element.op() != Op::TypeImage || Image::of(element).dim != Dim::TileImageDataEXT {
            let id = variable.result();
            report!(cx, VARIABLE, variable, "TileImageEXT variable {id} must hold TileImageDataEXT images, not {ty}");
        }
    }
    if cx.is_vulkan() {
        cx.entry_points().for_each(|entry| locations(cx, entry));
    }
}

fn locations(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    let mut spans = Vec::new();
    for (_, id) in entry.interface().filter(|(_, id)| cx.variable_storage(*id) == Some(StorageClass::TileImageEXT)) {
        let variable = cx.def(id);
        match cx.decorations(id).value(Decoration::Location).map(u64::from) {
            Some(first) => {
                let count = cx.variable_type(variable).array_length().unwrap_or(1);
                spans.push((first, variable.offset, first.saturating_add(count)));
            }
            None => drop(report!(cx, LOCATION, variable, "tile image {id} has no Location")),
        }
    }
    spans.sort_unstable();
    spans.dedup();
    for (&(_, earlier, end), &(location, later, _)) in spans.iter().zip(spans.iter().skip(1)) {
        if location < end {
            let (earlier, later) = (cx.inst_at(earlier), cx.inst_at(later));
            report!(
                cx,
                LOCATION,
                later,
                "tile images {} and {} share Location {location}",
                earlier.result(),
                later.result()
            )
            .related(earlier, "the other is declared here");
        }
    }
}

fn tile_read(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &STAGE, inst);
}

fn check_subpass_uses(cx: &Cx<'_>) {
    if cx.stages == ExecutionModels::FRAGMENT || cx.findings.has_errors() {
        return;
    }
    // One with an InputAttachmentIndex is reported for that.
    let is_subpass = |id| {
        let held = cx.variable_type(cx.def(id)).without_arrays();
        held.op() == Op::TypeImage
            && Dim(held.def().arg(1)) == Dim::SubpassData
            && !cx.decorations(id).has(Decoration::InputAttachmentIndex)
    };
    for found in cx.global_uses.iter().filter(|found| is_subpass(found.id)) {
        cx.require_stages(
            cx.inst_at(found.offset),
            ExecutionModels::FRAGMENT,
            &SUBPASS,
            format_args!("the subpass data {}", found.id),
        );
    }
}
