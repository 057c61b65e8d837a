//! Images, samplers and sampled images as values: making them, and where they can go.

use spvcheck_module::images::{Operation, PROCESSING};

use super::image::{Image, OPERAND};
use crate::prelude::*;

rules! {
    guard RESULT_TYPE = "image/handle-result", "SPIR-V OpSampledImage, OpImage",
        "OpSampledImage gives a sampled image, and OpImage an image.";
    error MISMATCH = "image/handle-mismatch", "SPIR-V OpSampledImage, OpImage",
        "A sampled image holds an image of the type that its own type names. Only Depth can differ, when combining.";
    error OTHER_BLOCK = "image/sampled-image-crosses-blocks", "SPIR-V 2.16.1",
        "The result of OpSampledImage is used only in the block that makes it.";
    error CONSUMER = "image/sampled-image-consumer", "SPIR-V 2.16.1",
        "The result of OpSampledImage goes only to instructions that are defined to take a sampled image.";
    pedantic LOAD_IN_OTHER_BLOCK = "image/loaded-handle-crosses-blocks", "SPIR-V 2.16.1",
        "An image or sampler is used only in the block that loads it.",
        evidence Evidence::compiler("DXC and naga write it for a texture that is used in a branch or a loop.");
    warning SAMPLER = "image/constant-sampler", "SPIR-V OpConstantSampler, 3.2.8",
        "A constant sampler's Param is 0 or 1, and only one with normalized coordinates repeats.",
        evidence Evidence::compiler("clang and llvm-spirv write it for a `CLK_ADDRESS_REPEAT` sampler without normalized coordinates.");
    error DEPTH_MISMATCH = "image/combined-depth-mismatch", "SPIR-V OpSampledImage",
        "OpenCL does not ignore Depth, so there a sampled image holds an image of exactly its own image type.";
    pedantic MOVED = "image/handle-consumer", "SPIR-V 2.16.1",
        "An image or sampler goes only to image instructions: it is not chosen by OpPhi nor, in a shader, passed, returned, stored \
         or put into a composite.",
        evidence Evidence::compiler("clspv and Slang write it for a function that takes an image or a sampler.");
    pedantic RETURNED = "function/opaque-return-type", "SPIR-V OpTypeFunction",
        "A function returns no image, sampler, event, queue, pipe or other opaque object.",
        evidence Evidence::compiler("llvm-spirv writes it for a function that returns an `event_t`, as in libclc.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::SampledImage], guarded!(combine)),
        (&[Op::Image], guarded!(extract)),
        (&[Op::ConstantSampler], check_sampler),
    ],
    module: &[consumers, loaded_handles],
    types: Contains::HANDLE,
    ..Topic::of(RULES)
};

pub(super) static OPENCL_TOPIC: Topic =
    Topic { applies: Settings::is_opencl, handlers: &[(&[Op::SampledImage], check_depth)], ..Topic::of(&[]) };

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(&[&MOVED, &RETURNED]),
    handlers: &[(&[Op::TypeFunction], check_return_type)],
    module: &[check_moves],
    ..Topic::of(&[])
};

fn combine(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const DEPTH: usize = 2;
    let wanted = cx.require_result(inst, declared_by(Op::TypeSampledImage), &RESULT_TYPE)?.inner();
    let image = Image::bare(cx, inst)?;
    if image.ty != wanted {
        let (given, declared) = (image.ty.def(), wanted.def());
        if let Some(index) = (0..8).find(|at| *at != DEPTH && given.optional_arg(*at) != declared.optional_arg(*at)) {
            let (ty, name) = (image.ty, given.arg_name(index));
            image
                .explain(report!(
                    cx,
                    MISMATCH,
                    inst,
                    "the result holds {wanted}, but {} is {ty}, which differs in {name}",
                    inst.id(0)
                ))
                .related(wanted, "the result's image type is declared here");
        }
    }
    cx.require(inst, 1, declared_by(Op::TypeSampler), &OPERAND).map(drop)
}

fn extract(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let result = cx.require_result(inst, declared_by(Op::TypeImage), &RESULT_TYPE)?;
    let image = Image::sampled(cx, inst)?;
    if image.ty != result {
        image
            .explain(report!(cx, MISMATCH, inst, "{} holds {}, but the result is {result}", inst.id(0), image.ty))
            .poisons();
    }
    Ok(())
}

fn consumers(cx: &Cx<'_>) {
    for &IdUse { id, offset } in cx.notable_uses.iter().filter(|found| cx.op_of(found.id) == Op::SampledImage) {
        let user = cx.inst_at(offset);
        let is_bindless = || cx.has(Capability::BindlessTextureNV);
        if !takes_sampled_image(cx, user) {
            if cx.function_at(user).is_some() {
                report!(cx, CONSUMER, cx.def(id), "{id} comes from OpSampledImage, so {user} cannot take it")
                    .related(user, "it is used here");
            }
        } else if !is_in_block(cx, offset, id) && !is_bindless() && cx.function_at(user).is_some() {
            report!(cx, OTHER_BLOCK, cx.def(id), "{id} comes from OpSampledImage, but {user} uses it in another block")
                .related(user, "it is used here")
                .help("repeat the OpSampledImage in the block that uses it");
        }
    }
}

