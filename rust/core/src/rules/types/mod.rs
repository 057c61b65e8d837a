//! Type declarations and constants.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
