//! Built-in variables under Vulkan. The decorations are gathered once, and each topic's check is handed the list.

mod accesses;
mod declarations;
mod extensions;
mod mesh;
mod opencl;
mod requirements;
mod shape;
mod table;
mod vulkan;
mod workgroup_size;

use declarations::Declarations;
use spvcheck_grammar::Decoration;
use spvcheck_module::DecorationList;

use spvcheck_engine::Settings;
use spvcheck_engine::check::{Cx, Topic};

pub(super) static TOPICS: &[&Topic] = &[
    &Topic { module: &[check_built_ins], applies: Settings::is_vulkan, ..Topic::of(vulkan::RULES) },
    &Topic::of(requirements::RULES),
    &Topic::of(mesh::RULES),
    &Topic::of(workgroup_size::RULES),
    &accesses::TOPIC,
    &accesses::FRAGMENT_TOPIC,
    &accesses::PEDANTIC_TOPIC,
    &extensions::TOPIC,
    &opencl::TOPIC,
];

fn check_built_ins(cx: &Cx<'_>) {
    if cx.decoration_kinds & DecorationList::bit(Decoration::BuiltIn) == 0 {
        return;
    }
    let mut all = Declarations::default();
    all.gather(cx);
    if all.list.is_empty() {
        return;
    }
    workgroup_size::check(cx, &all);
    vulkan::check(cx, &all);
    mesh::check(cx, &all);
}
