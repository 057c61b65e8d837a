//! Single instructions that need a feature or stay within a limit.

use spvcheck_module::images::PROCESSING;

use crate::prelude::*;

rules! {
    error FEATURE = "device/instruction-feature", "Vulkan, Runtime SPIR-V Validation",
        "An instruction that depends on a feature, for its scope, type or storage class, is used only on a device \
         that has it.", vuids [6267, 6268, 6325, 10092, 10093, 10706, 10712, 10773, 10977, 10978, 10979];
    error LIMIT = "device/instruction-limit", "Vulkan, Runtime SPIR-V Validation",
        "Tensor accesses, abort messages, wait queues and constant shader record indexes are within the device's limits.",
        vuids [9903, 9904, 11888, 12426];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[
        (
            &[Op::Capability, Op::ReadClockKHR, Op::FmaKHR, Op::ExtInstWithForwardRefsKHR, Op::ImageTexelPointer],
            check_feature,
        ),
        (&[Op::TensorReadARM, Op::TensorWriteARM], check_tensor_access),
        (&[Op::HitObjectSetShaderBindingTableRecordIndexEXT], check_record_index),
        (&[Op::CooperativeVectorReduceSumAccumulateNV, Op::CooperativeVectorOuterProductAccumulateNV], check_training),
        (PROCESSING, check_tile_processing),
        (&[Op::AbortKHR], check_abort_message),
        (&[Op::LoopMerge], check_wait_queues),
    ],
    ..Topic::of(RULES)
};

fn check_feature(cx: &Cx<'_>, inst: Inst<'_>) {
    let has_scope = |scope: Scope| cx.constant(inst.id(0)) == Some(scope.0.into());
    let gives = |kind| cx.result_type(inst).contains(kind);
    let (feature, vuid, detail) = match inst.op {
        Op::ReadClockKHR if has_scope(Scope::Subgroup) => ("shaderSubgroupClock", 6267, " of the subgroup"),
        Op::ReadClockKHR if has_scope(Scope::Device) => ("shaderDeviceClock", 6268, " of the device"),
        Op::FmaKHR if gives(Contains::FLOAT16) => ("shaderFmaFloat16", 10977, " on 16-bit floats"),
        Op::FmaKHR if gives(Contains::FLOAT32) => ("shaderFmaFloat32", 10978, " on 32-bit floats"),
        Op::FmaKHR if gives(Contains::FLOAT64) => ("shaderFmaFloat64", 10979, " on 64-bit floats"),
        Op::ExtInstWithForwardRefsKHR => ("shaderRelaxedExtendedInstruction", 10773, ""),
        Op::ImageTexelPointer if cx.arg_type(inst, 0).storage() == Some(StorageClass::TileAttachmentQCOM) => {
            ("tileShadingAtomicOps", 10706, " into a tile attachment")
        }
        Op::Capability
            if Capability(inst.arg(0)) == Capability::InterpolationFunction
                && cx.device_has("VK_KHR_portability_subset") =>
        {
            ("shaderSampleRateInterpolationFunctions", 6325, " InterpolationFunction")
        }
        _ => return,
    };
    cx.need(&FEATURE, inst, &[feature], format_args!("{inst}{detail}")).vuid(vuid);
}

fn check_training(cx: &Cx<'_>, inst: Inst<'_>) {
    let (width, vuid) = match inst.op {
        Op::CooperativeVectorReduceSumAccumulateNV => (cx.arg_type(inst, 2).width(), 10092),
        _ => match cx.default_value(inst.id(5)).map(|value| ComponentType(value as u32)) {
            Some(ComponentType::Float16NV) => (16, 10093),
            Some(ComponentType::Float32NV) => (32, 10093),
            _ => return,
        },
    };
    if matches!(width, 16 | 32) {
        let feature = format!("cooperativeVectorTrainingFloat{width}Accumulation");
        cx.need(&FEATURE, inst, &[feature], format_args!("{inst} into {width}-bit floats")).vuid(vuid);
    }
}

fn check_tile_processing(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_tile = |id: Id| {
        let made = cx.def(id);
        let load = if made.op == Op::SampledImage { cx.def(made.id(0)) } else { made };
        load.op == Op::Load && cx.arg_type(load, 0).storage() == Some(StorageClass::TileAttachmentQCOM)
    };
    if let Some((arg, _)) =
        inst.ids_from(0).find(|(_, id)| cx.type_of(*id).op() == Op::TypeSampledImage && is_tile(*id))
    {
        let what = format_args!("{inst} on a tile attachment");
        cx.need(&FEATURE, inst, &["tileShadingImageProcessing"], what).vuid(10712).arg(arg);
    }
}

fn check_abort_message(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.ty(inst.id(0));
    let bytes = cx.extent(ty, LayoutRule::Explicit).size;
    let what = format_args!("the message of {inst} takes {}", Count(bytes, "byte"));
    cx.need_limit(&LIMIT, inst, "maxShaderAbortMessageSize", bytes, what).arg(0);
}

fn check_tensor_access(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = if inst.op == Op::TensorReadARM { cx.result_type(inst) } else { cx.arg_type(inst, 2) };
    let (count, bytes) = (cx.length_or_one(ty), cx.extent(ty, LayoutRule::Scalar).size);
    let what = format_args!("{inst} moves {}", Count(count, "element"));
    cx.need_limit(&LIMIT, inst, "maxTensorShaderAccessArrayLength", count, what).vuid(9903);
    cx.need_limit(
        &LIMIT,
        inst,
        "maxTensorShaderAccessSize",
        bytes,
        format_args!("{inst} moves {}", Count(bytes, "byte")),
    )
    .vuid(9904);
}

fn check_record_index(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(index) = cx.constant(inst.id(1)) {
        let what = format_args!("{inst} sets the index {index}");
        cx.need_limit(&LIMIT, inst, "maxShaderBindingTableRecordIndex", index, what).vuid(11888).arg(1);
    }
}

fn check_wait_queues(cx: &Cx<'_>, inst: Inst<'_>) {
    // It is the mask's highest bit, so its parameter is the last.
    if LoopControl(inst.arg(2)).has(LoopControl::MultipleWaitQueuesQCOM) {
        let arg = inst.arg_count() - 1;
        let what = format_args!("the loop asks for {}", Count(inst.arg(arg), "wait queue"));
        cx.need_limit(&LIMIT, inst, "maxShaderWaitQueues", inst.arg(arg), what).vuid(12426).arg(arg);
    }
}
