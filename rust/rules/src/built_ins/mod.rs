//! Built-in variables. `table.rs` says what each environment asks of each.

mod accesses;
mod declarations;
mod environments;
mod fast_path;
mod interfaces;
mod mesh;
mod repeats;
mod requirements;
mod row;
mod shape;
mod table;
mod variables;
mod viewports;
mod workgroup_size;

use crate::prelude::*;
use declarations::Declarations;

pub(super) static TOPICS: &[&Topic] = &[
    &Topic { module: &[check_built_ins], features: Features::BUILT_INS, ..Topic::of(variables::RULES) },
    &interfaces::TOPIC,
    &repeats::TOPIC,
    &Topic::of(requirements::RULES),
    &Topic::of(mesh::RULES),
    &workgroup_size::TOPIC,
    &viewports::TOPIC,
    &accesses::TOPIC,
    &accesses::FRAGMENT_TOPIC,
    &accesses::PEDANTIC_TOPIC,
    &environments::TOPIC,
];

fn check_built_ins(cx: &Cx<'_>) {
    if cx.is_vulkan() || cx.settings.is_opengl() || cx.declared_types.contains(Contains::STRUCT) {
        interfaces::check(cx);
    }
    repeats::check(cx);
    if cx.is_vulkan() {
        let mut all = Declarations::default();
        all.gather(cx);
        workgroup_size::check(cx, &all);
        variables::check(cx, &all);
        mesh::check(cx, &all);
    }
}
