//! The execution modes of extensions: their stages, and the other modes that they need or exclude.

use Capability as C;
use ExecutionMode as M;

use super::for_each_function_and_stage;
use crate::prelude::*;

rules! {
    error STAGE = "mode/extension-stage", "The extension that adds the mode",
        "Derivative groups are for stages with workgroups, Intel's kernel attributes for kernels, a work graph's modes for \
         compute and mesh shaders, and the tile shading modes for one stage each.";
    error MISSING = "mode/extension-missing", "The extension that adds the mode",
        "PostDepthCoverage comes with EarlyFragmentTests, and PoisonFreezeKHR with ArithmeticPoisonKHR. A MeshNV shader \
         declares its primitive and counts. Under EarlyAndLateFragmentTestsAMD, a shader that replaces depth or stencil \
         says in which direction.",
        lenient [NV_MESH];
    error CONFLICT = "mode/extension-conflict", "The extension that adds the mode",
        "An entry point has at most one derivative grouping, mesh primitive, register limit, kernel interface and way of \
         launching a node, and its LocalSize is within the maximums that it declares.";
    error PARAMETER = "mode/extension-parameter", "SPV_INTEL_kernel_attributes, _maximum_registers; SPV_AMDX_shader_enqueue",
        "A kernel has at most 3 dimensions, and a register count is an integer. IsApiEntryAMDX takes a Boolean, which is \
         false for a node that shares its input.",
        lenient [SHARED_INPUT];
}

const NV_MESH: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "A MeshNV entry point", |_, _, inst| {
    inst.op == Op::EntryPoint && ExecutionModel(inst.arg(0)) == ExecutionModel::MeshNV
});

const SHARED_INPUT: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "`SharesInputWithAMDX`", |_, _, inst| {
    M(inst.arg(1)) == M::SharesInputWithAMDX
});

pub(crate) static TOPIC: Topic = Topic {
    module: &[check_entry_points],
    capabilities: &[
        C::SampleMaskPostDepthCoverage,
        C::PoisonFreezeKHR,
        C::ComputeDerivativeGroupQuadsKHR,
        C::ComputeDerivativeGroupLinearKHR,
        C::MeshShadingNV,
        C::TileShadingQCOM,
        C::ShaderEnqueueAMDX,
        C::KernelAttributesINTEL,
        C::FPGAKernelAttributesINTEL,
        C::FPGAKernelAttributesv2INTEL,
        C::RegisterLimitsINTEL,
    ],
    ..Topic::of(RULES)
};

/// This mode has no capability of its own.
pub(crate) static EARLY_AND_LATE: Topic = Topic {
    module: &[|cx| cx.entry_points().for_each(|entry| check_early_and_late(cx, entry))],
    extensions: &[Extension::SPV_AMD_shader_early_and_late_fragment_tests],
    ..Topic::of(&[])
};

const MESH_PRIMITIVES: &[M] = &[M::OutputPoints, M::OutputLinesEXT, M::OutputTrianglesEXT];
const ALTERNATIVES: &[&[M]] = &[
    &[M::DerivativeGroupQuadsKHR, M::DerivativeGroupLinearKHR],
    &[M::CoalescingAMDX, M::StaticNumWorkgroupsAMDX, M::MaxNumWorkgroupsAMDX],
    &[M::StreamingInterfaceINTEL, M::RegisterMapInterfaceINTEL],
    &[M::MaximumRegistersINTEL, M::MaximumRegistersIdINTEL, M::NamedMaximumRegistersINTEL],
];

fn stages_of(cx: &Cx<'_>, kind: M) -> Stages {
    match kind {
        M::DerivativeGroupQuadsKHR | M::DerivativeGroupLinearKHR => {
            match cx.has_extension(Extension::SPV_KHR_compute_shader_derivatives) {
                true => Stages::COMPUTE | Stages::TASK | Stages::MESH | Stages::KERNEL,
                false => Stages::COMPUTE,
            }
        }
        M::MaxWorkgroupSizeINTEL | M::MaxWorkDimINTEL | M::NoGlobalOffsetINTEL => Stages::KERNEL,
        M::NumSIMDWorkitemsINTEL | M::SchedulerTargetFmaxMhzINTEL => Stages::KERNEL,
        M::CoalescingAMDX => Stages::COMPUTE,
        M::IsApiEntryAMDX | M::StaticNumWorkgroupsAMDX | M::MaxNumWorkgroupsAMDX | M::ShaderIndexAMDX => {
            Stages::COMPUTE | Stages::MESH_EXT
        }
        // Vulkan has rules of its own for these two.
        M::NonCoherentTileAttachmentReadQCOM if !cx.is_vulkan() => Stages::FRAGMENT,
        M::TileShadingRateQCOM if !cx.is_vulkan() => Stages::COMPUTE,
        _ => Stages::all(),
    }
}

