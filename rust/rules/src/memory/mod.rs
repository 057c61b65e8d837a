//! Variables, pointers and memory accesses.

mod accesses;
mod addresses;
mod chain_types;
mod chains;
mod contents;
mod copies;
mod extension_storage;
mod flow;
mod gather_scatter;
mod heap_chains;
mod logical;
mod opengl;
mod pointees;
mod pointers;
mod predicated;
mod raw_chain_buffers;
mod raw_chains;
mod row_major;
mod storage_classes;
mod untyped;
mod variable_pointers;
mod variables;
mod vulkan_contents;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &variables::TOPIC,
    &contents::TOPIC,
    &vulkan_contents::TOPIC,
    &accesses::TOPIC,
    &copies::TOPIC,
    &chains::TOPIC,
    &raw_chains::TOPIC,
    &pointers::TOPIC,
    &logical::TOPIC,
    &variable_pointers::TOPIC,
    &row_major::TOPIC,
    &storage_classes::TOPIC,
    &storage_classes::VULKAN_TOPIC,
    &heap_chains::TOPIC,
    &chain_types::TOPIC,
    &chain_types::STRIDE_TOPIC,
    &pointees::TOPIC,
    &predicated::TOPIC,
    &raw_chain_buffers::TOPIC,
    &untyped::TOPIC,
    &extension_storage::TOPIC,
    &gather_scatter::TOPIC,
    &opengl::TOPIC,
    &addresses::TOPIC,
];
