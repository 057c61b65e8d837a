//! Decorations. `table.rs` says where each may go, `placement.rs` walks over them, and the other files register
//! handlers for their kinds.

mod aggregates;
mod annotations;
mod attributes;
mod combinations;
mod components;
mod fast_path;
mod holders;
mod interfaces;
mod linkage;
mod memory_qualifiers;
mod operations;
mod parameters;
mod placement;
mod resources;
mod row;
mod table;
mod target;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &annotations::TOPIC,
    &table::TOPIC,
    &placement::TOPIC,
    &combinations::TOPIC,
    &parameters::TOPIC,
    &interfaces::TOPIC,
    &components::TOPIC,
    &memory_qualifiers::TOPIC,
    &operations::TOPIC,
    &attributes::TOPIC,
    &linkage::TOPIC,
    &linkage::NAMES_TOPIC,
    &aggregates::TOPIC,
    &resources::TOPIC,
    &memory_qualifiers::PEDANTIC_TOPIC,
    &operations::PEDANTIC_TOPIC,
    &aggregates::PEDANTIC_TOPIC,
];
