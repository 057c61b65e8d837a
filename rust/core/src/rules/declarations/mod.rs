//! What a module declares about itself: capabilities, extensions, names and sources.

mod availability;
mod capabilities;
mod debug;
mod extensions;
mod strings;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &capabilities::TOPIC,
    &extensions::TOPIC,
    &debug::TOPIC,
    &strings::TOPIC,
    &availability::TOPIC,
    &availability::ARGUMENTS_TOPIC,
];
