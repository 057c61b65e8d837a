//! What stages can do in a subpass that has a view mask.

use spvcheck_module::constants::Lengths;

use super::prelude::*;

rules! {
    error STAGE = "pipeline/multiview-stage", "Vulkan VkGraphicsPipelineCreateInfo",
        "With a view mask, tessellation, geometry and mesh stages each need their multiview feature.", vuids [6047, 6048, 7064];
    error LAYER = "pipeline/multiview-layer", "Vulkan VkGraphicsPipelineCreateInfo",
        "With a view mask, no stage has Layer in its interface.", vuids [6050];
    error VIEWPORT_MASKS = "pipeline/multiview-viewport-masks", "Vulkan, Built-In Variables",
        "ViewportMaskPerViewNV has an element for the highest view of the view mask.", vuids [4416];
}

const FEATURES: [(Stage, &str, u32); 3] = [
    (Stage::TessControl, "multiviewTessellationShader", 6047),
    (Stage::Geometry, "multiviewGeometryShader", 6048),
    (Stage::Mesh, "multiviewMeshShader", 7064),
];

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(mask) = cx.description.view_mask.filter(|mask| *mask != 0) else { return };
    for (stage, feature, vuid) in FEATURES {
        if let Some(shader) = cx.only(stage).filter(|shader| !shader.is_nv() && cx.feature(feature) == Some(false)) {
            report!(cx, STAGE, shader, "the view mask is {mask:#b}, so {shader} needs the {feature} feature")
                .vuid(vuid);
        }
    }
    for shader in cx.stages.iter().filter_map(|stage| cx.only(stage)) {
        if let Some(layer) = [StorageClass::Output, StorageClass::Input]
            .into_iter()
            .find_map(|storage| shader.built_in(BuiltIn::Layer, storage))
        {
            report!(
                cx,
                LAYER,
                shader.declaration(layer.variable.id, layer.subject),
                "{shader} declares Layer, but the view mask {mask:#b} chooses the layers"
            );
        }
        let Some(masks) = shader.built_in(BuiltIn::ViewportMaskPerViewNV, StorageClass::Output) else { continue };
        let holder = masks.variable.element_type();
        let array = masks.subject.member.map_or(holder, |member| holder.member(member as usize));
        let (length, highest) = (shader.model.length(array, Lengths::AtDefaults), mask.ilog2());
        // glslang puts it in every NV mesh shader's block of built-ins, used or not.
        let is_meant = masks.subject.member.is_none()
            || shader.access(BuiltIn::ViewportMaskPerViewNV, StorageClass::Output, Access::WRITE).is_some();
        if is_meant && length.is_some_and(|length| length <= highest.into()) {
            report!(
                cx,
                VIEWPORT_MASKS,
                shader.declaration(masks.variable.id, masks.subject),
                "{} is {array}, but the view mask has view {highest}",
                masks.subject
            );
        }
    }
}
