//! The OpenCL environment.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
