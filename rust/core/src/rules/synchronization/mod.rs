//! Atomics, barriers, scopes and memory semantics.

mod atomics;
mod barriers;
mod clock;
mod scopes;
mod semantics;

pub(crate) use scopes::{check_execution_scope, check_memory_scope};

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] =
    &[&scopes::TOPIC, &semantics::TOPIC, &atomics::TOPIC, &barriers::TOPIC, &clock::TOPIC];
