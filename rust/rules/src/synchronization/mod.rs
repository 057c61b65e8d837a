//! Atomics, barriers and memory semantics.

mod atomics;
mod barriers;
mod clock;
mod interlocks;
mod opencl;
mod opengl;
mod semantics;
mod sequences;

use spvcheck_engine::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &semantics::TOPIC,
    &atomics::TOPIC,
    &barriers::TOPIC,
    &clock::TOPIC,
    &interlocks::TOPIC,
    &opencl::TOPIC,
    &opengl::TOPIC,
    &sequences::TOPIC,
];
