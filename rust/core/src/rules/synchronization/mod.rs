//! Atomics, barriers, scopes and memory semantics.

mod scopes;

pub(crate) use scopes::{check_execution_scope, check_memory_scope, check_scope};

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&scopes::TOPIC];
