//! Entry points, execution modes and interfaces.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
