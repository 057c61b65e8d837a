//! Cooperative matrices and vectors, and the tensor layouts that address them.

mod agreement;
mod arithmetic;
mod arrays;
mod callbacks;
mod formats;
mod layouts;
mod matrix;
mod memory;
mod operands;
mod tensor_access;
mod vectors;

use spvcheck_engine::check::Topic;

pub(crate) static TOPICS: &[&Topic] = &[
    &matrix::TOPIC,
    &memory::TOPIC,
    &arithmetic::TOPIC,
    &arrays::TOPIC,
    &vectors::TOPIC,
    &layouts::TOPIC,
    &tensor_access::TOPIC,
    &operands::TOPIC,
    &callbacks::TOPIC,
    &agreement::TOPIC,
    &formats::TOPIC,
];
