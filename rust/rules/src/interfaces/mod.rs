//! The interface of an entry point: the variables that it lists, and its inputs and outputs other than built-ins.

mod capture_buffers;
mod captured_output;
mod fast_path;
mod fragment_inputs;

mod interpolation;
mod locations;
mod passthrough;
mod shapes;
mod static_use;
mod transform_feedback;
pub(crate) mod unwritten_outputs;
mod use_masks;
mod variables;
mod wide_blocks;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &variables::TOPIC,
    &static_use::TOPIC,
    &interpolation::TOPIC,
    &locations::TOPIC,
    &transform_feedback::TOPIC,
    &capture_buffers::TOPIC,
    &passthrough::TOPIC,
    &fragment_inputs::TOPIC,
    &shapes::TOPIC,
    &unwritten_outputs::TOPIC,
];
