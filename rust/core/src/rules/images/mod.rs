//! Images and samplers.

mod access;
mod capabilities;
mod handles;
mod image;
mod objects;
mod operands;
mod operation;
mod processing;
mod queries;
mod stages;
mod texel_pointers;
mod tiles;
mod types;
mod vendor;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &types::TOPIC,
    &image::TOPIC,
    &handles::TOPIC,
    &stages::TOPIC,
    &access::TOPIC,
    &operands::TOPIC,
    &queries::TOPIC,
    &texel_pointers::TOPIC,
    &tiles::TOPIC,
    &processing::TOPIC,
    &vendor::TOPIC,
    &capabilities::TOPIC,
    &objects::TOPIC,
    &objects::OPENCL_TOPIC,
    &objects::PEDANTIC_TOPIC,
];
