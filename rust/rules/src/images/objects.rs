//! Constant samplers, and where images, samplers and texel pointers can go.

use super::operation::{ACCESSES, Operation};
use crate::prelude::*;

rules! {
    warning SAMPLER = "image/constant-sampler", "SPIR-V OpConstantSampler, 3.2.8",
        "A constant sampler's Param is 0 or 1, and only one with normalized coordinates repeats.",
        evidence Evidence::compiler("clang and llvm-spirv write it for a `CLK_ADDRESS_REPEAT` sampler without normalized coordinates.");
    error DEPTH = "image/combined-depth-mismatch", "SPIR-V OpSampledImage",
        "OpenCL does not ignore Depth, so there a sampled image holds an image of exactly its own image type.";
    error TEXEL_POINTER = "image/texel-pointer-use", "SPIR-V OpImageTexelPointer", "Only atomic instructions go through a texel pointer.";
    error SUBPASS = "image/subpass-outside-fragment", "SPIR-V OpTypeImage", "Only fragment shaders use a variable that holds SubpassData images.";
    pedantic CONSUMER = "image/handle-consumer", "SPIR-V 2.16.1",
        "An image or sampler goes only to image instructions: it is not chosen by OpPhi nor, in a shader, passed, returned, stored \
         or put into a composite.",
        evidence Evidence::compiler("clspv and Slang write it for a function that takes an image or a sampler.");
    pedantic RETURNED = "function/opaque-return-type", "SPIR-V OpTypeFunction",
        "A function returns no image, sampler, event, queue, pipe or other opaque object.",
        evidence Evidence::compiler("llvm-spirv writes it for a function that returns an `event_t`, as in libclc.");
    pedantic EMPTY_MASK = "image-operand/empty-mask", "SPIR-V 3.2.13", "Image Operands are left out rather than given as None.",
        evidence Evidence::compiler("DXC, Slang and Zink write it for an image access without operands.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ConstantSampler], check_sampler),
        (&[Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT], check_texel_pointer),
    ],
    module: &[check_subpass_uses],
    capabilities: &[Capability::InputAttachment],
    ..Topic::of(RULES)
};

pub(super) static OPENCL_TOPIC: Topic =
    Topic { applies: Settings::is_opencl, handlers: &[(&[Op::SampledImage], check_depth)], ..Topic::of(&[]) };

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(&[&CONSUMER, &RETURNED, &EMPTY_MASK]),
    handlers: &[(ACCESSES, check_mask), (&[Op::TypeFunction], check_return_type)],
    module: &[check_consumers],
    ..Topic::of(&[])
};

fn check_sampler(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (mode, param) = (SamplerAddressingMode(inst.arg(0)), inst.arg(1));
    if param > 1 {
        report!(cx, SAMPLER, inst, "Param is 1 for normalized coordinates and otherwise 0, but it is {param}").arg(1);
    } else if param == 0 && matches!(mode, SamplerAddressingMode::Repeat | SamplerAddressingMode::RepeatMirrored) {
        report!(cx, SAMPLER, inst, "{mode} needs normalized coordinates, but Param is 0").arg(1);
    }
    Ok(())
}

fn check_depth(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (given, wanted) = (cx.arg_type(inst, 0).def().arg(2), cx.result_type(inst).inner().def().arg(2));
    if given != wanted {
        report!(
            cx,
            DEPTH,
            inst,
            "{} has Depth {given}, but the image of the Result Type has Depth {wanted}",
            inst.id(0)
        )
        .arg(0);
    }
    Ok(())
}

/// Marks that the module's accesses have been searched.
struct Searched;

fn check_texel_pointer(cx: &Cx<'_>, _: Inst<'_>) -> Checked {
    cx.memo(|| {
        for inst in cx.functions.first().into_iter().flat_map(|first| cx.instructions_from(first.words.start)) {
            let pointers = match inst.op {
                Op::Load | Op::Store => 0..1,
                Op::CopyMemory | Op::CopyMemorySized => 0..2,
                _ => continue,
            };
            for at in pointers.filter(|at| cx.arg_type(inst, *at).storage() == Some(StorageClass::Image)) {
                let id = inst.id(at);
                report!(cx, TEXEL_POINTER, inst, "{id} points to a texel, so only atomics can use it, not {inst}")
                    .arg(at)
                    .declaration(cx, id);
            }
        }
        Searched
    });
    Ok(())
}

fn check_subpass_uses(cx: &Cx<'_>) {
    if cx.stages == Stages::FRAGMENT || cx.findings.has_errors() {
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
            Stages::FRAGMENT,
            &SUBPASS,
            format_args!("the subpass data {}", found.id),
        );
    }
}

fn check_mask(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if let Some(at) = Operation::of(inst.op).map(Operation::mask_arg).filter(|at| inst.optional_arg(*at) == Some(0)) {
        report!(cx, EMPTY_MASK, inst, "the Image Operands of {inst} set no bit").arg(at).help("leave the operand out");
    }
    Ok(())
}

/// Bindless handles are numbers, and legalization inlines the functions that pass handles around.
fn handles_are_free(cx: &Cx<'_>) -> bool {
    cx.has(Capability::BindlessTextureNV) || cx.option(Options::BEFORE_HLSL_LEGALIZATION)
}

fn check_return_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    #[rustfmt::skip]
    const OPAQUE: &[Op] = &[
        Op::TypeOpaque, Op::TypeEvent, Op::TypeDeviceEvent, Op::TypeReserveId, Op::TypeQueue, Op::TypePipe, Op::TypePipeStorage,
        Op::TypeNamedBarrier,
    ];
    let ty = cx.ty(inst.id(0));
    if (ty.contains(Contains::HANDLE) && !handles_are_free(cx)) || OPAQUE.contains(&ty.without_arrays().op()) {
        report!(cx, RETURNED, inst, "a function cannot return {ty}, which is opaque").arg(0);
    }
    Ok(())
}

fn check_consumers(cx: &Cx<'_>) {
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
            report!(cx, CONSUMER, user, "{id} is {}, which only image instructions take, not {user}", cx.type_of(id))
                .naming(cx, user, id);
        }
    }
}
