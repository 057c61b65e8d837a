//! Descriptor heaps, and descriptors that are chosen at run time.

mod dynamic_indexing;
mod heap_descriptors;
mod heap_layouts;
mod heaps;
mod non_uniform;
mod push_constants;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &dynamic_indexing::TOPIC,
    &heaps::TOPIC,
    &heap_layouts::TOPIC,
    &heap_descriptors::TOPIC,
    &non_uniform::TOPIC,
    &push_constants::TOPIC,
];
