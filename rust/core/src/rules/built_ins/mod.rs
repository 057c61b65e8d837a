//! Built-in variables.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
