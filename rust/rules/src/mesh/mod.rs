//! Task and mesh shaders.

mod indexes;
mod instructions;
mod views;
mod writes;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[&instructions::TOPIC, &writes::TOPIC, &views::TOPIC, &indexes::TOPIC];
