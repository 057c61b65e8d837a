//! Functions, parameters and calls.

mod calls;
mod definitions;
mod pointers;
mod recursion;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] =
    &[&definitions::TOPIC, &calls::TOPIC, &calls::PEDANTIC_TOPIC, &pointers::TOPIC, &recursion::TOPIC];
