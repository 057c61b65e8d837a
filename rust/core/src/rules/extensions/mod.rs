//! The instruction families that extensions add.

mod amd;
pub(super) mod arm;
pub(super) mod cooperative;
mod declarations;
mod descriptor_heaps;
mod heap_descriptors;
mod heap_layouts;
mod hit_objects;
mod intel;
mod interlocks;
mod mesh;
mod mesh_views;
mod mesh_writes;
mod messages;
mod optimization;
mod predicated;
mod raw_chains;
mod ray_objects;
mod ray_operands;
mod ray_query;
mod ray_signatures;
mod ray_tracing;
mod subgroups;
mod tile_shading;
mod untyped;
mod vendor_images;
mod work_graphs;

pub(super) use ray_operands::EXCLUSIVE_FLAGS;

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
    &predicated::TOPIC,
    &tile_shading::TOPIC,
    &amd::TOPIC,
    &heap_layouts::TOPIC,
    &heap_descriptors::TOPIC,
    &interlocks::TOPIC,
    &messages::TOPIC,
    &optimization::TOPIC,
    &raw_chains::TOPIC,
    &ray_operands::TOPIC,
    &subgroups::TOPIC,
    &untyped::TOPIC,
    &vendor_images::TOPIC,
    &work_graphs::TOPIC,
    &declarations::targets::TOPIC,
    &declarations::interface_decorations::TOPIC,
    &declarations::interface_decorations::EXPLICIT_INTERPOLATION,
    &declarations::modes::TOPIC,
    &declarations::modes::EARLY_AND_LATE,
    &declarations::built_ins::TOPIC,
    &declarations::storage::TOPIC,
    &declarations::companions::TOPIC,
    &intel::operations::TOPIC,
    &intel::blocks::TOPIC,
    &intel::gather_scatter::TOPIC,
    &intel::int4::TOPIC,
    &intel::sequences::TOPIC,
    &intel::motion_estimation::TOPIC,
    &intel::arbitrary_precision::TOPIC,
    &intel::fpga::TOPIC,
];
