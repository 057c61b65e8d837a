//! Task and mesh shaders.

mod execution;
mod indexes;
mod instructions;
mod views;
mod writes;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &instructions::TOPIC,
    &instructions::DEFAULTS_TOPIC,
    &execution::TOPIC,
    &writes::TOPIC,
    &views::TOPIC,
    &indexes::TOPIC,
];
