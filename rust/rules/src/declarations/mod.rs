//! What a module declares about itself: capabilities, extensions, names and sources.

mod availability;
mod capabilities;
mod companions;
mod debug;
mod extensions;
mod opengl;
mod strings;
mod vulkan;

use spvcheck_engine::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &capabilities::TOPIC,
    &extensions::TOPIC,
    &debug::TOPIC,
    &strings::TOPIC,
    &availability::TOPIC,
    &availability::ARGUMENTS_TOPIC,
    &companions::TOPIC,
    &opengl::TOPIC,
    &vulkan::TOPIC,
];
