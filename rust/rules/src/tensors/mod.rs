//! ARM's tensors, and the dataflow graphs that compute with them.

mod graph_debug_info;
mod graph_definitions;
mod graphs;
mod instructions;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &instructions::TOPIC,
    &instructions::VULKAN_TOPIC,
    &graphs::TOPIC,
    &graphs::SHAPES_TOPIC,
    &graph_definitions::TOPIC,
    &graph_debug_info::TOPIC,
];
