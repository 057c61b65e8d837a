//! Images and samplers.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
