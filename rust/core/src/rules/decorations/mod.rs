//! Annotations, linkage and block layout.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
