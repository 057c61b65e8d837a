//! Functions, parameters and calls.

mod calls;
mod signatures;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&signatures::TOPIC, &calls::TOPIC];
