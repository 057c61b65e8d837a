//! Images, samplers and derivatives.

mod access;
mod access_qualifiers;
mod attachments;
mod bindless;
mod capabilities;
mod derivatives;
mod handles;
mod image;
mod motion_estimation;
mod operands;

mod processing;
mod queries;
mod special_accesses;
mod texel_pointers;
mod texels;
mod tile_shading;
mod types;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &types::TOPIC,
    &types::OPENGL_TOPIC,
    &types::OPENCL_TOPIC,
    &image::TOPIC,
    &handles::TOPIC,
    &handles::OPENCL_TOPIC,
    &handles::PEDANTIC_TOPIC,
    &derivatives::TOPIC,
    &access::TOPIC,
    &access_qualifiers::TOPIC,
    &operands::TOPIC,
    &operands::PEDANTIC_TOPIC,
    &queries::TOPIC,
    &texel_pointers::TOPIC,
    &attachments::TOPIC,
    &attachments::SUBPASS_TOPIC,
    &processing::TOPIC,
    &processing::VULKAN_TOPIC,
    &special_accesses::TOPIC,
    &bindless::TOPIC,
    &capabilities::TOPIC,
    &tile_shading::TOPIC,
    &motion_estimation::TOPIC,
    &texels::TOPIC,
    &texels::OPENCL_TOPIC,
];
