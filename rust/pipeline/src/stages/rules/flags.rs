//! Instructions and modes that need a flag of the pipeline, or cannot go with one.

use foldhash::HashMap;
use spvcheck_grammar::{RayFlags, Version};
use spvcheck_module::{Inst, Reach};

use super::prelude::*;
use crate::stages::description::Flag;

rules! {
    error FULL_SUBGROUPS = "pipeline/full-subgroups", "Vulkan, Runtime SPIR-V Validation",
        "Before SPIR-V 1.6, a stage with cooperative matrices is created with the flag that requires full subgroups.",
        vuids [10770];
    error MOTION = "pipeline/ray-motion", "Vulkan, Runtime SPIR-V Validation",
        "Rays with a time are traced only in a pipeline that allows motion.", vuids [6367, 7711, 11877];
    warning SKIPPED = "pipeline/ray-flags", "Vulkan, Runtime SPIR-V Validation",
        "A ray does not skip triangles in a pipeline that skips AABBs, nor AABBs in one that skips triangles.",
        vuids [6553, 6554, 7715, 7716, 11886, 11887], evidence Evidence::LAYERS;
    error MICROMAP = "pipeline/opacity-micromap", "Vulkan, Runtime SPIR-V Validation",
        "A stage does not enable OpacityMicromapIdKHR in a pipeline that disallows opacity micromaps.", vuids [11630];
    error INDEXING = "pipeline/64-bit-indexing", "Vulkan, Runtime SPIR-V Validation",
        "Array lengths, sizes of descriptors and offsets of cooperative vectors have 64 bits only with the pipeline's flag \
         for 64-bit indexing, or the Shader64BitIndexingEXT execution mode.", vuids [11475, 11807, 11808, 11809];
    error SAMPLE_SHADING = "pipeline/sample-shading", "Vulkan, Runtime SPIR-V Validation",
        "A fragment stage lacks the SampleRateShading capability in a subpass with a fragment region. With sample \
         shading, it reads tile images only if every sample is shaded.", vuids [6378, 8732];
}

/// Instructions that trace: the argument with the ray's flags, the VUIDs for skipping triangles and AABBs, and for motion.
const TRACES: [(Op, usize, [u32; 2], u32); 8] = [
    (Op::TraceRayKHR, 1, [6553, 6554], 0),
    (Op::TraceRayMotionNV, 1, [0, 0], 6367),
    (Op::HitObjectTraceRayNV, 2, [7715, 7716], 0),
    (Op::HitObjectTraceRayMotionNV, 2, [7715, 7716], 7711),
    (Op::HitObjectTraceRayEXT, 2, [11886, 11887], 0),
    (Op::HitObjectTraceReorderExecuteEXT, 2, [11886, 11887], 0),
    (Op::HitObjectTraceRayMotionEXT, 2, [11886, 11887], 11877),
    (Op::HitObjectTraceMotionReorderExecuteEXT, 2, [11886, 11887], 11877),
];

/// Instructions with indexes: the arguments that are one, or none for the result, and the VUID.
const INDEXES: [(Op, &[usize], u32); 9] = [
    (Op::ArrayLength, &[], 11807),
    (Op::UntypedArrayLengthKHR, &[], 11807),
    (Op::ConstantSizeOfEXT, &[], 11475),
    (Op::CooperativeVectorMatrixMulNV, &[3], 11808),
    (Op::CooperativeVectorMatrixMulAddNV, &[3, 6], 11808),
    (Op::CooperativeVectorLoadNV, &[1], 11809),
    (Op::CooperativeVectorStoreNV, &[1], 11809),
    (Op::CooperativeVectorOuterProductAccumulateNV, &[1], 11809),
    (Op::CooperativeVectorReduceSumAccumulateNV, &[1], 11809),
];

