//! Functions, parameters and calls.

mod calls;
mod signatures;
mod uniform_arguments;

use spvcheck_engine::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&signatures::TOPIC, &calls::TOPIC, &uniform_arguments::TOPIC];
