//! Vulkan's run-time rules that hold on every device, as far as a module decides them.
//!
//! Some are named `device/…` although they need none: a rule's name is permanent.

mod addresses;
mod cooperative;
mod declarations;
mod image_processing;
mod mesh_indexes;
mod non_uniform;
mod push_constants;
mod rays;
mod repacking;
mod sequences;
mod texels;
mod uniform_operands;

use crate::rules::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &addresses::TOPIC,
    &cooperative::TOPIC,
    &declarations::TOPIC,
    &image_processing::TOPIC,
    &mesh_indexes::TOPIC,
    &non_uniform::TOPIC,
    &push_constants::TOPIC,
    &rays::TOPIC,
    &repacking::TOPIC,
    &sequences::TOPIC,
    &texels::TOPIC,
    &uniform_operands::TOPIC,
];

/// Legalization moves accesses and their decorations, so what a module does before it says little.
fn is_legalized_for_vulkan(settings: &Settings) -> bool {
    settings.is_vulkan() && !settings.options.contains(Options::BEFORE_HLSL_LEGALIZATION)
}
