//! What a module declares about itself: capabilities, extensions, memory model, names and sources.

mod capabilities;
mod debug;
mod extensions;
mod memory_model;
mod strings;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &capabilities::TOPIC,
    &capabilities::VULKAN_TOPIC,
    &capabilities::OPENGL_TOPIC,
    &extensions::TOPIC,
    &memory_model::TOPIC,
    &debug::TOPIC,
    &strings::TOPIC,
];
