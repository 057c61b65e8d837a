//! 8- and 16-bit numbers in a module that has the capability to store them, but not to compute with them.

use crate::prelude::*;

rules! {
    error USE = "storage-only/operand", "SPIR-V 2.16.1",
        "Without Int8, Int16 or Float16, a shader can only copy or store a value of that type, or change its width.";
    error CREATION = "storage-only/result", "SPIR-V 2.16.1",
        "Without Int8, Int16 or Float16, a shader gets a value of that type only by loading one or changing the width \
         of another. It has no constants of that type.";
    pedantic KERNEL_HALF = "storage-only/half-in-kernel", "SPIR-V 3.2.30",
        "With Float16Buffer but not Float16, a kernel has pointers to halves for vload_half and vstore_half, and no half values. \
         On a device without cl_khr_fp16, a half value is always an error.",
        evidence Evidence::compiler("llvm-spirv declares only Float16Buffer for kernels that compute with `half`.");
}

const NARROW: [(Contains, Capability); 3] = [
    (Contains::INT8, Capability::Int8),
    (Contains::INT16, Capability::Int16),
    (Contains::FLOAT16, Capability::Float16),
];

pub(super) static TOPIC: Topic = Topic {
    module: &[check_uses],
    types: Contains::INT8.union(Contains::INT16).union(Contains::FLOAT16),
    ..Topic::of(RULES)
};

pub(super) static KERNEL_TOPIC: Topic = Topic {
    applies: |settings| KERNEL_HALF.is_on(settings) || (settings.is_opencl() && settings.has_device()),
    module: &[check_kernel_halves],
    capabilities: &[Capability::Float16Buffer],
    ..Topic::of(&[])
};

/// Reports an instruction that cannot make a storage-only value, if its result is one.
#[inline(always)]
pub(crate) fn forbid_storage_only_result(cx: &Cx, inst: Inst) {
    if cx.is(inst.result(), IdFlags::STORAGE_ONLY) {
        reject_result(cx, inst);
    }
}

fn missing_capability(cx: &Cx, ty: Ty) -> Option<Capability> {
    NARROW.iter().find(|(narrow, capability)| ty.contains(*narrow) && !cx.has(*capability)).map(|(_, missing)| *missing)
}

#[cold]
fn reject_result(cx: &Cx, inst: Inst) {
    let ty = cx.result_type(inst);
    if let Some(capability) = missing_capability(cx, ty) {
        report!(cx, CREATION, inst, "{inst} cannot make {ty} without the capability {capability}")
            .result_type()
            .help(format_args!("declare `OpCapability {capability}`"))
            .poisons();
    }
}

fn check_uses(cx: &Cx) {
    if !NARROW.iter().any(|(narrow, capability)| cx.declared_types.contains(*narrow) && !cx.has(*capability)) {
        return;
    }
    let mut last_reported = 0;
    for IdUse { id, offset } in cx.notable_uses.iter().copied().filter(|found| cx.is(found.id, IdFlags::STORAGE_ONLY)) {
        let (inst, ty) = (cx.inst_at(offset), cx.type_of(id));
        let is_allowed = matches!(inst.op, Op::Store | Op::CopyObject | Op::FConvert | Op::SConvert | Op::UConvert);
        if is_allowed || offset == last_reported || cx.is_poisoned(inst.result()) {
            continue;
        }
        last_reported = offset;
        let Some(capability) = missing_capability(cx, ty) else { continue };
        let finding =
            report!(cx, USE, inst, "{inst} cannot take {id}, which is {ty}, without the capability {capability}");
        if finding.is_recorded() {
            finding
                .naming(cx, inst, id)
                .related(cx.def(id), format_args!("{id} is defined here"))
                .help(format_args!("declare `OpCapability {capability}`"));
        }
    }
}

/// One report is enough, as one capability fixes them all.
fn check_kernel_halves(cx: &Cx<'_>) {
    if cx.has_any(&[Capability::Float16, Capability::Shader]) {
        return;
    }
    let halves = cx.defs.iter().filter(|(id, _)| cx.type_of(*id).contains(Contains::FLOAT16));
    if let Some(inst) = halves.map(|(id, _)| cx.def(id)).min_by_key(|inst| inst.offset) {
        report!(
            cx,
            KERNEL_HALF,
            inst,
            "{inst} gives {}, which needs Float16 rather than Float16Buffer",
            cx.result_type(inst)
        )
        .result_type()
        .help("add OpCapability Float16");
        // Compilers leave the declaration out, but the device must still have halves.
        if cx.is_opencl() && cx.device().is_some_and(|device| !device.capabilities.contains(Capability::Float16)) {
            cx.need(&KERNEL_HALF, inst, &["cl_khr_fp16"], format_args!("a value of type {}", cx.result_type(inst)));
        }
    }
}
