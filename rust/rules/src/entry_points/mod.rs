//! Entry points: their declarations, execution modes and interfaces.

mod built_in_repeats;
mod built_in_sets;
mod capture_buffers;
mod declarations;
mod extension_modes;
mod fast_math;
mod fragment_inputs;
mod indirect_use;
mod interfaces;
mod interpolation;
mod kernels;
mod locations;
mod mode_values;
mod modes;
mod opengl;
mod passthrough;
mod plain;
mod screening;
mod static_use;
mod transform_feedback;
mod wide_blocks;
mod workgroup_size;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &declarations::TOPIC,
    &modes::TOPIC,
    &workgroup_size::TOPIC,
    &fast_math::TOPIC,
    &interfaces::TOPIC,
    &static_use::TOPIC,
    &indirect_use::TOPIC,
    &built_in_sets::TOPIC,
    &interpolation::TOPIC,
    &locations::TOPIC,
    &transform_feedback::TOPIC,
    &mode_values::TOPIC,
    &capture_buffers::TOPIC,
    &built_in_repeats::TOPIC,
    &built_in_repeats::SIZE_TOPIC,
    &passthrough::TOPIC,
    &fragment_inputs::TOPIC,
    &extension_modes::TOPIC,
    &extension_modes::EARLY_AND_LATE,
    &kernels::TOPIC,
    &opengl::TOPIC,
];

/// Visits one entry point for each pair of function and stage: the others have the same execution modes.
#[inline]
pub(super) fn for_each_function_and_stage<'c>(cx: &'c Cx<'_>, mut visit: impl FnMut(EntryPoint<'c>)) {
    if cx.entry_points().len() <= 1 {
        return cx.entry_points().for_each(visit);
    }
    let mut seen = smallvec::SmallVec::<[Stages; 32]>::from_elem(Stages::empty(), cx.functions.len());
    for entry in cx.entry_points() {
        let Some(stages) = entry.function().and_then(|function| seen.get_mut(function.index as usize)) else {
            continue;
        };
        if !stages.contains(entry.stage()) {
            *stages |= entry.stage();
            visit(entry);
        }
    }
}
