//! Combining an image with a sampler, taking them apart, and where the combination can be used.

use super::image::{Image, OPERAND};
use super::operation::Operation;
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
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::SampledImage], combine), (&[Op::Image], extract)],
    module: &[consumers, loaded_handles],
    types: Contains::HANDLE,
    ..Topic::of(RULES)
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
        op => Operation::of(op).map_or_else(|| super::processing::OPERATIONS.contains(&op), Operation::uses_sampler),
    }
}
