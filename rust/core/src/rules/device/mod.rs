//! What a particular device supports.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
