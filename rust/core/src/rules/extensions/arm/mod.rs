//! ARM's tensors, and the dataflow graphs that compute with them.

mod graph_debug_info;
mod graph_definitions;
mod graphs;
mod tensors;

use crate::check::Topic;

pub(in crate::rules) static TOPICS: &[&Topic] =
    &[&tensors::TOPIC, &graphs::TOPIC, &graph_definitions::TOPIC, &graph_debug_info::TOPIC];