fn loaded_handles(cx: &Cx<'_>) {
    if !LOAD_IN_OTHER_BLOCK.is_on(cx.settings) || cx.has(Capability::BindlessTextureNV) {
        return;
    }
    for &IdUse { id, offset } in &cx.notable_uses {
        let user = cx.inst_at(offset);
        if cx.is(id, IdFlags::HANDLE)
            && cx.op_of(id) == Op::Load
            && !is_in_block(cx, offset, id)
            && user.op.class() == Some(Class::Image)
        {
            report!(cx, LOAD_IN_OTHER_BLOCK, user, "{user} uses {id}, which is loaded in another block")
                .related(cx.def(id), "it is loaded here")
                .help("repeat the OpLoad in the block that uses it");
        }
    }
}

fn is_in_block(cx: &Cx<'_>, offset: u32, of: Id) -> bool {
    let block = cx.block(cx.block_of(of));
    // A block without a terminator has been reported.
    block.terminator == 0 || (block.label..=block.terminator).contains(&offset)
}

fn takes_sampled_image(cx: &Cx<'_>, user: Inst<'_>) -> bool {
    match user.op {
        Op::Image | Op::ImageQueryLod | Op::CopyObject | Op::SampledImage => true,
        Op::ImageSampleFootprintNV | Op::ImageGatherQCOM => true,
        Op::Store | Op::Select | Op::Phi | Op::ConvertSampledImageToUNV => cx.has(Capability::BindlessTextureNV),
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR => {
            cx.imported_set(Id(user.word(3))).is_some_and(|set| set.is_non_semantic() || set.is_debug_info())
        }
        op => Operation::of(op).map_or_else(|| PROCESSING.contains(&op), Operation::uses_sampler),
    }
}

fn check_sampler(cx: &Cx<'_>, inst: Inst<'_>) {
    let (mode, param) = (SamplerAddressingMode(inst.arg(0)), inst.arg(1));
    if param > 1 {
        report!(cx, SAMPLER, inst, "Param is 1 for normalized coordinates and otherwise 0, but it is {param}").arg(1);
    } else if param == 0 && matches!(mode, SamplerAddressingMode::Repeat | SamplerAddressingMode::RepeatMirrored) {
        report!(cx, SAMPLER, inst, "{mode} needs normalized coordinates, but Param is 0").arg(1);
    }
}

fn check_depth(cx: &Cx<'_>, inst: Inst<'_>) {
    let (given, wanted) = (cx.arg_type(inst, 0).def().arg(2), cx.result_type(inst).inner().def().arg(2));
    if given != wanted {
        report!(
            cx,
            DEPTH_MISMATCH,
            inst,
            "{} has Depth {given}, but the image of the Result Type has Depth {wanted}",
            inst.id(0)
        )
        .arg(0);
    }
}

/// Bindless handles are numbers, and legalization inlines the functions that pass handles around.
fn handles_are_free(cx: &Cx<'_>) -> bool {
    cx.has(Capability::BindlessTextureNV) || cx.option(Options::BEFORE_HLSL_LEGALIZATION)
}

fn check_return_type(cx: &Cx<'_>, inst: Inst<'_>) {
    #[rustfmt::skip]
    const OPAQUE: &[Op] = &[
        Op::TypeOpaque, Op::TypeEvent, Op::TypeDeviceEvent, Op::TypeReserveId, Op::TypeQueue, Op::TypePipe, Op::TypePipeStorage,
        Op::TypeNamedBarrier,
    ];
    let ty = cx.ty(inst.id(0));
    if (ty.contains(Contains::HANDLE) && !handles_are_free(cx)) || OPAQUE.contains(&ty.without_arrays().op()) {
        report!(cx, RETURNED, inst, "a function cannot return {ty}, which is opaque").arg(0);
    }
}

fn check_moves(cx: &Cx<'_>) {
    if handles_are_free(cx) || cx.findings.has_errors() {
        return;
    }
    let mut reported = 0;
    for &IdUse { id, offset } in cx.notable_uses.iter().filter(|found| cx.is(found.id, IdFlags::HANDLE)) {
        let user = cx.inst_at(offset);
        let is_moved = matches!(
            user.op,
            Op::FunctionCall | Op::ReturnValue | Op::Store | Op::CompositeConstruct | Op::CompositeInsert
        );
        // A kernel is given its images as values, and has no other way to hand them on.
        if (user.op == Op::Phi || is_moved && cx.has(Capability::Shader))
            && std::mem::replace(&mut reported, offset) != offset
        {
            report!(cx, MOVED, user, "{id} is {}, which only image instructions take, not {user}", cx.type_of(id))
                .naming(cx, user, id);
        }
    }
}
