//! Branches, dominance and structured control flow.

mod branches;
mod case_order;
mod dominance;
mod exits;
mod headers;
mod phi;
mod positions;
mod reconvergence;
mod switch;
mod terminators;

use spvcheck_engine::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &branches::TOPIC,
    &terminators::TOPIC,
    &phi::TOPIC,
    &dominance::TOPIC,
    &headers::TOPIC,
    &exits::TOPIC,
    &switch::TOPIC,
    &reconvergence::TOPIC,
    &case_order::TOPIC,
    &positions::TOPIC,
];
