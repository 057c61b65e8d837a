//! What a module declares about itself: capabilities, extensions, names and sources.

mod capabilities;
mod debug;
mod extensions;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&capabilities::TOPIC, &extensions::TOPIC, &debug::TOPIC];
