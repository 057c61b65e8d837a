//! Variables, pointers and memory accesses.

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[];
