//! `OpReadClockKHR`.

use crate::prelude::*;
use spvcheck_engine::operands::scopes::scope_value;

rules! {
    error RESULT_TYPE = "clock/result-type", "SPV_KHR_shader_clock",
        "A clock reading is 64 unsigned bits: one integer, or a vector of two 32-bit halves.";
    error SCOPE = "clock/scope", "SPV_KHR_shader_clock",
        "Vulkan has a clock for the subgroup and one for the device. OpenCL has one for the workgroup too.",
        vuids [4652];
}

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::ReadClockKHR], check_read_clock)], ..Topic::of(RULES) };

fn check_read_clock(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const CLOCKS: &[Scope] = &[Scope::Subgroup, Scope::Device, Scope::Workgroup];
    if let Some(scope) = scope_value(cx, inst, 0).filter(|_| cx.is_vulkan() || cx.is_opencl()) {
        let allowed = if cx.is_vulkan() { &CLOCKS[..2] } else { CLOCKS };
        if !allowed.contains(&scope) {
            report!(cx, SCOPE, inst, "{inst} must read the {} clock, but its scope is {scope}", OneOf(allowed)).arg(0);
        }
    }
    let ty = cx.result_type(inst);
    if !UINT.bits(64).matches(ty) && !UINT32.vector_of(&[2]).matches(ty) {
        report!(
            cx,
            RESULT_TYPE,
            inst,
            "the Result Type of {inst} must be a 64-bit unsigned integer or a vector of two 32-bit ones, but it is {ty}"
        )
        .result_type()
        .poisons();
    }
    Ok(())
}
