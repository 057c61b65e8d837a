//! Variables, pointers and memory accesses.

mod access_chains;
mod access_decorations;
mod accesses;
mod array_length;
mod array_storage;
mod bounds;
mod copies;
mod gather_scatter;
mod lifetimes;
mod logical_pointers;
mod physical_pointers;
mod pointer_flow;
mod pointer_queries;
mod predicated;
mod raw_access_chains;
mod storage_classes;
mod uninitialized;
mod untyped_pointers;
mod unwritten_variables;
mod variable_length_arrays;
mod variable_pointers;
mod variable_types;
mod variables;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &variables::TOPIC,
    &variable_types::TOPIC,
    &array_storage::TOPIC,
    &array_storage::VULKAN_TOPIC,
    &array_storage::OPENGL_TOPIC,
    &accesses::TOPIC,
    &copies::TOPIC,
    &access_chains::TOPIC,
    &access_chains::PEDANTIC_TOPIC,
    &raw_access_chains::TOPIC,
    &array_length::TOPIC,
    &pointer_queries::TOPIC,
    &logical_pointers::TOPIC,
    &variable_pointers::TOPIC,
    &physical_pointers::TOPIC,
    &physical_pointers::VULKAN_TOPIC,
    &storage_classes::TOPIC,
    &storage_classes::VULKAN_TOPIC,
    &storage_classes::OPENGL_TOPIC,
    &predicated::TOPIC,
    &untyped_pointers::TOPIC,
    &gather_scatter::TOPIC,
    &lifetimes::TOPIC,
    &variable_length_arrays::TOPIC,
    &bounds::TOPIC,
    &access_decorations::TOPIC,
    &unwritten_variables::TOPIC,
    &uninitialized::TOPIC,
];
