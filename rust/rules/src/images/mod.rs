//! Images and samplers.

mod access;
mod capabilities;
mod handles;
mod image;
mod motion_estimation;
mod objects;
mod opencl;
mod operands;
mod operation;
mod processing;
mod processing_images;
mod queries;
mod stages;
mod texel_pointers;
mod texels;
mod tile_shading;
mod tiles;
mod types;
mod vendor;
mod vendor_images;

use spvcheck_engine::check::Topic;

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
    &tile_shading::TOPIC,
    &vendor_images::TOPIC,
    &motion_estimation::TOPIC,
    &opencl::TOPIC,
    &processing_images::TOPIC,
    &texels::TOPIC,
];
