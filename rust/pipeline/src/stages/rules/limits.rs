//! A device's limits on a whole layout. Those on what one entry point uses are rules of the module.

use spvcheck_core::Device;
use spvcheck_core::descriptor_limits::{CLASSES, Limit, RESOURCES, per_stage_resources};
use spvcheck_module::resources::DescriptorKind;
use spvcheck_module::wording::Count;

use super::prelude::*;
use crate::stages::pipeline::RAY_TRACING;
use crate::stages::{Binding, BindingKind, Layout};

rules! {
    error LIMIT = "pipeline/layout-limit", "Vulkan VkPipelineLayoutCreateInfo",
        "The layout, or else the smallest that serves the stages, is within the device's limits on descriptors, sets and \
         push constants.",
        vuids [
            286, 298, 1687, 1688, 3016, 3017, 3018, 3020, 3021, 3022, 3023, 3024, 3025, 3026, 3027, 3028, 3029, 3030, 3031,
            3032, 3033, 3034, 3035, 3036, 3037, 3039, 3041, 3042, 3043, 3428, 3571, 3572, 3573, 3574, 6939, 9698, 9699,
            9878, 9879
        ];
}

const DYNAMIC: [(DescriptorKind, &str, Limit); 2] = [
    (DescriptorKind::UniformBuffer, "dynamic uniform buffer", ("maxDescriptorSetUniformBuffersDynamic", 3030)),
    (DescriptorKind::StorageBuffer, "dynamic storage buffer", ("maxDescriptorSetStorageBuffersDynamic", 3032)),
];

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(device) = cx.device() else { return };
    match &cx.description.layout {
        Some(layout) => check_described(cx, device, layout),
        None if !cx.shaders.iter().any(|shader| shader.model.has(Capability::DescriptorHeapEXT)) => {
            check_smallest(cx, device)
        }
        None => {}
    }
}

fn total(layout: &Layout, counts: impl Fn(&Binding) -> bool) -> u64 {
    layout.bindings.iter().filter(|binding| counts(binding)).map(|binding| u64::from(binding.count)).sum()
}

fn is_plain(binding: &Binding, kinds: &[DescriptorKind]) -> bool {
    matches!(binding.kind, BindingKind::Plain(kind) if kinds.contains(&kind))
}

fn in_stage(layout: &Layout, stage: Stage, kinds: &[DescriptorKind]) -> u64 {
    let is_of = |kind| matches!(kind, BindingKind::Plain(kind) | BindingKind::Dynamic(kind) if kinds.contains(&kind));
    total(layout, |binding| binding.stages.contains(stage) && is_of(binding.kind))
}

/// The limit's value, if `amount` is over it.
fn exceeded(device: &Device, (name, _): Limit, amount: u64) -> Option<i64> {
    device.limits.get(name).copied().filter(|most| i128::from(amount) > i128::from(*most))
}

fn check_smallest(cx: &Pipeline<'_>, device: &Device) {
    let (needs, title) = (cx.needs(), &cx.settings.environment.title);
    let layout = needs.smallest_layout();
    for class in &CLASSES {
        let (limit, count) = (class.in_all(device), total(&layout, |binding| is_plain(binding, class.kinds)));
        let by_stage = || cx.stages.iter().map(|stage| (stage, in_stage(&layout, stage, class.kinds)));
        let Some(most) = exceeded(device, limit, count) else { continue };
        // A stage that is over the limit alone has an error of its own.
        if by_stage().all(|(_, own)| exceeded(device, limit, own).is_none()) {
            let of_class = needs.descriptors.iter().filter(|used| class.kinds.contains(&used.descriptor.kind));
            let site = of_class.max_by_key(|used| used.descriptor.count).map_or(Site::NOWHERE, |used| used.site());
            let rows = by_stage().map(|(stage, own)| vec![stage.to_string(), own.to_string()]);
            report!(
                cx,
                LIMIT,
                site,
                "the stages use {} together, but {} is {most} on {title}",
                Count(count, class.noun),
                limit.0
            )
            .vuid(limit.1)
            .table(|| [vec!["stage".to_owned(), format!("{}s", class.noun)]].into_iter().chain(rows).collect());
        }
    }
}

fn check_described(cx: &Pipeline<'_>, device: &Device, layout: &Layout) {
    let title = &cx.settings.environment.title;
    let exceeds = |limit: Limit, amount: u64, noun: &'static str, stage: Option<Stage>| {
        let whom = stage.map(|stage| format!(" for the {stage} stage")).unwrap_or_default();
        exceeded(device, limit, amount).is_some_and(|most| {
            report!(
                cx,
                LIMIT,
                Site::NOWHERE,
                "the layout has {}{whom}, but {} is {most} on {title}",
                Count(amount, noun),
                limit.0
            )
            .vuid(limit.1);
            true
        })
    };
    let sets = layout.bindings.last().map_or(0, |last| u64::from(last.set) + 1);
    exceeds(("maxBoundDescriptorSets", 286), sets, "set", None);
    let pushed = layout.ranges.iter().map(|range| range.end()).max().unwrap_or(0);
    exceeds(("maxPushConstantsSize", 298), pushed, "push constant byte", None);
    // A wider limit is worth reporting only where the narrower ones are met.
    let mut fits = true;
    for class in &CLASSES {
        let fullest = Stage::ALL
            .iter()
            .rev()
            .map(|stage| (in_stage(layout, *stage, class.kinds), *stage))
            .max_by_key(|(count, _)| *count);
        fits &= !(fullest
            .is_some_and(|(count, stage)| exceeds(class.per_stage(device), count, class.noun, Some(stage)))
            || exceeds(
                class.in_all(device),
                total(layout, |binding| is_plain(binding, class.kinds)),
                class.noun,
                None,
            ));
    }
    for (kind, noun, limit) in DYNAMIC.into_iter().filter(|_| !cx.is_lifted_by(&["maintenance7"])) {
        exceeds(limit, total(layout, |binding| binding.kind == BindingKind::Dynamic(kind)), noun, None);
    }
    for stage in cx.stages.iter().filter(|_| fits) {
        let attachments =
            cx.description.attachments.as_ref().filter(|_| stage == Stage::Fragment).map_or(0, |all| all.len());
        let vuid = if RAY_TRACING.contains(stage) {
            3428
        } else if stage == Stage::Compute {
            1687
        } else {
            1688
        };
        exceeds(
            per_stage_resources(device, vuid),
            in_stage(layout, stage, RESOURCES) + attachments as u64,
            "resource",
            Some(stage),
        );
    }
}
