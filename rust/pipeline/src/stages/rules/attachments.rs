//! A fragment stage against the attachments that it writes and reads.

use foldhash::{HashMap, HashSet};
use spvcheck_module::interface::Span;
use spvcheck_module::resources::DescriptorKind;

use super::prelude::*;
use super::unused_outputs::UNUSED;
use crate::stages::description::formats_in;
use crate::stages::description::{Flag, Formats, Number};
use crate::stages::needs::Used;
use crate::stages::wording::declared;

rules! {
    warning FORMAT = "pipeline/attachment-format", "Vulkan, Fragment Output Interface",
        "An output or a subpass input, and its attachment, are both floats, both signed or both unsigned integers. \
         Otherwise the values are undefined.", evidence Evidence::LAYERS;
    error ALPHA = "pipeline/alpha-to-coverage", "Vulkan VkGraphicsPipelineCreateInfo",
        "With alpha to coverage, the fragment stage has an output in component 3 of location 0.", vuids [8891];
    error MISSING = "pipeline/input-attachment-missing", "Vulkan, Fragment Input Attachment Interface",
        "The subpass has each input attachment that the fragment stage reads.", vuids [6038];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(fragment) = cx.only(Stage::Fragment) else { return };
    let needs_alpha = cx.description.flag(Flag::AlphaToCoverage) == Some(true);
    if (needs_alpha || cx.description.attachments.is_some())
        && let Some(mut outputs) = fragment.spans(cx, fragment.user_defined(StorageClass::Output))
    {
        // The second source of a blend goes to no attachment of its own.
        outputs.retain(|span| span.decoration(Decoration::Index).is_none_or(|index| index.value() == 0));
        let has_alpha = |span: &Span<'_>| {
            span.location == 0 && span.runs(fragment.model).next().is_some_and(|run| run.mask_at(0) & 8 != 0)
        };
        if needs_alpha && !outputs.iter().any(has_alpha) {
            let site =
                outputs.first().filter(|span| span.location == 0).map_or(fragment.into(), |span| fragment.span(span));
            report!(
                cx,
                ALPHA,
                site,
                "alpha to coverage is enabled, but {fragment} has no alpha output: component 3 of location 0"
            );
        }
        if let Some(attachments) = &cx.description.attachments {
            outputs.iter().for_each(|span| check_output(cx, fragment, attachments, span, needs_alpha));
        }
    }
    if let Some(attachments) = &cx.description.input_attachments {
        check_subpass_inputs(cx, fragment, attachments);
    }
}

fn check_output(cx: &Pipeline<'_>, fragment: &Shader<'_>, attachments: &Formats, span: &Span<'_>, needs_alpha: bool) {
    let misfit = span.runs(fragment.model).find_map(|run| {
        let number = Number::of(run.vector);
        formats_in(attachments, &run).find(|(_, format)| format.numbers[0] != number).map(|found| (found, number))
    });
    let (site, writes) = (fragment.span(span), || format!("{fragment} writes {}", declared(span)));
    let is_attached = |location: &u64| {
        u32::try_from(*location).is_ok_and(|it| attachments.contains_key(&it) || it == 0 && needs_alpha)
    };
    if let Some(((location, format), number)) = misfit {
        let held = format.numbers[0].plural();
        report!(cx, FORMAT, site, "{}, but attachment {location} is {}, which holds {held}", writes(), format.name)
            .help(format_args!("use {}, or declare the output with {held}", number.formats()));
    } else if let Some(location) = (span.location..span.end()).find(|location| !is_attached(location)) {
        report!(cx, UNUSED, site, "{}, but there is no colour attachment {location}", writes());
    }
}

/// Of an array, only the elements that are read at a constant index need an attachment.
fn check_subpass_inputs<'m>(cx: &Pipeline<'m>, fragment: &Shader<'m>, attachments: &Formats) {
    let is_input = |used: &&Used<'_>| {
        used.shader.stage == Stage::Fragment && used.descriptor.kind == DescriptorKind::InputAttachment
    };
    let inputs: HashMap<_, _> =
        cx.needs().descriptors.iter().filter(is_input).map(|used| (used.descriptor.id, used)).collect();
    let mut seen = HashSet::default();
    for (id, inst) in fragment.uses(|id| inputs.contains_key(&id)) {
        let (used, descriptor) = (inputs[&id], &inputs[&id].descriptor);
        let first = descriptor.decorations.value(Decoration::InputAttachmentIndex);
        let element = if used.is_array() { fragment.index_in(inst, 0) } else { Some(0) };
        let (Some(first), Some(element), Some(image)) = (first, element, descriptor.image) else { continue };
        let (index, number) = (element.saturating_add(first.into()), Number::of(image.ty.inner()));
        if !seen.insert((id, index)) {
            continue;
        }
        let reads = format_args!("{fragment} reads input attachment {index} through {id}");
        match u32::try_from(index).ok().and_then(|index| attachments.get(&index)) {
            None => report!(cx, MISSING, used.site(), "{reads}, but the subpass has no such attachment"),
            Some(Some(format)) if !format.numbers.contains(&number) => {
                let (taken, held) = (number.plural(), format.numbers[0].plural());
                report!(cx, FORMAT, used.site(), "{reads} as {taken}, but it is {}, which holds {held}", format.name)
            }
            Some(_) => continue,
        };
    }
}
