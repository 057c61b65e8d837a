//! ARM's tensors, and the dataflow graphs that compute with them.

mod graph_debug_info;
mod graph_definitions;
mod graphs;
mod tensors;

use spvcheck_engine::check::Topic;

pub(crate) static TOPICS: &[&Topic] =
    &[&tensors::TOPIC, &graphs::TOPIC, &graph_definitions::TOPIC, &graph_debug_info::TOPIC];
