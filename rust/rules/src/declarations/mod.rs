//! What a module declares about itself: capabilities, extensions, names and sources.

mod capabilities;
mod debug;
mod extensions;
mod strings;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &capabilities::TOPIC,
    &capabilities::VULKAN_TOPIC,
    &capabilities::OPENGL_TOPIC,
    &extensions::TOPIC,
    &debug::TOPIC,
    &strings::TOPIC,
];
