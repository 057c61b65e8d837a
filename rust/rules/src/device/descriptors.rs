//! How many descriptors an entry point uses.

use spvcheck_engine::descriptor_limits::{Binding, CLASSES, RESOURCES, count, per_stage_resources};
use spvcheck_module::access::{Access, Accesses};
use spvcheck_module::resources::{Descriptor, DescriptorKind as K};
use spvcheck_module::static_use::StaticUse;

use super::used_variables::StaticUseTotals;
use crate::prelude::*;

rules! {
    error COUNT = "device/descriptor-count", "Vulkan, VkPipelineLayoutCreateInfo and Shader Resource Limits",
        "An entry point uses no more descriptors of each kind, or in all, than the device allows. An array counts \
         whole, and a runtime array as one.",
        vuids [
            1687, 1688, 3016, 3017, 3018, 3020, 3021, 3022, 3023, 3024, 3025, 3026, 3027, 3028, 3029, 3031, 3033, 3034,
            3035, 3036, 3037, 3039, 3041, 3042, 3043, 3428, 3571, 3572, 3573, 3574, 6939, 9698, 9699, 9878, 9879
        ];
    error WRITTEN = "device/fragment-output-resources", "Vulkan, Runtime SPIR-V Validation",
        "A fragment shader writes no more storage buffers, storage images and colour attachments together than the \
         device allows.", vuids [6428];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::has_vulkan_device, module: &[check_counts, check_written], ..Topic::of(RULES) };

/// A number of descriptors, and the variable that has the most of them.
type Tally = (u64, Option<Id>);

fn slot(descriptor: &Descriptor<'_>) -> (u32, u32) {
    (descriptor.set.unwrap_or(0), descriptor.binding.unwrap_or(0))
}

fn tally(descriptors: &[Descriptor<'_>], kinds: &[K]) -> Tally {
    let bindings = descriptors.iter().map(|it| -> Binding { (slot(it), it.kind, it.count) });
    let largest = descriptors.iter().filter(|it| kinds.contains(&it.kind)).max_by_key(|it| it.count.unwrap_or(1));
    (count(kinds, bindings), largest.map(|it| it.id))
}

fn check_counts(cx: &Cx<'_>) {
    // With heaps there are no layouts for the limits to apply to.
    let Some(device) = cx.device().filter(|_| !cx.has(Capability::DescriptorHeapEXT)) else { return };
    let mut totals = StaticUseTotals::new(cx, |cx, id| cx.descriptor(id).is_some());
    for entry in cx.entry_points() {
        let add_up = |variables: &[Id]| {
            let used: Vec<_> = variables.iter().filter_map(|id| cx.descriptor(*id)).collect();
            (CLASSES.each_ref().map(|class| tally(&used, class.kinds)), tally(&used, RESOURCES))
        };
        let Some((by_class, (resources, largest))) = totals.of(cx, entry, add_up) else { return };
        let exceeds = |(limit, vuid), (count, largest): Tally, noun| {
            let Some(largest) = largest else { return false };
            let what = format_args!("{entry} uses {}", Count(count, noun));
            cx.need_limit(&COUNT, cx.def(largest), limit, count, what)
                .vuid(vuid)
                .related(entry, format_args!("{entry} is declared here"))
                .is_recorded()
        };
        // A wider limit is worth reporting only where the narrower ones are met.
        let mut fits = true;
        for (class, tally) in CLASSES.iter().zip(by_class) {
            fits &= !(exceeds(class.per_stage(device), tally, class.noun)
                || exceeds(class.in_all(device), tally, class.noun));
        }
        let (vuid, attachments) = match entry.stage() {
            ExecutionModels::COMPUTE => (1687, 0),
            ExecutionModels::FRAGMENT => (1688, attachments(cx, entry, |_| true)),
            stage if ExecutionModels::RAY_TRACING.contains(stage) => (3428, 0),
            _ => (1688, 0),
        };
        if fits {
            exceeds(per_stage_resources(device, vuid), (resources.saturating_add(attachments), largest), "resource");
        }
    }
}

/// The locations of the `chosen` outputs of a fragment shader. Several variables can share one.
fn attachments(cx: &Cx<'_>, entry: EntryPoint<'_>, chosen: impl Fn(Id) -> bool) -> u64 {
    let outputs = cx.inputs_outputs(entry).filter(|it| !it.is_input() && chosen(it.id));
    let located = outputs.filter_map(|it| Some((it.decorations.value(Decoration::Location)?, it.ty)));
    let counts: HashMap<u32, u64> = located.map(|(location, ty)| (location, cx.footprint(ty).locations)).collect();
    counts.into_values().fold(0, u64::saturating_add)
}

/// For each storage buffer or image that fragment shaders write, the fewest of its elements that this can concern.
fn written_elements(cx: &Cx<'_>, accesses: &Accesses) -> HashMap<Id, u64> {
    let mut elements = HashMap::<Id, HashSet<u64>>::default();
    let functions = cx.functions.iter().filter(|function| function.stages.contains(ExecutionModels::FRAGMENT));
    for found in functions.flat_map(|function| cx.global_uses_in(function)) {
        let is_storage = |it: &Descriptor<'_>| matches!(it.kind, K::StorageBuffer | K::StorageImage);
        let Some(descriptor) = cx.descriptor(found.id).filter(is_storage) else { continue };
        if accesses.at(*found).contains(Access::WRITE) {
            let user = cx.inst_at(found.offset);
            let picks_one = descriptor.count != Some(1) && user.is_typed_access_chain();
            elements.entry(found.id).or_default().extend(cx.default_value(user.id(1)).filter(|_| picks_one));
        }
    }
    elements.into_iter().map(|(id, indexes)| (id, indexes.len().max(1) as u64)).collect()
}

fn check_written(cx: &Cx<'_>) {
    if !cx.stages.contains(ExecutionModels::FRAGMENT) || !cx.descriptors().any(|it| it.allowed.contains(Access::WRITE))
    {
        return;
    }
    let accesses = cx.accesses();
    let elements = written_elements(cx, &accesses);
    let is_written = |found: IdUse| elements.contains_key(&found.id) && accesses.at(found).contains(Access::WRITE);
    let written = StaticUse::new(cx, is_written);
    for entry in cx.entry_points().filter(|entry| entry.stage() == ExecutionModels::FRAGMENT) {
        let variables = written.reached(entry);
        if !cx.afford(written.take_steps() + variables.len(), entry) {
            return;
        }
        let descriptors = variables.iter().filter_map(|id| cx.descriptor(*id));
        let bindings = descriptors.map(|it| (slot(&it), it.kind, elements.get(&it.id).copied()));
        let storage = count(&[K::StorageBuffer, K::StorageImage], bindings);
        if storage != 0 {
            let colours = attachments(cx, entry, |id| accesses.of(id).contains(Access::WRITE));
            let (resources, outputs) = (Count(storage, "storage resource"), Count(colours, "colour attachment"));
            let what = format_args!("{entry} writes {resources} and {outputs}");
            cx.need_limit(&WRITTEN, entry, "maxFragmentCombinedOutputResources", storage.saturating_add(colours), what);
        }
    }
}
