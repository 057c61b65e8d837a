//! The values of execution modes' parameters, for the entry point that declares them.

use ExecutionMode as M;

use super::mode_table::EXTENSION_CONFLICT;
use super::modes::PARAMETER;
use crate::prelude::*;

rules! {
    error HINT = "mode/vector-hint-type", "SPIR-V 3.2.5", "The low half of VecTypeHint names one of seven data types, 0 to 6.";
    error COUNT = "mode/missing-count", "Vulkan, Pipelines",
        "A geometry shader says how many vertices it can emit and how often it is invoked. Neither these nor a patch size is 0.",
        vuids [713, 714, 715],
        lenient [ABSENT];
    error EXTENSION = "mode/extension-parameter", "SPV_INTEL_kernel_attributes, _maximum_registers; SPV_AMDX_shader_enqueue",
        "A kernel has at most 3 dimensions, and a register count is an integer. IsApiEntryAMDX takes a Boolean, which is \
         false for a node that shares its input.",
        lenient [SHARED_INPUT];
}

const ABSENT: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS.except_on_devices(), "A count that is not given", |_, _, inst| {
        inst.op == Op::EntryPoint
    });

const SHARED_INPUT: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "`SharesInputWithAMDX`", |_, _, inst| {
    M(inst.arg(1)) == M::SharesInputWithAMDX
});

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) fn check(cx: &Cx<'_>, entry: EntryPoint<'_>, mode: Mode<'_>) {
    const DATA_TYPES: u32 = 7;
    let (kind, value) = (mode.kind, mode.parameter(0));
    match kind {
        M::OutputVertices | M::OutputPrimitivesEXT
            if value == 0 && cx.is_vulkan() && entry.stage() == ExecutionModels::MESH_EXT =>
        {
            report!(cx, PARAMETER, mode, "{kind} of {entry} must be at least 1, but is 0")
                .arg(0)
                .vuid(if kind == M::OutputVertices { 7330 } else { 7331 });
        }
        M::VecTypeHint if value & 0xffff >= DATA_TYPES => {
            report!(cx, HINT, mode, "the data type of VecTypeHint is between 0 and 6, but it is {}", value & 0xffff)
                .arg(0);
        }
        M::MaxWorkgroupSizeINTEL => check_local_size(cx, entry, mode, |axis| mode.parameter(axis)),
        M::MaxWorkDimINTEL if value > 3 => {
            report!(cx, EXTENSION, mode, "a kernel has at most 3 dimensions, not {value}").arg(0);
        }
        M::MaxWorkDimINTEL => {
            check_local_size(cx, entry, mode, |axis| if axis < value as usize { u32::MAX } else { 1 })
        }
        M::MaximumRegistersIdINTEL => drop(cx.expect(mode.inst, 2, INT, &EXTENSION)),
        M::IsApiEntryAMDX => drop(cx.expect(mode.inst, 2, BOOL, &EXTENSION)),
        M::SharesInputWithAMDX => {
            let is_entry = |other: Mode<'_>| cx.op_of(Id(other.parameter(0))) == Op::ConstantTrue;
            if entry.mode(M::IsApiEntryAMDX).is_none_or(is_entry) {
                report!(cx, EXTENSION, mode.inst, "{entry} shares its input, so it needs an IsApiEntryAMDX of false");
            }
        }
        _ => {}
    }
}

fn check_local_size(cx: &Cx<'_>, entry: EntryPoint<'_>, bound: Mode<'_>, most: impl Fn(usize) -> u32) {
    if let Some(size) = entry.mode(M::LocalSize)
        && let Some(axis) = (0..3).find(|axis| size.parameter(*axis) > most(*axis))
    {
        let (name, found, most) = (["x", "y", "z"][axis], size.parameter(axis), most(axis));
        report!(
            cx,
            EXTENSION_CONFLICT,
            size,
            "the {name} of LocalSize is {found}, but {} allows at most {most}",
            bound.kind
        )
        .arg(axis)
        .related(bound.inst, "the maximum is declared here");
    }
}

pub(super) fn check_counts(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    match entry.stage() {
        ExecutionModels::GEOMETRY if cx.is_vulkan() => {
            check_count(cx, entry, M::OutputVertices, 714);
            check_count(cx, entry, M::Invocations, 715);
        }
        ExecutionModels::TESS_CONTROL | ExecutionModels::TESS_EVAL if cx.is_vulkan() => {
            check_count(cx, entry, M::OutputVertices, 713)
        }
        _ => {}
    }
}

fn check_count(cx: &Cx<'_>, entry: EntryPoint<'_>, kind: M, vuid: u32) {
    match entry.mode(kind) {
        Some(mode) if mode.parameter(0) == 0 => {
            report!(cx, COUNT, mode, "{kind} of {entry} must be above 0").arg(0).vuid(vuid)
        }
        // Either tessellation stage can give the patch size.
        None if entry.stage() == ExecutionModels::GEOMETRY => {
            report!(cx, COUNT, entry, "{entry} needs the execution mode {kind}").vuid(vuid)
        }
        _ => return,
    };
}
