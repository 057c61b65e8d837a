//! Variables, pointers and memory accesses.

mod accesses;
mod addresses;
mod chain_types;
mod chains;
mod contents;
mod copies;
mod dynamic_indexing;
mod extension_storage;
mod flow;
mod gather_scatter;
mod heap_chains;
mod logical;
mod matching;
mod opengl;
mod operands;
mod origins;
mod pointees;
mod pointers;
mod predicated;
mod raw_chain_buffers;
mod raw_chains;
mod row_major;
mod stages;
mod untyped;
mod variable_pointers;
mod variables;
mod vulkan_contents;

pub(crate) use accesses::{check_pointer_source, is_in_block_variable, read_only_storage};
pub(crate) use dynamic_indexing::dynamic_descriptor_index;
pub(crate) use matching::pointees_match_logically;
pub(crate) use operands::{Access, check_memory_operands};
pub(crate) use origins::{Chain, member_index, original_of, root_of};

use spvcheck_engine::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &variables::TOPIC,
    &contents::TOPIC,
    &vulkan_contents::TOPIC,
    &accesses::TOPIC,
    &copies::TOPIC,
    &operands::TOPIC,
    &chains::TOPIC,
    &raw_chains::TOPIC,
    &pointers::TOPIC,
    &logical::TOPIC,
    &variable_pointers::TOPIC,
    &row_major::TOPIC,
    &stages::TOPIC,
    &dynamic_indexing::TOPIC,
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
