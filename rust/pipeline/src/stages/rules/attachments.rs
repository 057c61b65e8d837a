//! A fragment stage against the attachments that it writes and reads.

use std::collections::BTreeMap;

use foldhash::HashMap;
use spvcheck_module::interface::Span;
use spvcheck_module::resources::DescriptorKind;

use super::interfaces::{UNUSED, declared};
use super::prelude::*;
use super::vertex_input::formats_in;
use crate::stages::needs::Used;
use crate::stages::{Flag, Format, Number};

rules! {
    warning FORMAT = "pipeline/attachment-format", "Vulkan, Fragment Output Interface",
        "An output or a subpass input, and its attachment, are both floats, both signed or both unsigned integers. \
         Otherwise the values are undefined.";
    error ALPHA = "pipeline/alpha-to-coverage", "Vulkan VkGraphicsPipelineCreateInfo",
        "With alpha to coverage, the fragment stage has an output in component 3 of location 0.", vuids [8891];
    error MISSING = "pipeline/input-attachment-missing", "Vulkan, Fragment Input Attachment Interface",
        "The subpass has each input attachment that the fragment stage reads.", vuids [6038];
    warning SHARED = "pipeline/input-attachment-shared", "Vulkan, Fragment Input Attachment Interface",
        "Each aspect of an input attachment is read through one variable.", vuids [8727];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(fragment) = cx.only(Stage::Fragment) else { return };
    let needs_alpha = cx.description.flag(Flag::AlphaToCoverage) == Some(true);
    if (needs_alpha || cx.description.attachments.is_some())
        && let Some(mut outputs) = fragment.spans(cx, fragment.ports(StorageClass::Output))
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
    if fragment.model.has(Capability::InputAttachment) {
        check_subpass_inputs(cx, fragment);
    }
}

fn check_output(
    cx: &Pipeline<'_>,
    fragment: &Shader<'_>,
    attachments: &BTreeMap<u32, Option<Format>>,
    span: &Span<'_>,
    needs_alpha: bool,
) {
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

fn check_subpass_inputs<'m>(cx: &Pipeline<'m>, fragment: &Shader<'m>) {
    let is_input = |used: &&Used<'_>| {
        used.shader.stage == Stage::Fragment && used.descriptor.kind == DescriptorKind::InputAttachment
    };
    let inputs: HashMap<_, _> =
        cx.needs().descriptors.iter().filter(is_input).map(|used| (used.descriptor.id, used)).collect();
    // By attachment and kind of number, which tells depth from stencil.
    let mut readers = HashMap::default();
    for (id, inst) in fragment.uses(|id| inputs.contains_key(&id)) {
        let used = inputs[&id];
        let Some((first, image)) =
            used.descriptor.decorations.value(Decoration::InputAttachmentIndex).zip(used.descriptor.image)
        else {
            continue;
        };
        let Some(element) = (if used.is_array() { fragment.index_in(inst, 0) } else { Some(0) }) else { continue };
        let (index, number) = (element.saturating_add(first.into()), Number::of(image.ty.inner()));
        let same: &mut Vec<&Used<'_>> = readers.entry((index, number)).or_default();
        if same.len() == 2 || same.iter().any(|other| other.descriptor.id == id) {
            continue;
        }
        same.push(used);
        let reads = format_args!("{fragment} reads input attachment {index} through {id}");
        let attachment = cx.description.input_attachments.as_ref().map(|all| all.get(&u32::try_from(index).ok()?));
        match (&same[..], attachment) {
            ([other, _], _) => report!(cx, SHARED, used.site(), "{reads}, and also through {}", other.descriptor.id)
                .related(other.site(), "the other variable"),
            (_, Some(None)) => report!(cx, MISSING, used.site(), "{reads}, but the subpass has no such attachment"),
            (_, Some(Some(Some(format)))) if !format.numbers.contains(&number) => {
                report!(
                    cx,
                    FORMAT,
                    used.site(),
                    "{reads} as {}, but it is {}, which holds {}",
                    number.plural(),
                    format.name,
                    format.numbers[0].plural()
                )
            }
            _ => continue,
        };
    }
}