fn check_entry_points(cx: &Cx<'_>) {
    for_each_function_and_stage(cx, |entry| {
        entry.leading_modes().for_each(|mode| check_mode(cx, entry, mode));
        ALTERNATIVES.iter().for_each(|kinds| at_most_one(cx, entry, kinds));
        if cx.has(C::PoisonFreezeKHR) {
            needs(cx, entry, "the PoisonFreezeKHR capability", &[M::ArithmeticPoisonKHR]);
        }
        if entry.stage() == Stages::MESH_NV {
            at_most_one(cx, entry, MESH_PRIMITIVES);
            for kinds in [MESH_PRIMITIVES, &[M::OutputVertices], &[M::OutputPrimitivesEXT]] {
                needs(cx, entry, "its stage", kinds);
            }
        }
    });
}

fn needs(cx: &Cx<'_>, entry: EntryPoint<'_>, cause: impl std::fmt::Display, any_of: &[M]) {
    if !any_of.iter().any(|kind| entry.has_mode(*kind)) {
        report!(cx, MISSING, entry, "{entry} needs the execution mode {}, because of {cause}", OneOf(any_of));
    }
}

fn at_most_one(cx: &Cx<'_>, entry: EntryPoint<'_>, kinds: &[M]) {
    let mut modes = entry.leading_modes().filter(|mode| kinds.contains(&mode.kind));
    if let Some(first) = modes.next()
        && let Some(other) = modes.find(|mode| mode.kind != first.kind)
    {
        report!(cx, CONFLICT, other.inst, "{entry} cannot have both {} and {}", first.kind, other.kind)
            .arg(1)
            .related(first.inst, format_args!("{} is declared here", first.kind));
    }
}

fn check_mode(cx: &Cx<'_>, entry: EntryPoint<'_>, mode: Mode<'_>) {
    let (kind, allowed, value) = (mode.kind, stages_of(cx, mode.kind), mode.parameter(0));
    if !allowed.contains(entry.stage()) {
        report!(cx, STAGE, mode.inst, "{kind} is only for {allowed} entry points, but {entry} declares it").arg(1);
        return;
    }
    match kind {
        M::PostDepthCoverage => needs(cx, entry, kind, &[M::EarlyFragmentTests]),
        M::MaxWorkgroupSizeINTEL => check_local_size(cx, entry, mode, |axis| mode.parameter(axis)),
        M::MaxWorkDimINTEL if value > 3 => {
            report!(cx, PARAMETER, mode, "a kernel has at most 3 dimensions, not {value}").arg(0);
        }
        M::MaxWorkDimINTEL => {
            check_local_size(cx, entry, mode, |axis| if axis < value as usize { u32::MAX } else { 1 })
        }
        M::MaximumRegistersIdINTEL => drop(cx.expect(mode.inst, 2, INT, &PARAMETER)),
        M::IsApiEntryAMDX => drop(cx.expect(mode.inst, 2, BOOL, &PARAMETER)),
        M::SharesInputWithAMDX => {
            let is_entry = |other: Mode<'_>| cx.op_of(Id(other.parameter(0))) == Op::ConstantTrue;
            if entry.mode(M::IsApiEntryAMDX).is_none_or(is_entry) {
                report!(cx, PARAMETER, mode.inst, "{entry} shares its input, so it needs an IsApiEntryAMDX of false");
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
        report!(cx, CONFLICT, size, "the {name} of LocalSize is {found}, but {} allows at most {most}", bound.kind)
            .arg(axis)
            .related(bound.inst, "the maximum is declared here");
    }
}

fn check_early_and_late(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    const DEPTH: &[M] = &[M::DepthGreater, M::DepthLess, M::DepthUnchanged];
    const STENCIL: &[M] = &[
        M::StencilRefGreaterFrontAMD,
        M::StencilRefLessFrontAMD,
        M::StencilRefUnchangedFrontAMD,
        M::StencilRefGreaterBackAMD,
        M::StencilRefLessBackAMD,
        M::StencilRefUnchangedBackAMD,
    ];
    for (replacing, directions) in [(M::DepthReplacing, DEPTH), (M::StencilRefReplacingEXT, STENCIL)] {
        if entry.has_mode(M::EarlyAndLateFragmentTestsAMD) && entry.has_mode(replacing) {
            needs(cx, entry, format_args!("{replacing} with EarlyAndLateFragmentTestsAMD"), directions);
        }
    }
}
