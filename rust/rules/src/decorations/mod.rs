//! Decorations: what they can be put on, which go together, and the memory layouts that they describe.

mod aggregates;
mod annotations;
mod attributes;
mod buffer_kinds;
mod combinations;
mod components;
mod extension_targets;
mod habits;
mod holders;
mod interface_decorations;
mod interfaces;
mod linkage;
mod operations;
mod plain;
mod precision;
mod resources;
mod subjects;
mod targets;

use spvcheck_module::Subject;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &annotations::TOPIC,
    &targets::TOPIC,
    &combinations::TOPIC,
    &components::TOPIC,
    &operations::TOPIC,
    &linkage::TOPIC,
    &aggregates::TOPIC,
    &resources::TOPIC,
    &attributes::TOPIC,
    &precision::TOPIC,
    &interfaces::TOPIC,
    &subjects::TOPIC,
    &habits::TOPIC,
    &buffer_kinds::TOPIC,
    &extension_targets::TOPIC,
    &interface_decorations::TOPIC,
    &interface_decorations::EXPLICIT_INTERPOLATION,
];
