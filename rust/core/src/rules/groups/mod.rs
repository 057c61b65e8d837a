//! Group, non-uniform, pipe, device-side enqueue and primitive instructions.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
