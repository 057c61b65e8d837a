//! Blocks of push constants against the layout's ranges.

use spvcheck_module::Subject;
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::resources::PushBlock;

use super::prelude::*;
use crate::stages::description::{Layout, PushRange};
use crate::stages::wording::Numbered;

rules! {
    error MISSING = "pipeline/push-range-missing", "Vulkan VkGraphicsPipelineCreateInfo",
        "The layout has a range of push constants for each stage that uses a block of them.", vuids [7987];
    error OUTSIDE = "pipeline/push-range-size", "Vulkan VkGraphicsPipelineCreateInfo",
        "A block of push constants, from its first member to its last, is inside the range for its stage.", vuids [10069];
    error MALFORMED = "pipeline/push-range-invalid", "Vulkan VkPushConstantRange",
        "A range's offset and size are multiples of 4, its size is not 0, and no stage is in two ranges.",
        vuids [292, 295, 296, 297];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(layout) = &cx.description.layout else { return };
    let by_stage = check_ranges(cx, layout);
    for (shader, block) in &cx.needs().push_blocks {
        let (id, site, taken) = (block.id, shader.variable(block.id), Numbered::one("byte", block.bytes.clone()));
        let uses = format_args!("{shader} uses {taken} of the push constants as {id} ({})", block.ty);
        match by_stage[shader.stage as usize] {
            None => report!(cx, MISSING, site, "{uses}, but the layout has no range for that stage"),
            Some(range) if u64::from(range.offset) > block.bytes.start || range.end() < block.bytes.end => {
                let finding = report!(cx, OUTSIDE, site, "{uses}, but the layout gives it {}", span_of(range));
                let Some((member, place)) = first_outside(shader, block, range) else { continue };
                finding.related(shader.declaration(id, member), format_args!("{member} takes {place}"))
            }
            Some(_) => continue,
        };
    }
}

fn span_of(range: &PushRange) -> Numbered {
    Numbered::one("byte", range.offset.into()..range.end())
}

/// Returns the first range of each stage.
fn check_ranges<'l>(cx: &Pipeline<'_>, layout: &'l Layout) -> Vec<Option<&'l PushRange>> {
    let mut by_stage = vec![None; Stage::ALL.len()];
    for range in &layout.ranges {
        let PushRange { offset, size, stages } = *range;
        let faults = [
            (offset % 4 != 0, 295, "does not start at a multiple of 4"),
            (size == 0, 296, "is empty"),
            (size % 4 != 0, 297, "is not a multiple of 4 bytes long"),
        ];
        for (_, vuid, fault) in faults.into_iter().filter(|(is_broken, ..)| *is_broken) {
            report!(cx, MALFORMED, Site::NOWHERE, "the layout's push range of size {size} at offset {offset} {fault}")
                .vuid(vuid);
        }
        if let Some((stage, earlier)) = stages.iter().find_map(|stage| Some((stage, by_stage[stage as usize]?))) {
            report!(
                cx,
                MALFORMED,
                Site::NOWHERE,
                "the layout gives the {stage} stage two push ranges: {}, and {}",
                span_of(earlier),
                span_of(range)
            )
            .vuid(292)
            .help("give each stage one range that covers all that it reads");
        }
        stages.iter().for_each(|stage| _ = by_stage[stage as usize].get_or_insert(range));
    }
    by_stage
}

fn first_outside(shader: &Shader<'_>, block: &PushBlock<'_>, range: &PushRange) -> Option<(Subject, Numbered)> {
    let layout = shader.model.layout(LayoutRule::Explicit);
    layout.members(shader.model, block.ty).find_map(|member| {
        let (start, end) = (member.offset?, member.offset?.saturating_add(member.extent.size));
        let subject = Subject { id: block.ty.id(), member: Some(member.index as u32) };
        (start < range.offset.into() || end > range.end()).then(|| (subject, Numbered::one("byte", start..end)))
    })
}
