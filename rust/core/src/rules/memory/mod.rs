//! Variables, pointers and memory accesses.

mod accesses;
mod chain_types;
mod chains;
mod contents;
mod copies;
mod dynamic_indexing;
mod flow;
mod heap_chains;
mod logical;
mod matching;
mod operands;
mod origins;
mod pointees;
mod pointers;
mod raw_chains;
mod row_major;
mod stages;
mod variable_pointers;
mod variables;
mod vulkan_contents;

pub(crate) use accesses::{check_pointer_source, is_in_block_variable, read_only_storage};
pub(crate) use dynamic_indexing::dynamic_descriptor_index;
pub(crate) use matching::pointees_match_logically;
pub(crate) use operands::{Access, check_memory_operands};
pub(crate) use origins::{Chain, member_index, original_of, root_of};

use crate::check::Topic;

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
];
