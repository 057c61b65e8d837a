//! `OpReadClockKHR`.

use spvcheck_engine::operands::scopes::scope_value;

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "clock/result-type", "SPV_KHR_shader_clock",
        "A clock reading is 64 unsigned bits: one integer, or a vector of two 32-bit halves.";
    error SCOPE = "clock/scope", "SPV_KHR_shader_clock",
        "Vulkan has a clock for the subgroup and one for the device. OpenCL has one for the workgroup too.",
        vuids [4652];
    error OPENCL_CLOCK = "opencl/clock-scope", "OpenCL Environment, OpenCL Extensions",
        "OpReadClockKHR reads only a clock that the device has.";
}

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::ReadClockKHR], check_read_clock)], ..Topic::of(RULES) };

pub(super) static OPENCL_TOPIC: Topic = Topic {
    applies: |settings| settings.is_opencl() && settings.has_device(),
    handlers: &[(&[Op::ReadClockKHR], check_device_clock)],
    ..Topic::of(&[])
};

fn check_read_clock(cx: &Cx<'_>, inst: Inst<'_>) {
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
}

fn check_device_clock(cx: &Cx<'_>, inst: Inst<'_>) {
    let (scope, feature) = match cx.constant(inst.id(0)).map(|value| Scope(value as u32)) {
        Some(scope @ Scope::Device) => (scope, "kernel_clock_scope_device"),
        Some(scope @ Scope::Workgroup) => (scope, "kernel_clock_scope_work_group"),
        Some(scope @ Scope::Subgroup) => (scope, "kernel_clock_scope_sub_group"),
        _ => return,
    };
    cx.need(&OPENCL_CLOCK, inst, &[feature], format_args!("reading the {scope} clock")).arg(0);
}
