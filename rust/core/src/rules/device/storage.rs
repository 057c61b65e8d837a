//! What global variables may hold, and where they may be written.

use super::has_vulkan_device;
use super::sizes::Sizes;
use crate::rules::prelude::*;

rules! {
    warning NARROW = "device/narrow-storage", "Vulkan, Runtime SPIR-V Validation",
        "8- and 16-bit numbers are kept in buffers, push constants, Workgroup blocks, inputs and outputs only where the \
         device has the feature for that width and place. No device has 8-bit inputs or outputs.",
        vuids [6328, 6329, 6330, 6332, 6333, 10756, 10757, 10980, 11161, 11162];
    warning WRITABLE = "device/writable-resource", "Vulkan, Runtime SPIR-V Validation",
        "On a device without stores in a graphics stage, that stage's storage buffers and images are NonWritable.",
        vuids [6340, 6341];
    warning FEATURE = "device/variable-feature", "Vulkan, Runtime SPIR-V Validation",
        "Formatless storage images, initialized Workgroup variables, unsized uniform arrays and input attachments \
         without an index each need a feature. An array of input attachments always has an index.",
        vuids [6372, 7954, 7955, 9558, 9644, 11806];
    warning LIMIT = "device/resource-limit", "Vulkan, Runtime SPIR-V Validation and VkPipelineLayoutCreateInfo",
        "Push constants and descriptor set numbers are within the device's limits.", vuids [12455];
}

pub(super) static TOPIC: Topic = Topic {
    applies: has_vulkan_device,
    module: &[check_variables, check_physical_pointers, check_writes],
    ..Topic::of(RULES)
};

use StorageClass as S;

const BITS_16: Contains = Contains::INT16.union(Contains::FLOAT16).union(Contains::BFLOAT16);

/// A place's feature and VUID for 8-bit numbers, then for 16-bit ones.
type Access = [(&'static str, u32); 2];
const STORAGE_BUFFER: Access = [("storageBuffer8BitAccess", 6328), ("storageBuffer16BitAccess", 11161)];
const UNIFORM: Access = [("uniformAndStorageBuffer8BitAccess", 6329), ("uniformAndStorageBuffer16BitAccess", 6332)];
const PUSH_CONSTANT: Access = [("storagePushConstant8", 6330), ("storagePushConstant16", 6333)];
const WORKGROUP: Access =
    [("workgroupMemoryExplicitLayout8BitAccess", 10756), ("workgroupMemoryExplicitLayout16BitAccess", 10757)];

fn check_variables(cx: &Cx<'_>) {
    for variable in cx.global_variables() {
        let (storage, ty) = (S(variable.arg(0)), cx.variable_type(variable));
        check_narrow_contents(cx, variable, storage, ty);
        check_features(cx, variable, storage, ty);
        check_limits(cx, variable, storage, ty);
    }
}

fn check_physical_pointers(cx: &Cx<'_>) {
    for pointer in cx.types().filter(|ty| ty.storage() == Some(S::PhysicalStorageBuffer)) {
        check_narrow_contents(cx, pointer.def(), S::PhysicalStorageBuffer, pointer.pointee());
    }
}

fn check_narrow_contents(cx: &Cx<'_>, inst: Inst<'_>, storage: S, ty: Ty<'_>) {
    let is_block = ty.without_arrays().decorations().has(Decoration::Block);
    let [(for_8, vuid_8), (for_16, vuid_16)] = match storage {
        S::Input | S::Output => return check_narrow_interface(cx, inst, storage, ty),
        // Narrow data can then be reached in whole words, and the accesses need a storage capability otherwise.
        _ if inst.op == Op::UntypedVariableKHR => return,
        S::StorageBuffer | S::ShaderRecordBufferKHR | S::PhysicalStorageBuffer => STORAGE_BUFFER,
        S::Uniform if is_block => UNIFORM,
        S::PushConstant => PUSH_CONSTANT,
        S::Workgroup if is_block => WORKGROUP,
        _ => return,
    };
    if ty.contains(Contains::INT8) {
        cx.need(&NARROW, inst, &[for_8], format_args!("8-bit data in {storage} storage")).vuid(vuid_8);
    }
    if ty.contains(BITS_16) && !cx.device_has(for_8) {
        cx.need(&NARROW, inst, &[for_16], format_args!("16-bit data in {storage} storage")).vuid(vuid_16);
    }
}

fn check_narrow_interface(cx: &Cx<'_>, variable: Inst<'_>, storage: S, ty: Ty<'_>) {
    if ty.contains(BITS_16) {
        cx.need(&NARROW, variable, &["storageInputOutput16"], format_args!("16-bit data in {storage} storage"))
            .vuid(11162);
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

fn check_limits(cx: &Cx<'_>, variable: Inst<'_>, storage: S, ty: Ty<'_>) {
    let uses_heaps = cx.has(Capability::DescriptorHeapEXT);
    if storage == S::PushConstant {
        let bytes = Sizes::shared(cx).of(ty).bytes;
        let (limit, vuid) = if uses_heaps { ("maxPushDataSize", 12455) } else { ("maxPushConstantsSize", 0) };
        cx.need_limit(&LIMIT, variable, limit, bytes, format_args!("the push constants take {}", Count(bytes, "byte")))
            .vuid(vuid);
    }
    if let Some(set) = cx.decorations(variable.result()).get(Decoration::DescriptorSet).filter(|_| !uses_heaps) {
        let count = u64::from(set.value()) + 1;
        let what = format_args!("DescriptorSet {} takes a layout of {}", set.value(), Count(count, "set"));
        cx.need_limit(&LIMIT, set, "maxBoundDescriptorSets", count, what).vuid(0).arg(0);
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