pub(super) fn check(cx: &Pipeline<'_>) {
    if cx.description.flags.is_empty() && cx.description.min_sample_shading.is_none() {
        return;
    }
    let (mut modules, mut ranks) = (Vec::<HashMap<usize, &Shader<'_>>>::new(), HashMap::default());
    for shader in cx.shaders {
        check_declarations(cx, shader);
        let rank = *ranks.entry(shader.unit.first).or_insert(modules.len());
        modules.resize_with(modules.len().max(rank + 1), HashMap::default);
        modules[rank].insert(shader.entry.index, shader);
    }
    modules.iter().for_each(|by_entry| check_module(cx, by_entry));
}

fn check_declarations(cx: &Pipeline<'_>, shader: &Shader<'_>) {
    let is_set = |flag| cx.description.flag(flag) == Some(true);
    if is_set(Flag::FragmentRegion)
        && shader.stage == Stage::Fragment
        && shader.model.has(Capability::SampleRateShading)
    {
        report!(
            cx,
            SAMPLE_SHADING,
            shader,
            "{shader} has the SampleRateShading capability, but the subpass has the flag {}",
            Flag::FragmentRegion
        )
        .vuid(6378);
    }
    if is_set(Flag::DisallowOpacityMicromap)
        && let Some(mode) = shader.entry.mode(ExecutionMode::OpacityMicromapIdKHR)
        && shader.model.default_bits(mode.inst.id(2)) == Some(1)
    {
        report!(
            cx,
            MICROMAP,
            shader.at(mode.inst),
            "{shader} enables opacity micromaps, but the pipeline has the flag {}",
            Flag::DisallowOpacityMicromap
        );
    }
}

/// Goes over a module once, however many of the stages are its entry points.
fn check_module(cx: &Pipeline<'_>, by_entry: &HashMap<usize, &Shader<'_>>) {
    let Some(first) = by_entry.values().min_by_key(|shader| shader.entry.index) else { return };
    let model = first.model;
    let chosen = model.entry_points().filter(|entry| by_entry.contains_key(&entry.index));
    let reach = Reach::from_entry_points(model, chosen);
    let globals = || model.globals();
    if cx.description.flag(Flag::RequireFullSubgroups) == Some(false)
        && model.version() < Version::new(1, 6)
        && let Some(ty) = globals().find(|inst| inst.op == Op::TypeCooperativeMatrixKHR)
    {
        report!(
            cx,
            FULL_SUBGROUPS,
            first.at(ty),
            "{first} has cooperative matrices in SPIR-V {}, which needs the flag {}",
            model.version(),
            Flag::RequireFullSubgroups
        )
        .help("set the flag, or compile for SPIR-V 1.6");
    }
    globals().for_each(|inst| check_instruction(cx, first, inst));
    for function in &model.functions {
        if let Some(shader) = reach.entry_of(function).and_then(|entry| by_entry.get(&entry)) {
            model.body(function).for_each(|inst| check_instruction(cx, shader, inst));
        }
    }
}

fn check_instruction(cx: &Pipeline<'_>, shader: &Shader<'_>, inst: Inst<'_>) {
    let (model, site, flag) = (shader.model, shader.at(inst), |flag| cx.description.flag(flag));
    if let Some((_, arg, skip_vuids, motion_vuid)) = TRACES.into_iter().find(|(op, ..)| *op == inst.op) {
        if motion_vuid != 0 && flag(Flag::AllowMotion) == Some(false) {
            report!(cx, MOTION, site, "{inst} needs the pipeline flag {}", Flag::AllowMotion).vuid(motion_vuid);
        }
        let bits = model.default_value(inst.id(arg)).unwrap_or(0);
        let skips = [
            (RayFlags::SkipTrianglesKHR, "triangles", Flag::SkipAabbs),
            (RayFlags::SkipAABBsKHR, "AABBs", Flag::SkipTriangles),
        ];
        for ((bit, what, opposite), vuid) in skips.into_iter().zip(skip_vuids) {
            if vuid != 0 && bits & u64::from(bit.0) != 0 && flag(opposite) == Some(true) {
                report!(
                    cx,
                    SKIPPED,
                    site.word(inst.first_argument() + arg),
                    "this ray skips {what}, but the pipeline has the flag {opposite}"
                )
                .vuid(vuid);
            }
        }
    }
    if let Some((_, args, vuid)) = INDEXES.into_iter().find(|(op, ..)| *op == inst.op)
        && flag(Flag::Indexing64Bit) == Some(false)
        && !shader.entry.has_mode(ExecutionMode::Shader64BitIndexingEXT)
    {
        let wide = args.iter().find(|arg| model.arg_type(inst, **arg).width() == 64).map(|arg| inst.arg_name(*arg));
        if let Some(what) = wide.or((args.is_empty() && model.result_type(inst).width() == 64).then_some("result")) {
            report!(
                cx,
                INDEXING,
                site,
                "the {what} of {inst} has 64 bits, which needs the pipeline flag {}",
                Flag::Indexing64Bit
            )
            .vuid(vuid);
        }
    }
    if matches!(inst.op, Op::ColorAttachmentReadEXT | Op::DepthAttachmentReadEXT | Op::StencilAttachmentReadEXT)
        && let Some(fraction) = cx.description.min_sample_shading.filter(|fraction| *fraction != 1.0)
    {
        report!(
            cx,
            SAMPLE_SHADING,
            site,
            "{inst} needs every sample to be shaded, but min_sample_shading is {fraction}"
        )
        .vuid(8732);
    }
}
