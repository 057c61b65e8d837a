//! The instruction families that extensions add.

pub(super) mod arm;
pub(super) mod cooperative;
mod descriptor_heaps;
mod hit_objects;
mod intel;
mod mesh;
mod mesh_views;
mod mesh_writes;
mod predicated;
mod ray_objects;
mod ray_query;
mod ray_signatures;
mod ray_tracing;
mod tile_shading;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &ray_signatures::TOPIC,
    &ray_tracing::TOPIC,
    &ray_query::TOPIC,
    &ray_objects::TOPIC,
    &hit_objects::TOPIC,
    &mesh::TOPIC,
    &mesh_writes::TOPIC,
    &mesh_views::TOPIC,
    &descriptor_heaps::TOPIC,
    &intel::TOPIC,
    &predicated::TOPIC,
    &tile_shading::TOPIC,
];
