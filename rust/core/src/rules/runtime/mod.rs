//! Vulkan's run-time rules that hold on every device, as far as a module decides them.
//!
//! Some are named `device/…` although they need none: a rule's name is permanent.

mod addresses;
mod cooperative;
mod declarations;
mod image_processing;
mod mesh_indexes;
mod non_uniform;
mod rays;
mod repacking;
mod screening;
mod sequences;
mod texels;
mod uniform_operands;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &addresses::TOPIC,
    &cooperative::TOPIC,
    &declarations::TOPIC,
    &image_processing::TOPIC,
    &mesh_indexes::TOPIC,
    &non_uniform::TOPIC,
    &rays::TOPIC,
    &repacking::TOPIC,
    &screening::TOPIC,
    &sequences::TOPIC,
    &texels::TOPIC,
    &uniform_operands::TOPIC,
];
