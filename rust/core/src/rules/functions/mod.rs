//! Functions, parameters and calls.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
