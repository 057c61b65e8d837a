//! Extended instruction sets.

/// A `&'static Signature`: `takes!(OPERAND, … => RESULT)`.
macro_rules! takes {
    ($($operand:expr),* => $result:expr) => { const { &sig($result, &const { [$($operand),*] }) } };
}

mod amd;
mod clspv;
mod debug_info;
mod debug_operands;
mod debug_positions;
mod glsl;
mod imports;
mod opencl_std;
mod small_sets;
mod source_lines;

use crate::check::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    &imports::TOPIC,
    &glsl::TOPIC,
    &opencl_std::TOPIC,
    &amd::TOPIC,
    &debug_info::TOPIC,
    &Topic::of(debug_positions::RULES),
    &clspv::TOPIC,
    &small_sets::TOPIC,
];
