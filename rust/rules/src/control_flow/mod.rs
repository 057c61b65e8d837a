//! Branches, dominance and structured control flow.

mod branches;
mod dominance;
mod exits;
mod headers;
mod phi;
mod reconvergence;
mod switch;
mod terminators;
mod unreachable;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &branches::TOPIC,
    &terminators::TOPIC,
    &phi::TOPIC,
    &dominance::TOPIC,
    &headers::TOPIC,
    &exits::TOPIC,
    &switch::TOPIC,
    &reconvergence::TOPIC,
    &unreachable::TOPIC,
];
