//! The instruction families that extensions add.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
