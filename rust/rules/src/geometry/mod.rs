//! Geometry shaders.

mod primitives;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[&primitives::TOPIC, &primitives::PEDANTIC_TOPIC];
