//! What a module asks of a particular device.
//!
//! Rules here state demands, through [`Demands`]. The settings decide whether a demand is checked or listed,
//! so validation against a device and a module's requirements cannot disagree.

mod assumed_constants;
mod atomics;
mod declarations;
mod descriptors;
mod first_uses;
mod float_controls;
mod images;
mod instructions;
mod interface_totals;
mod interfaces;
mod memory;
mod modes;
mod narrow_storage;
mod resources;
mod subgroups;
mod transform_feedback;
mod types;
mod unlisted_uses;
mod used_variables;
mod variables;
mod work_graphs;
mod workgroups;

pub(crate) use assumed_constants::assumed_constants;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &declarations::TOPIC,
    &types::TOPIC,
    &narrow_storage::TOPIC,
    &narrow_storage::ANY_DEVICE_TOPIC,
    &variables::TOPIC,
    &variables::ANY_DEVICE_TOPIC,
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
    &transform_feedback::TOPIC,
    &work_graphs::TOPIC,
];
