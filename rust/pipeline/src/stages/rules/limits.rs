//! A device's limits on a whole layout. Those on what one entry point uses are rules of the module.

use std::cmp::Reverse;

use spvcheck_engine::Device;
use spvcheck_engine::descriptor_limits::{CLASSES, Limit, RESOURCES, assumed, higher, per_stage_resources};
use spvcheck_module::equal_range;
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::resources::DescriptorKind;
use spvcheck_module::wording::Count;

use super::prelude::*;
use crate::stages::description::{Binding, BindingKind, Layout};
use crate::stages::pipeline::RAY_TRACING;
use crate::stages::wording::Slot;

rules! {
    error LIMIT = "pipeline/layout-limit", "Vulkan VkPipelineLayoutCreateInfo",
        "The layout, or else the smallest that serves the stages, is within the device's limits on descriptors, sets and \
         push constants.",
        vuids [
            286, 298, 1687, 1688, 2214, 2215, 2216, 2217, 3016, 3017, 3018, 3020, 3021, 3022, 3023, 3024, 3025, 3026, 3027,
            3028, 3029, 3030, 3031, 3032, 3033, 3034, 3035, 3036, 3037, 3038, 3039, 3040, 3041, 3042, 3043, 3428, 3571, 3572,
            3573, 3574, 6531, 6939, 8004, 9698, 9699, 9878, 9879, 10003, 10004, 10005, 10006, 10007, 10008
        ];
}

/// An ordinary limit, then the one that also counts sets which are updated after binding.
macro_rules! limits {
    ($scope:literal, $name:literal, $ordinary:literal, $after_bind:literal) => {
        [(concat!($scope, $name), $ordinary), (concat!($scope, "UpdateAfterBind", $name), $after_bind)]
    };
}

/// Each kind's limits without maintenance7, and with it.
const DYNAMIC: [(DescriptorKind, &str, [[Limit; 2]; 2]); 2] = [
    (
        DescriptorKind::UniformBuffer,
        "dynamic uniform buffer",
        [
            limits!("maxDescriptorSet", "UniformBuffersDynamic", 3030, 3038),
            limits!("maxDescriptorSet", "TotalUniformBuffersDynamic", 10003, 10007),
        ],
    ),
    (
        DescriptorKind::StorageBuffer,
        "dynamic storage buffer",
        [
            limits!("maxDescriptorSet", "StorageBuffersDynamic", 3032, 3040),
            limits!("maxDescriptorSet", "TotalStorageBuffersDynamic", 10004, 10008),
        ],
    ),
];
const ALL_DYNAMIC: [Limit; 2] = limits!("maxDescriptorSet", "TotalBuffersDynamic", 10005, 10006);
const INLINE_PER_STAGE: [Limit; 2] = limits!("maxPerStageDescriptor", "InlineUniformBlocks", 2214, 2215);
const INLINE_IN_ALL: [Limit; 2] = limits!("maxDescriptorSet", "InlineUniformBlocks", 2216, 2217);

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some(device) = cx.device() else { return };
    match &cx.description.layout {
        Some(layout) => Described { cx, device, layout }.check(),
        None if !cx.shaders.iter().any(|shader| shader.model.has(Capability::DescriptorHeapEXT)) => {
            check_smallest(cx, device)
        }
        None => {}
    }
}

fn total(layout: &Layout, counts: impl Fn(&Binding) -> bool) -> u64 {
    // The count of an inline uniform block is its size.
    let descriptors =
        |it: &Binding| if it.kind == BindingKind::InlineUniformBlock { it.count.min(1) } else { it.count };
    layout.bindings.iter().filter(|binding| counts(binding)).map(|binding| u64::from(descriptors(binding))).sum()
}

fn is_static(binding: &Binding, kinds: &[DescriptorKind]) -> bool {
    matches!(binding.kind, BindingKind::Static(kind) if kinds.contains(&kind))
}

fn is_of(binding: &Binding, kinds: &[DescriptorKind]) -> bool {
    matches!(binding.kind, BindingKind::Static(kind) | BindingKind::Dynamic(kind) if kinds.contains(&kind))
}

