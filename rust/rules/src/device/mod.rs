//! What a module asks of a particular device.
//!
//! Rules here state demands, through [`Demands`]. The settings decide whether a demand is checked or listed,
//! so validation against a device and a module's requirements cannot disagree.

/// The opcodes of some of the grammar's classes.
macro_rules! ops_of {
    ($($class:ident)|+) => {{
        const LISTED: ([Op; 64], usize) = {
            let (all, mut ops, mut count, mut rank) = (Op::all(), [Op::Nop; 64], 0, 0);
            while rank < all.len() {
                if matches!(all[rank].class, $(Class::$class)|+) {
                    ops[count] = Op(all[rank].opcode);
                    count += 1;
                }
                rank += 1;
            }
            (ops, count)
        };
        LISTED.0.split_at(LISTED.1).0
    }};
}
pub(crate) use ops_of;

mod assumptions;
mod atomics;
mod constants;
mod declarations;
mod descriptors;
mod feedback;
mod first_uses;
mod float_controls;
mod graphs;
mod images;
mod instructions;
mod interfaces;
mod members;
mod memory;
mod modes;
mod narrow;
mod resources;
mod storage;
mod subgroups;
mod types;
mod unlisted_uses;
mod usage;
mod workgroups;

pub(crate) use assumptions::assumed_constants;
pub(crate) use constants::float_constant;
pub(crate) use narrow::NARROW;
pub(crate) use storage::FEATURE as VARIABLE_FEATURE;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &declarations::TOPIC,
    &types::TOPIC,
    &narrow::TOPIC,
    &storage::TOPIC,
    &resources::TOPIC,
    &descriptors::TOPIC,
    &instructions::TOPIC,
    &atomics::TOPIC,
    &atomics::OPENCL_TOPIC,
    &subgroups::TOPIC,
    &images::TOPIC,
    &modes::TOPIC,
    &float_controls::TOPIC,
    &workgroups::TOPIC,
    &memory::TOPIC,
    &interfaces::TOPIC,
    &feedback::TOPIC,
    &graphs::TOPIC,
];

fn has_vulkan_device(settings: &Settings) -> bool {
    settings.is_vulkan() && settings.has_device()
}

/// The first entry point of each pair of function and stage. The others have the same modes and use the same things.
fn distinct_entry_points<'c>(cx: &'c Cx<'_>) -> impl Iterator<Item = EntryPoint<'c>> {
    let mut seen = foldhash::HashSet::default();
    cx.entry_points().filter(move |entry| seen.insert((entry.function_id(), entry.model())))
}
