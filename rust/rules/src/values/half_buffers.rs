//! Halves in a kernel that can point to them but not compute with them.

use crate::prelude::*;

rules! {
    pedantic VALUE = "storage-only/half-in-kernel", "SPIR-V 3.2.30",
        "With Float16Buffer but not Float16, a kernel has pointers to halves for vload_half and vstore_half, and no half values.",
        evidence Evidence::compiler("llvm-spirv declares only Float16Buffer for kernels that compute with `half`.");
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(RULES) || (settings.is_opencl() && settings.has_device()),
    module: &[check_values],
    ..Topic::of(RULES)
};

/// One report is enough, as one capability mends them all.
fn check_values(cx: &Cx<'_>) {
    if !cx.has(Capability::Float16Buffer) || cx.has_any(&[Capability::Float16, Capability::Shader]) {
        return;
    }
    let halves = cx.defs.iter().filter(|(id, _)| cx.type_of(*id).contains(Contains::FLOAT16));
    if let Some(inst) = halves.map(|(id, _)| cx.def(id)).min_by_key(|inst| inst.offset) {
        report!(
            cx,
            VALUE,
            inst,
            "{inst} gives {}, which needs Float16 rather than Float16Buffer",
            cx.result_type(inst)
        )
        .result_type()
        .help("add OpCapability Float16");
        // The missing declaration is a compiler's habit, but the device must still have halves.
        if cx.is_opencl() && cx.device().is_some_and(|device| !device.capabilities.contains(Capability::Float16)) {
            cx.need(&VALUE, inst, &["cl_khr_fp16"], format_args!("a value of type {}", cx.result_type(inst)));
        }
    }
}
