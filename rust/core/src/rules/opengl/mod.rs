//! The OpenGL SPIR-V execution environment of ARB_gl_spirv and ARB_spirv_extensions.
//!
//! What OpenGL shares with Vulkan is checked there: block layout, locations and transform feedback.

mod capabilities;
mod entry_points;
mod instructions;
mod variables;

use crate::rules::prelude::*;

pub(super) static TOPICS: &[&Topic] =
    &[&capabilities::TOPIC, &entry_points::TOPIC, &instructions::TOPIC, &variables::TOPIC];
