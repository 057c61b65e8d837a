//! Resources: what their variables hold, descriptor heaps, and descriptors that are chosen at run time.

mod dynamic_indexing;
mod heap_layouts;
mod heaps;
mod non_uniform;
mod push_constants;
mod resources;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &resources::TOPIC,
    &resources::OPENGL_TOPIC,
    &dynamic_indexing::TOPIC,
    &heaps::TOPIC,
    &heap_layouts::TOPIC,
    &heap_layouts::VULKAN_TOPIC,
    &heap_layouts::SIZES_TOPIC,
    &non_uniform::TOPIC,
    &push_constants::TOPIC,
];
