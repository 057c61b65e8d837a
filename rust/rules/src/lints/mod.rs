//! What is valid, but very likely a mistake. These rules run only on request.

mod arithmetic;
mod bounds;
mod divergence;
mod interfaces;
mod operands;
mod promises;
mod unwritten;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &Topic { applies: on_request, late: &[check_instructions], ..Topic::of(arithmetic::RULES) },
    &Topic::of(bounds::RULES),
    &Topic::of(divergence::RULES),
    &interfaces::TOPIC,
    &Topic::of(operands::RULES),
    &promises::TOPIC,
    &unwritten::TOPIC,
];

fn on_request(settings: &Settings) -> bool {
    TOPICS.iter().any(|topic| settings.reports_any(topic.rules))
}

/// Lints have no handlers, which would run between those of other rules. What those find in the analysis of values, and
/// whether they get to finish, must not depend on whether lints are on.
fn check_instructions(cx: &Cx<'_>) {
    let instructions = cx.functions.iter().flat_map(|function| cx.body(function));
    for inst in instructions.take_while(|_| !cx.findings.is_full()) {
        arithmetic::check(cx, inst);
        bounds::check(cx, inst);
        divergence::check(cx, inst);
        operands::check(cx, inst);
    }
}
