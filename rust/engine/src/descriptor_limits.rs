//! Which descriptors count against which of Vulkan's limits, for one stage and for a whole pipeline.

use foldhash::HashMap;
use spvcheck_module::resources::DescriptorKind as K;

use crate::settings::Device;

/// A limit's name, and the number of its VUID.
pub type Limit = (&'static str, u32);

/// The kinds of descriptor that share their limits.
pub struct Class {
    /// What a message calls one.
    pub noun: &'static str,
    pub kinds: &'static [K],
    /// Each is the ordinary limit, then that of layouts which can be updated after binding.
    pub per_stage: [Limit; 2],
    pub in_all: [Limit; 2],
    after_bind_feature: &'static str,
}

macro_rules! class {
    ($noun:literal, $kinds:expr, $name:literal, $per_stage:literal, $feature:literal, $vuids:expr) => {
        Class {
            noun: $noun,
            kinds: &$kinds,
            per_stage: [
                (concat!($per_stage, $name), $vuids[0]),
                (concat!("maxPerStageDescriptorUpdateAfterBind", $name), $vuids[1]),
            ],
            in_all: [
                (concat!("maxDescriptorSet", $name), $vuids[2]),
                (concat!("maxDescriptorSetUpdateAfterBind", $name), $vuids[3]),
            ],
            after_bind_feature: concat!("descriptorBinding", $feature, "UpdateAfterBind"),
        }
    };
}

const SAMPLED: [K; 5] =
    [K::CombinedImageSampler, K::SampledImage, K::UniformTexelBuffer, K::SampleWeightImage, K::BlockMatchImage];

#[rustfmt::skip]
pub static CLASSES: [Class; 8] = [
    class!("sampler", [K::Sampler, K::CombinedImageSampler],
        "Samplers", "maxPerStageDescriptor", "SampledImage", [3016, 3022, 3028, 3036]),
    class!("uniform buffer", [K::UniformBuffer],
        "UniformBuffers", "maxPerStageDescriptor", "UniformBuffer", [3017, 3023, 3029, 3037]),
    class!("storage buffer", [K::StorageBuffer],
        "StorageBuffers", "maxPerStageDescriptor", "StorageBuffer", [3018, 3024, 3031, 3039]),
    class!("sampled image", SAMPLED,
        "SampledImages", "maxPerStageDescriptor", "SampledImage", [6939, 3025, 3033, 3041]),
    class!("storage image", [K::StorageImage, K::StorageTexelBuffer],
        "StorageImages", "maxPerStageDescriptor", "StorageImage", [3020, 3026, 3034, 3042]),
    // They are never updated after binding themselves, but can share a layout with images that are.
    class!("input attachment", [K::InputAttachment],
        "InputAttachments", "maxPerStageDescriptor", "SampledImage", [3021, 3027, 3035, 3043]),
    class!("acceleration structure", [K::AccelerationStructure],
        "AccelerationStructures", "maxPerStageDescriptor", "AccelerationStructure", [3571, 3572, 3573, 3574]),
    class!("tensor", [K::Tensor],
        "StorageTensors", "maxPerStageDescriptorSet", "StorageTensor", [9698, 9879, 9699, 9878]),
];

/// What counts against `maxPerStageResources`, beside colour attachments.
pub const RESOURCES: &[K] = &[
    K::CombinedImageSampler,
    K::SampledImage,
    K::StorageImage,
    K::UniformTexelBuffer,
    K::StorageTexelBuffer,
    K::UniformBuffer,
    K::StorageBuffer,
    K::InputAttachment,
];

impl Class {
    /// The limit on what one stage can reach.
    pub fn per_stage(&self, device: &Device) -> Limit {
        assumed(device, self.per_stage, self.after_bind_feature)
    }

    /// The limit on a whole pipeline layout.
    pub fn in_all(&self, device: &Device) -> Limit {
        assumed(device, self.in_all, self.after_bind_feature)
    }
}

/// The limit on [`RESOURCES`]. `vuid` is that of the kind of pipeline.
pub fn per_stage_resources(device: &Device, vuid: u32) -> Limit {
    let limits = [("maxPerStageResources", vuid), ("maxPerStageUpdateAfterBindResources", 0)];
    assumed(device, limits, "descriptorBindingSampledImageUpdateAfterBind")
}

/// An application can choose either kind of layout, so a shader fits if it is within the higher limit.
pub fn assumed(device: &Device, limits: [Limit; 2], after_bind_feature: &str) -> Limit {
    if device.features.contains(after_bind_feature) { higher(device, limits) } else { limits[0] }
}

pub fn higher(device: &Device, [ordinary, after_bind]: [Limit; 2]) -> Limit {
    let value = |(name, _): Limit| device.limits.get(name);
    if value(after_bind) > value(ordinary) { after_bind } else { ordinary }
}

/// A variable at a set and binding, with the length of its array; `None` for a runtime array, which can have just one.
pub type Binding = ((u32, u32), K, Option<u64>);

/// How many descriptors of some kinds the smallest layout for `bindings` has. Variables can share a binding.
pub fn count(kinds: &[K], bindings: impl IntoIterator<Item = Binding>) -> u64 {
    let mut lengths = HashMap::<(u32, u32), u64>::default();
    for (slot, _, length) in bindings.into_iter().filter(|(_, kind, _)| kinds.contains(kind)) {
        let longest = lengths.entry(slot).or_default();
        *longest = length.unwrap_or(1).max(*longest);
    }
    lengths.into_values().fold(0, u64::saturating_add)
}
