//! Ray tracing pipelines, ray queries and hit objects.

mod hit_objects;
mod objects;
mod operands;
mod pipelines;
mod queries;
mod rays;
mod repacking;
mod signatures;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &signatures::TOPIC,
    &pipelines::TOPIC,
    &queries::TOPIC,
    &objects::TOPIC,
    &hit_objects::TOPIC,
    &operands::TOPIC,
    &rays::TOPIC,
    &repacking::TOPIC,
];
