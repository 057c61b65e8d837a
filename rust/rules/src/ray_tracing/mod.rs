//! Ray tracing pipelines, ray queries and hit objects.

mod acceleration_structures;
mod hit_objects;
mod objects;
mod pipelines;
mod queries;
mod query_order;
mod rays;
mod repacking;
mod signatures;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &signatures::TOPIC,
    &pipelines::TOPIC,
    &queries::TOPIC,
    &query_order::TOPIC,
    &objects::TOPIC,
    &hit_objects::TOPIC,
    &acceleration_structures::TOPIC,
    &rays::TOPIC,
    &repacking::TOPIC,
];
