//! Atomics, barriers and memory semantics.

mod atomics;
mod barriers;
mod clock;
mod semantics;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&semantics::TOPIC, &atomics::TOPIC, &barriers::TOPIC, &clock::TOPIC];