fn in_stage(layout: &Layout, stage: Stage, kinds: &[DescriptorKind]) -> u64 {
    total(layout, |binding| binding.stages.contains(stage) && is_of(binding, kinds))
}

/// The limit's value, if `amount` is over it.
fn exceeded(device: &Device, (name, _): Limit, amount: u64) -> Option<i64> {
    device.limits.get(name).copied().filter(|most| i128::from(amount) > i128::from(*most))
}

fn check_smallest(cx: &Pipeline<'_>, device: &Device) {
    let (needs, title) = (cx.needs(), &cx.settings.environment.title);
    let layout = needs.smallest_layout();
    for class in &CLASSES {
        let (limit, count) = (class.in_all(device), total(&layout, |binding| is_static(binding, class.kinds)));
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

/// A pair of limits, and the one to apply where the kinds of the sets are not known.
type Limits = ([Limit; 2], Limit);

/// A layout that the application describes, on a device. Its `exceeds` methods report what they find.
struct Described<'a, 'm> {
    cx: &'a Pipeline<'m>,
    device: &'a Device,
    layout: &'a Layout,
}

impl Described<'_, '_> {
    fn check(&self) {
        let Self { cx, device, layout } = *self;
        let listed = cx.description.after_bind_sets.as_ref().map(|sets| sets.len() as u64);
        let sets = listed.or_else(|| layout.bindings.last().map(|last| u64::from(last.set) + 1));
        self.exceeds(("maxBoundDescriptorSets", 286), sets.unwrap_or(0), "set", None);
        let pushed = layout.ranges.iter().map(|range| range.end()).max().unwrap_or(0);
        self.exceeds(("maxPushConstantsSize", 298), pushed, "push constant byte", None);
        // A wider limit is worth reporting only where the narrower ones are met.
        let mut fits = true;
        for class in &CLASSES {
            let (per_stage, in_all) =
                ((class.per_stage, class.per_stage(device)), (class.in_all, class.in_all(device)));
            fits &= !(self.exceeds_in_a_stage(per_stage, class.noun, |it| is_of(it, class.kinds))
                || self.exceeds_in_sets(in_all, class.noun, None, |it| is_static(it, class.kinds)));
        }
        self.check_dynamic_buffers();
        self.check_inline_blocks();
        cx.stages.iter().filter(|_| fits).for_each(|stage| self.check_resources(stage));
    }

    fn check_dynamic_buffers(&self) {
        let has_maintenance7 = self.cx.is_lifted_by(&["maintenance7"]);
        let mut fits = true;
        for (kind, noun, limits) in DYNAMIC {
            let limits = limits[usize::from(has_maintenance7)];
            fits &= !self.exceeds_in_sets((limits, limits[0]), noun, None, |it| it.kind == BindingKind::Dynamic(kind));
        }
        if fits {
            let is_dynamic = |it: &Binding| matches!(it.kind, BindingKind::Dynamic(_));
            self.exceeds_in_sets((ALL_DYNAMIC, ALL_DYNAMIC[0]), "dynamic buffer", None, is_dynamic);
        }
    }

    fn check_inline_blocks(&self) {
        const NOUN: &str = "inline uniform block";
        let is_inline = |it: &Binding| it.kind == BindingKind::InlineUniformBlock;
        let either =
            |limits| (limits, assumed(self.device, limits, "descriptorBindingInlineUniformBlockUpdateAfterBind"));
        if !self.exceeds_in_a_stage(either(INLINE_PER_STAGE), NOUN, is_inline) {
            self.exceeds_in_sets(either(INLINE_IN_ALL), NOUN, None, is_inline);
        }
        let size = self.layout.bindings.iter().filter(|it| is_inline(it)).map(|it| u64::from(it.count)).sum();
        self.exceeds(("maxInlineUniformTotalSize", 6531), size, "inline uniform byte", None);
        // The set may then be laid out for a descriptor buffer, which has no such limit.
        if !self.cx.is_lifted_by(&["descriptorBuffer"]) {
            self.layout.bindings.iter().filter(|it| is_inline(it)).for_each(|it| self.check_inline_size(it));
        }
    }

    /// That of the binding, or else that of a stage's block, which the binding need not hold whole.
    fn check_inline_size(&self, binding: &Binding) {
        let (cx, limit) = (self.cx, ("maxInlineUniformBlockSize", 8004));
        let uses = equal_range(&cx.needs().descriptors, binding.slot(), |used| used.slot);
        let blocks = uses
            .iter()
            .filter(|used| binding.kind.serves(used.descriptor.kind))
            .map(|used| (used.shader.model.extent(used.descriptor.ty, LayoutRule::Explicit).size, used.site(), 0));
        let mut sizes = [(binding.count.into(), Site::NOWHERE, limit.1)].into_iter().chain(blocks);
        if let Some((most, (bytes, site, vuid))) = sizes.find_map(|it| Some((exceeded(self.device, limit, it.0)?, it)))
        {
            let (slot, name, title) = (Slot(binding.slot()), limit.0, &cx.settings.environment.title);
            report!(
                cx,
                LIMIT,
                site,
                "the inline uniform block at {slot} has {bytes} bytes, but {name} is {most} on {title}"
            )
            .vuid(vuid);
        }
    }

    fn check_resources(&self, stage: Stage) {
        let description = self.cx.description;
        let attachments =
            description.attachments.as_ref().filter(|_| stage == Stage::Fragment).map_or(0, |all| all.len());
        let vuid = match stage {
            Stage::Compute => 1687,
            _ if RAY_TRACING.contains(stage) => 3428,
            _ => 1688,
        };
        let limits = [("maxPerStageResources", vuid), ("maxPerStageUpdateAfterBindResources", 0)];
        let is_resource = |it: &Binding| it.stages.contains(stage) && is_of(it, RESOURCES);
        self.amounts((limits, per_stage_resources(self.device, vuid)), is_resource)
            .any(|(limit, amount)| self.exceeds(limit, amount + attachments as u64, "resource", Some(stage)));
    }

    /// Each limit that applies, with the number of descriptors that count against it.
    fn amounts(
        &self,
        (limits, default): Limits,
        counts: impl Fn(&Binding) -> bool,
    ) -> impl Iterator<Item = (Limit, u64)> {
        let all = total(self.layout, &counts);
        let amounts = match &self.cx.description.after_bind_sets {
            None => [Some((default, all)), None],
            Some(sets) => {
                let ordinary = total(self.layout, |it| counts(it) && sets.get(it.set as usize) != Some(&true));
                [Some((limits[0], ordinary)), Some((higher(self.device, limits), all))]
            }
        };
        amounts.into_iter().flatten()
    }

    fn exceeds_in_sets(
        &self,
        limits: Limits,
        noun: &'static str,
        stage: Option<Stage>,
        counts: impl Fn(&Binding) -> bool,
    ) -> bool {
        self.amounts(limits, counts).any(|(limit, amount)| self.exceeds(limit, amount, noun, stage))
    }

    /// Reports one stage, the fullest that is over a limit.
    fn exceeds_in_a_stage(&self, limits: Limits, noun: &'static str, counts: impl Fn(&Binding) -> bool) -> bool {
        let in_stage = |stage, it: &Binding| it.stages.contains(stage) && counts(it);
        let mut stages = Stage::ALL.to_vec();
        stages.sort_by_cached_key(|stage| Reverse(total(self.layout, |it| in_stage(*stage, it))));
        stages.into_iter().any(|stage| self.exceeds_in_sets(limits, noun, Some(stage), |it| in_stage(stage, it)))
    }

    fn exceeds(&self, limit: Limit, amount: u64, noun: &'static str, stage: Option<Stage>) -> bool {
        let Some(most) = exceeded(self.device, limit, amount) else { return false };
        let whom = stage.map(|stage| format!(" for the {stage} stage")).unwrap_or_default();
        let (amount, title) = (Count(amount, noun), &self.cx.settings.environment.title);
        report!(self.cx, LIMIT, Site::NOWHERE, "the layout has {amount}{whom}, but {} is {most} on {title}", limit.0)
            .vuid(limit.1);
        true
    }
}
