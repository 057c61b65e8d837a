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
