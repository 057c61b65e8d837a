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
mod debug_printf;
mod glsl;
mod imports;
mod opencl_printf;
mod opencl_std;
mod source_lines;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &imports::TOPIC,
    &imports::OPENCL_TOPIC,
    &imports::PEDANTIC_TOPIC,
    &glsl::TOPIC,
    &opencl_std::TOPIC,
    &amd::TOPIC,
    &debug_info::TOPIC,
    &Topic::of(debug_positions::RULES),
    &clspv::TOPIC,
    &debug_printf::TOPIC,
    &opencl_printf::TOPIC,
];

/// The mathematical sets compute on IEEE 754 floats, and load and store only those.
#[inline]
fn check_float_encoding(cx: &Cx<'_>, inst: Inst<'_>, rule: &'static Rule) {
    const ENCODED: Contains = Contains::BFLOAT16.union(Contains::FLOAT8).union(Contains::SUB_BYTE_FLOAT);
    if !cx.declared_types.intersects(ENCODED) {
        return;
    }
    // printf shows only a pointer's address.
    let is_printf = inst.set == Some(ExtSet::OpenCl) && inst.ext_opcode() == OpenCl::printf.0;
    let mut types = inst.ids_from(0).map(|(_, id)| cx.type_of(id)).chain([cx.result_type(inst)]);
    if let Some(ty) = types.find(|ty| if ty.is_pointer() && !is_printf { ty.pointee() } else { *ty }.contains(ENCODED))
    {
        report!(cx, *rule, inst, "{inst} works on IEEE 754 floats only, but it is given {ty}");
    }
}
