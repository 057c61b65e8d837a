//! Atomics, barriers and memory semantics.

mod atomics;
mod barriers;
mod clock;
mod interlocks;
mod races;
mod semantics;
mod supported_scopes;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &semantics::TOPIC,
    &atomics::TOPIC,
    &atomics::OPENCL_TOPIC,
    &atomics::OPENGL_TOPIC,
    &barriers::TOPIC,
    &races::TOPIC,
    &barriers::VULKAN_TOPIC,
    &clock::TOPIC,
    &clock::OPENCL_TOPIC,
    &interlocks::TOPIC,
    &supported_scopes::TOPIC,
    &supported_scopes::OPENGL_TOPIC,
];
