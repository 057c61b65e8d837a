//! Extended instruction sets.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
