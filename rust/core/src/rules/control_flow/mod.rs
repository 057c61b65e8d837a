//! Branches, dominance and structured control flow.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
