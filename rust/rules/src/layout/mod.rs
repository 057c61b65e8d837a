//! Explicit memory layout: offsets and strides are present, aligned, and leave no overlap.
//!
//! Each type is given the strictest demand of the memory that holds it, and is then measured and checked once.

mod checker;
mod demands;
mod fast_path;
mod faults;
mod measures;
mod members;
mod messages;

use crate::prelude::*;
use demands::Demands;
use measures::Measures;

pub(super) static TOPICS: &[&Topic] = &[&TOPIC, &messages::TOPIC];

static TOPIC: Topic = Topic {
    module: &[check_layouts],
    types: Contains::STRUCT.union(Contains::ARRAY).union(Contains::RUNTIME_ARRAY),
    ..Topic::of(faults::RULES)
};

fn check_layouts(cx: &Cx) {
    cx.findings.unless_valid(!cx.findings.has_errors() && fast_path::accepts(cx), || check_each_type(cx));
}

#[inline(never)]
fn check_each_type(cx: &Cx) {
    let mut demands = Demands::default();
    demands.collect(cx);
    if demands.is_empty() {
        return;
    }
    let mut measures = Measures::new(cx);
    for (ty, demand) in cx.types().zip(demands.by_type()).filter(|(_, demand)| demand.exists()) {
        if cx.findings.is_full() {
            return;
        }
        members::measure_and_check(cx, &mut measures, ty, demand);
    }
}
