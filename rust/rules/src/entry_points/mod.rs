//! Entry points and their execution modes.

mod declarations;
mod fast_math;
mod kernels;
mod mode_sets;
mod mode_table;
mod mode_values;
mod modes;

mod workgroup_size;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &declarations::TOPIC,
    &modes::TOPIC,
    &mode_table::TOPIC,
    &mode_sets::TOPIC,
    &mode_values::TOPIC,
    &workgroup_size::TOPIC,
    &fast_math::TOPIC,
    &kernels::TOPIC,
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
