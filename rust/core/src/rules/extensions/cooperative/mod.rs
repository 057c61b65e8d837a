//! Cooperative matrices and vectors, and the tensor layouts that address them.

mod arithmetic;
mod arrays;
mod layouts;
mod matrix;
mod memory;
mod tensor_access;
mod vectors;

use crate::check::Topic;

pub(in crate::rules) static TOPICS: &[&Topic] = &[
    &matrix::TOPIC,
    &memory::TOPIC,
    &arithmetic::TOPIC,
    &arrays::TOPIC,
    &vectors::TOPIC,
    &layouts::TOPIC,
    &tensor_access::TOPIC,
];
