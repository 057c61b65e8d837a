//! Atomics, barriers, scopes and memory semantics.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
