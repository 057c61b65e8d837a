//! Global variables that need a feature, and where they may be written.

use super::has_vulkan_device;
use crate::rules::prelude::*;

rules! {
    warning WRITABLE = "device/writable-resource", "Vulkan, Runtime SPIR-V Validation",
        "On a device without stores in a graphics stage, that stage's storage buffers and images are NonWritable.",
        vuids [6340, 6341];
    warning FEATURE = "device/variable-feature", "Vulkan, Runtime SPIR-V Validation",
        "Formatless storage images, initialized Workgroup variables, unsized uniform arrays and input attachments \
         without an index each need a feature. An array of input attachments always has an index.",
        vuids [6372, 7954, 7955, 9558, 9644, 11806];
}

pub(super) static TOPIC: Topic =
    Topic { applies: has_vulkan_device, module: &[check_variables, check_writes], ..Topic::of(RULES) };

use StorageClass as S;

fn check_variables(cx: &Cx<'_>) {
    for variable in cx.global_variables() {
        let (storage, ty) = (S(variable.arg(0)), cx.variable_type(variable));
        check_features(cx, variable, storage, ty);
    }
}

fn is_storage_image(ty: Ty<'_>) -> bool {
    ty.op() == Op::TypeImage
        && ty.def().arg(5) == 2
        && !matches!(Dim(ty.def().arg(1)), Dim::SubpassData | Dim::TileImageDataEXT)
}

fn check_features(cx: &Cx<'_>, variable: Inst<'_>, storage: S, ty: Ty<'_>) {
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
    if is_storage_image(element) && ImageFormat(element.def().arg(6)) == ImageFormat::Unknown {
        let or_per_format = |feature| [feature, "VK_KHR_format_feature_flags2", "VK_VERSION_1_3"];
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
    let is_attachment = element.op() == Op::TypeImage && Dim(element.def().arg(1)) == Dim::SubpassData;
    if is_attachment && !ty.is_array() && !decorations.has(Decoration::InputAttachmentIndex) {
        need(&["dynamicRenderingLocalRead"], 9558, "an input attachment without an InputAttachmentIndex");
    }
}

fn check_writes(cx: &Cx<'_>) {
    const FEATURES: [(Stages, &str, u32); 2] = [
        (Stages::FRAGMENT, "fragmentStoresAndAtomics", 6340),
        (
            Stages::any_of(&[Stages::VERTEX, Stages::TESSELLATION, Stages::GEOMETRY]),
            "vertexPipelineStoresAndAtomics",
            6341,
        ),
    ];
    let mut has_writable_member = vec![false; cx.type_infos.len()];
    for ty in cx.types() {
        has_writable_member[ty.index()] =
            (0..ty.member_count()).any(|index| !ty.member_decorations(index).has(Decoration::NonWritable));
    }
    for function in &cx.functions {
        for found in cx.global_uses_in(function).iter().filter(|it| !cx.decorations(it.id).has(Decoration::NonWritable))
        {
            let variable = cx.def(found.id);
            let ty = cx.variable_type(variable).without_arrays();
            let is_buffer = S(variable.arg(0)) == S::StorageBuffer || ty.decorations().has(Decoration::BufferBlock);
            let is_writable = is_storage_image(ty) || (is_buffer && has_writable_member[ty.index()]);
            if !is_writable {
                continue;
            }
            for (stages, feature, vuid) in FEATURES.into_iter().filter(|row| row.0.intersects(function.stages)) {
                let (kind, stages) = (if is_buffer { "buffer" } else { "image" }, stages & function.stages);
                let what = format_args!("a storage {kind} without NonWritable in a {stages} shader");
                cx.need(&WRITABLE, variable, &[feature], what)
                    .vuid(vuid)
                    .related(cx.inst_at(found.offset), "used here");
            }
        }
    }
}
