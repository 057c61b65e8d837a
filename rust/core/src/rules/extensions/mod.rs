//! The instruction families that extensions add.

mod hit_objects;
mod mesh;
mod mesh_views;
mod mesh_writes;
mod ray_query;
mod ray_signatures;
mod ray_tracing;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &ray_signatures::TOPIC,
    &ray_tracing::TOPIC,
    &ray_query::TOPIC,
    &hit_objects::TOPIC,
    &mesh::TOPIC,
    &mesh_writes::TOPIC,
    &mesh_views::TOPIC,
];
