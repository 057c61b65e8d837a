//! Cooperative matrices and vectors, and the tensor layouts that address them.

mod arithmetic;
mod arrays;
mod callbacks;
mod formats;
mod matrix;
mod memory;
mod operands;
mod tensor_access;
mod tensor_layouts;
mod uniformity;
mod vectors;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &matrix::TOPIC,
    &memory::TOPIC,
    &arithmetic::TOPIC,
    &arrays::TOPIC,
    &arrays::VULKAN_TOPIC,
    &vectors::TOPIC,
    &tensor_layouts::TOPIC,
    &tensor_access::TOPIC,
    &operands::TOPIC,
    &callbacks::TOPIC,
    &uniformity::TOPIC,
    &formats::TOPIC,
];
