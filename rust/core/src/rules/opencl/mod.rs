//! The rules of the OpenCL SPIR-V Environment specification.
//!
//! Optional features go by the names of OpenCL C's feature macros, without `__opencl_c_`.

mod built_ins;
mod groups;
mod images;
mod kernels;
mod printf;
mod synchronization;

use crate::rules::prelude::*;

pub(super) static TOPICS: &[&Topic] =
    &[&kernels::TOPIC, &built_ins::TOPIC, &synchronization::TOPIC, &groups::TOPIC, &images::TOPIC, &printf::TOPIC];

/// The width of `size_t`, unless the addressing model is not one of OpenCL's.
fn size_width(cx: &Cx<'_>) -> Option<u32> {
    match cx.addressing_model {
        AddressingModel::Physical32 => Some(32),
        AddressingModel::Physical64 => Some(64),
        _ => None,
    }
}
