//! Global variables that need a feature, and where they may be written.

use StorageClass as S;
use spvcheck_module::access::Access;
use spvcheck_module::resources::DescriptorKind as K;

use super::unlisted_uses::is_storage;
use crate::prelude::*;

rules! {
    error WRITABLE = "device/writable-resource", "Vulkan, Runtime SPIR-V Validation",
        "On a device without stores in a graphics stage, that stage's storage buffers, images and tensors are NonWritable.",
        vuids [6340, 6341];
    error FEATURE = "device/variable-feature", "Vulkan, Runtime SPIR-V Validation",
        "Formatless storage images, initialized Workgroup variables, unsized uniform arrays and input attachments \
         without an index each need a feature. An array of input attachments always has an index.",
        vuids [6372, 7954, 7955, 9558, 9644, 11806];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    module: &[|cx| cx.global_variables().for_each(|variable| check_features(cx, variable)), check_writes],
    ..Topic::of(RULES)
};

pub(super) static ANY_DEVICE_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_attachment_arrays],
    capabilities: &[Capability::InputAttachment],
    ..Topic::of(&[])
};

fn check_features(cx: &Cx<'_>, variable: Inst<'_>) {
    let (storage, ty) = (S(variable.arg(0)), cx.variable_type(variable));
    let (element, decorations) = (ty.without_arrays(), cx.decorations(variable.result()));
    let need = |any_of: &[&str], vuid, what: &str| _ = cx.need(&FEATURE, variable, any_of, what).vuid(vuid);
    if storage == S::Workgroup && variable.arg_count() > 1 + usize::from(variable.op == Op::UntypedVariableKHR) {
        need(&["shaderZeroInitializeWorkgroupMemory"], 6372, "a Workgroup variable with an initializer");
    }
    if storage == S::Uniform
        && element.decorations().has(Decoration::Block)
        && element.contains(Contains::RUNTIME_ARRAY)
    {
        need(&["shaderUniformBufferUnsizedArray"], 11806, "a uniform block that ends in a runtime array");
    }
    let Some(image) = ImageType::of(element) else { return };
    if is_storage(image) && image.format == ImageFormat::Unknown {
        let or_per_format = |feature| [feature, "VK_VERSION_1_3", "VK_KHR_format_feature_flags2"];
        if !decorations.has(Decoration::NonWritable) {
            need(
                &or_per_format("shaderStorageImageWriteWithoutFormat"),
                7954,
                "a storage image with neither a format nor NonWritable",
            );
        }
        if !decorations.has(Decoration::NonReadable) {
            need(
                &or_per_format("shaderStorageImageReadWithoutFormat"),
                7955,
                "a storage image with neither a format nor NonReadable",
            );
        }
    }
    if image.dim == Dim::SubpassData && !ty.is_array() && !decorations.has(Decoration::InputAttachmentIndex) {
        need(&["dynamicRenderingLocalRead"], 9558, "an input attachment without an InputAttachmentIndex");
    }
}

fn check_writes(cx: &Cx<'_>) {
    const FEATURES: [(ExecutionModels, &str, u32); 2] = [
        (ExecutionModels::FRAGMENT, "fragmentStoresAndAtomics", 6340),
        (
            ExecutionModels::any_of(&[
                ExecutionModels::VERTEX,
                ExecutionModels::TESSELLATION,
                ExecutionModels::GEOMETRY,
            ]),
            "vertexPipelineStoresAndAtomics",
            6341,
        ),
    ];
    for function in &cx.functions {
        for &(stages, feature, vuid) in FEATURES.iter().filter(|row| row.0.intersects(function.stages)) {
            for found in cx.global_uses_in(function).iter().filter(|_| !cx.device_has(feature)) {
                let Some(descriptor) = cx.descriptor(found.id).filter(|it| it.allowed.contains(Access::WRITE)) else {
                    continue;
                };
                let kind = match descriptor.kind {
                    K::StorageBuffer => "buffer",
                    K::StorageImage | K::StorageTexelBuffer => "image",
                    K::Tensor => "tensor",
                    _ => continue,
                };
                let what =
                    format_args!("a storage {kind} without NonWritable in a {} shader", stages & function.stages);
                cx.need(&WRITABLE, descriptor.inst, &[feature], what)
                    .vuid(vuid)
                    .related(cx.inst_at(found.offset), "used here");
            }
        }
    }
}

fn check_attachment_arrays(cx: &Cx<'_>) {
    for variable in cx.global_variables() {
        let (id, ty) = (variable.result(), cx.variable_type(variable));
        if ty.is_array()
            && ImageType::of(ty.without_arrays()).is_some_and(|image| image.dim == Dim::SubpassData)
            && !cx.decorations(id).has(Decoration::InputAttachmentIndex)
        {
            report!(cx, FEATURE, variable, "{id} is an array of input attachments, but has no InputAttachmentIndex")
                .vuid(9644);
        }
    }
}
