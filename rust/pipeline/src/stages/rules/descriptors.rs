//! The descriptors that stages use, against each other and against the layout.

use smallvec::SmallVec;

use super::prelude::*;
use crate::stages::description::{BindingKind, Layout};
use crate::stages::needs::Used;
use crate::stages::wording::{Slot, described, kind_of};
use spvcheck_module::equal_range;

rules! {
    error CONFLICT = "pipeline/descriptor-conflict", "Vulkan, Shader Resource and Descriptor Type Correspondence",
        "One type of descriptor can serve all the variables that the stages use at a set and binding.", vuids [7990];
    error MISSING = "pipeline/binding-missing", "Vulkan VkGraphicsPipelineCreateInfo",
        "The layout has each binding that a stage uses, and makes it visible to that stage.", vuids [7988];
    error KIND = "pipeline/binding-kind", "Vulkan, Shader Resource and Descriptor Type Correspondence",
        "A binding's type of descriptor can serve the variable. An inline uniform block serves no array.", vuids [7990, 10391];
    error COUNT = "pipeline/binding-count", "Vulkan VkGraphicsPipelineCreateInfo",
        "A binding has as many descriptors as the variable's array has elements, and at least one for a runtime array.",
        vuids [7991];
    warning RESERVED = "pipeline/binding-reserved", "Vulkan VkDescriptorSetLayoutBinding",
        "No stage uses a binding whose count of descriptors is 0.", evidence Evidence::LAYERS;
    error REPEATED = "pipeline/binding-repeated", "Vulkan VkDescriptorSetLayoutCreateInfo",
        "A layout has each set and binding once.", vuids [279];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    match &cx.description.layout {
        Some(layout) => check_layout(cx, layout),
        // With heaps, the application maps each kind of variable on its own.
        None if may_conflict(cx) && !cx.is_lifted_by(&["descriptorHeap"]) => check_conflicts(cx),
        None => {}
    }
}

/// Fast path: whether declarations conflict, which is quicker to tell than whether uses do.
fn may_conflict(cx: &Pipeline<'_>) -> bool {
    const MOST_STAGES: usize = 8;
    if cx.shaders.len() > MOST_STAGES || cx.shaders.iter().any(|shader| shader.unit.tables.is_some()) {
        return true;
    }
    let mut declared = SmallVec::<[_; 32]>::new();
    for model in cx.shaders.iter().map(|shader| shader.model) {
        for variable in model.global_variables() {
            let decorations = model.decorations(variable.result());
            if let Some(binding) = decorations.value(Decoration::Binding)
                && let Some(kind) = model.descriptor_kind(variable)
            {
                declared.push(((binding, decorations.value(Decoration::DescriptorSet)), kind));
            }
        }
    }
    declared.sort_unstable_by_key(|(slot, _)| *slot);
    declared.windows(2).any(|pair| pair[0].0 == pair[1].0 && BindingKind::serving(pair[0].1, pair[1].1).is_none())
}

fn as_used(used: &Used<'_>) -> String {
    format!("{} uses {} as {}", used.shader, used.descriptor.id, described(&used.descriptor))
}

pub(in crate::stages) fn check_conflicts(cx: &Pipeline<'_>) {
    let has_mutable = cx.is_lifted_by(&["mutableDescriptorType"]);
    for uses in cx.needs().by_binding() {
        // Kinds that one descriptor can serve are so in pairs, so the first use stands for all.
        let first = &uses[0];
        let Some(other) =
            uses.iter().find(|it| BindingKind::serving(first.descriptor.kind, it.descriptor.kind).is_none())
        else {
            continue;
        };
        if has_mutable && uses.iter().all(Used::is_array) {
            continue;
        }
        let (slot, theirs) = (Slot(first.slot), kind_of(&first.descriptor));
        let who = if first.shader.stage == other.shader.stage {
            "it also uses".to_owned()
        } else {
            format!("{} uses", first.shader)
        };
        let finding = report!(cx, CONFLICT, other.site(), "{} at {slot}, but {who} {theirs} there", as_used(other))
            .related(first.site(), as_used(first));
        match uses.iter().all(Used::is_array) {
            true => finding.help("give one of them another binding, or enable the mutableDescriptorType feature"),
            false => finding.help("give one of them another binding: no type of descriptor serves both"),
        };
    }
}

fn check_layout(cx: &Pipeline<'_>, layout: &Layout) {
    for same in layout.bindings.chunk_by(|a, b| a.slot() == b.slot()).filter(|same| same.len() > 1) {
        report!(cx, REPEATED, Site::NOWHERE, "the layout has {} entries for {}", same.len(), Slot(same[0].slot()));
    }
    for used in &cx.needs().descriptors {
        let (site, stage, needed) = (used.site(), used.shader.stage, used.descriptor.count.unwrap_or(1));
        let uses = || format!("{} at {}", as_used(used), Slot(used.slot));
        let Some(binding) = layout.binding(used.slot) else {
            report!(cx, MISSING, site, "{}, which the layout does not have", uses()).table(|| rows(layout, used));
            continue;
        };
        let (kind, count, visible) = (binding.kind, binding.count, binding.stages);
        if !visible.contains(stage) {
            let others = match visible.iter().map(Stage::name).collect::<Vec<_>>() {
                names if names.is_empty() => "to no stage".to_owned(),
                names => format!("only to these stages: {}", names.join(", ")),
            };
            report!(cx, MISSING, site, "{}, which the layout shows {others}", uses())
                .help(format_args!("add {stage} to the binding's stages"));
        } else if !kind.serves(used.descriptor.kind) {
            report!(cx, KIND, site, "{}, but the layout has {kind} there", uses()).vuid(7990);
        } else if kind == BindingKind::InlineUniformBlock && used.is_array() {
            report!(cx, KIND, site, "{}, but the layout has {kind} there, which cannot be an array", uses())
                .vuid(10391);
        } else if u64::from(count) < needed {
            let rule = if used.is_array() { &COUNT } else { &RESERVED };
            report!(cx, *rule, site, "{}, but the layout's count is {count}", uses())
                .help(format_args!("raise the binding's count to {needed}"));
        }
    }
}

/// The bindings of the same set, or of all sets if that one is empty.
fn rows(layout: &Layout, used: &Used<'_>) -> Vec<Vec<String>> {
    const MOST_SHOWN: usize = 16;
    let same_set = equal_range(&layout.bindings, used.slot.0, |each| each.set);
    let shown = if same_set.is_empty() { &layout.bindings[..] } else { same_set };
    if shown.is_empty() || shown.len() > MOST_SHOWN {
        return Vec::new();
    }
    let rows = shown
        .iter()
        .map(|it| vec![it.set.to_string(), it.binding.to_string(), it.kind.to_string(), it.count.to_string()]);
    [["set", "binding", "kind", "count"].map(String::from).to_vec()].into_iter().chain(rows).collect()
}
