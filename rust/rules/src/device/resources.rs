//! Limits on one buffer, tensor, descriptor or block of push constants.

use spvcheck_module::resources::{Descriptor, DescriptorKind as K};

use super::used_variables::used_variables;
use crate::prelude::*;

rules! {
    error LIMIT = "device/resource-limit", "Vulkan, Runtime SPIR-V Validation and Limits",
        "The buffers, tensors, push constants and ray attributes that a shader uses are no larger than the device \
         allows, and its set numbers and input attachment indexes no higher.", vuids [286, 298, 332, 333, 3605, 12455];
    error ALIGNMENT = "device/descriptor-alignment", "Vulkan, Runtime SPIR-V Validation",
        "A descriptor in a struct is at a multiple of the device's alignment for its kind.",
        vuids [11476, 11477, 11478, 11479, 11480];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    decorations: &[(&[Decoration::Offset, Decoration::OffsetIdEXT], check_descriptor_offset)],
    module: &[check_variables],
    ..Topic::of(RULES)
};

fn check_variables(cx: &Cx<'_>) {
    use StorageClass as S;
    let uses_heaps = cx.has(Capability::DescriptorHeapEXT);
    for variable in used_variables(cx) {
        let id = variable.result();
        if let Some(descriptor) = cx.descriptor(id) {
            check_size(cx, &descriptor);
            if !uses_heaps {
                check_numbers(cx, &descriptor);
            }
        } else if let Some(block) = cx.push_block(id) {
            let (limit, vuid) = if uses_heaps { ("maxPushDataSize", 12455) } else { ("maxPushConstantsSize", 298) };
            let what = format_args!("the push constants take {}", Count(block.bytes.end, "byte"));
            cx.need_limit(&LIMIT, variable, limit, block.bytes.end, what).vuid(vuid);
        } else if matches!(S(variable.arg(0)), S::HitAttributeKHR | S::HitObjectAttributeEXT)
            && cx.has(Capability::RayTracingKHR)
        {
            let bytes = cx.extent(cx.variable_type(variable), LayoutRule::Scalar).size;
            let what = format_args!("the hit attributes take {}", Count(bytes, "byte"));
            cx.need_limit(&LIMIT, variable, "maxRayHitAttributeSize", bytes, what).vuid(3605);
        }
    }
}

fn check_size(cx: &Cx<'_>, descriptor: &Descriptor<'_>) {
    let (limit, vuid, noun) = match descriptor.kind {
        K::UniformBuffer => ("maxUniformBufferRange", 332, "uniform"),
        K::StorageBuffer if !cx.device_has("shader64BitIndexing") => ("maxStorageBufferRange", 333, "storage"),
        K::Tensor => return check_tensor(cx, descriptor),
        _ => return,
    };
    let bytes = cx.extent(descriptor.ty, LayoutRule::Explicit).size;
    if bytes != 0 {
        let what = format_args!("a {noun} block takes {}", Count(bytes, "byte"));
        cx.need_limit(&LIMIT, descriptor.inst, limit, bytes, what).vuid(vuid);
    }
}

fn check_tensor(cx: &Cx<'_>, descriptor: &Descriptor<'_>) {
    let need = |limit, value: u64, noun, detail| {
        let what = format_args!("a tensor has {}{detail}", Count(value, noun));
        cx.need_limit(&LIMIT, descriptor.inst, limit, value, what);
    };
    let def = descriptor.ty.def();
    let Some(rank) = cx.default_value(def.id(1)) else { return };
    need("maxTensorDimensionCount", rank, "dimension", "");
    let shape = cx.def(def.id(2));
    if matches!(shape.op, Op::ConstantComposite | Op::SpecConstantComposite)
        && cx.afford(shape.arg_count(), descriptor.inst)
    {
        let sizes = shape.ids_from(0).filter_map(|(_, size)| cx.default_value(size));
        need("maxPerDimensionTensorElements", sizes.clone().max().unwrap_or(1), "element", " in one dimension");
        need("maxTensorElements", sizes.fold(1, u64::saturating_mul), "element", "");
    }
}

fn check_numbers(cx: &Cx<'_>, descriptor: &Descriptor<'_>) {
    if let Some(set) = descriptor.decorations.get(Decoration::DescriptorSet) {
        let count = u64::from(set.value()) + 1;
        let what = format_args!("DescriptorSet {} takes a layout of {}", set.value(), Count(count, "set"));
        cx.need_limit(&LIMIT, set, "maxBoundDescriptorSets", count, what).vuid(286).arg(0);
    }
    // From index 0, this is the count of descriptors, which has its own rule.
    if let Some(index) = descriptor.decorations.get(Decoration::InputAttachmentIndex).filter(|it| it.value() != 0) {
        let end = descriptor.count.unwrap_or(1).saturating_add(index.value().into());
        let what = format_args!("InputAttachmentIndex {} takes {}", index.value(), Count(end, "input attachment"));
        cx.need_limit(&LIMIT, index, "maxPerStageDescriptorInputAttachments", end, what).arg(0);
    }
}

fn check_descriptor_offset(cx: &Cx<'_>, decorated: Decorated<'_>) {
    if !cx.has(Capability::DescriptorHeapEXT) {
        return;
    }
    let offset = match decorated.kind {
        Decoration::Offset => Some(decorated.value().into()),
        _ => cx.default_value(Id(decorated.value())),
    };
    let Some((offset, member)) = offset.filter(|offset| *offset != 0).zip(decorated.member()) else { return };
    let held = cx.ty(decorated.target).member(member as usize).without_arrays().op();
    let (limit, vuid) = match held {
        Op::TypeSampler => ("samplerDescriptorAlignment", 11476),
        Op::TypeImage => ("imageDescriptorAlignment", 11477),
        Op::TypeBufferEXT => ("bufferDescriptorAlignment", 11478),
        Op::TypeAccelerationStructureKHR => ("bufferDescriptorAlignment", 11479),
        Op::TypeTensorARM => ("tensorDescriptorAlignment", 11480),
        _ => return,
    };
    // Alignments are powers of two.
    let aligned = 1u64 << offset.trailing_zeros();
    let what = format_args!("an {held} at offset {offset} is aligned to {}", Count(aligned, "byte"));
    cx.need_limit(&ALIGNMENT, decorated, limit, aligned, what).vuid(vuid).arg(0);
}
