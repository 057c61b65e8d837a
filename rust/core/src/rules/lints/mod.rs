//! What is valid, but very likely a mistake. These rules run only on request.

mod arithmetic;
mod bounds;
mod divergence;
mod interfaces;
mod operands;
mod promises;
mod unwritten;

use crate::rules::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &arithmetic::TOPIC,
    &bounds::TOPIC,
    &divergence::TOPIC,
    &interfaces::TOPIC,
    &operands::TOPIC,
    &promises::TOPIC,
    &unwritten::TOPIC,
];

fn on_request(settings: &Settings) -> bool {
    TOPICS.iter().any(|topic| settings.reports_any(topic.rules))
}

/// Whether an entry point or another module can get to `inst`.
fn can_run(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    cx.function_at(inst).is_some_and(|function| !function.stages.is_empty() || cx.has(Capability::Linkage))
        && cx.can_execute(inst)
}
