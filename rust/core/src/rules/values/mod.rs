//! Instructions that compute values: arithmetic, logic, conversions and composites.

mod arithmetic;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[&arithmetic::TOPIC];
