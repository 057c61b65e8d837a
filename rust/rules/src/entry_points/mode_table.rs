//! The table of execution modes: the stages that take each, and the modes among which a stage chooses.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    error STAGE = "mode/wrong-stage", "SPIR-V 3.2.5", "Most execution modes are for certain execution models only.", vuids [10687, 10688];
    error MISSING = "mode/missing", "SPIR-V 2.16.2",
        "A fragment shader declares its origin, a geometry shader its input and output primitives, and a mesh shader its output primitive and counts.";
    error CONFLICT = "mode/conflicting", "SPIR-V 2.16.2", "An entry point declares at most one of a set of alternative modes.", vuids [10692];
    error EXTENSION_STAGE = "mode/extension-stage", "The extension that adds the mode",
        "Derivative groups are for stages with workgroups, Intel's kernel attributes for kernels, a work graph's modes for \
         compute and mesh shaders, and the tile shading modes for one stage each.";
    error EXTENSION_MISSING = "mode/extension-missing", "The extension that adds the mode",
        "PostDepthCoverage comes with EarlyFragmentTests, and PoisonFreezeKHR with ArithmeticPoisonKHR. A MeshNV shader \
         declares its primitive and counts. Under EarlyAndLateFragmentTestsAMD, a shader that replaces depth or stencil \
         says in which direction.",
        lenient [NV_MESH];
    error EXTENSION_CONFLICT = "mode/extension-conflict", "The extension that adds the mode",
        "An entry point has at most one derivative grouping, mesh primitive, register limit, kernel interface and way of \
         launching a node, and its LocalSize is within the maximums that it declares.";
    warning SIZES = "mode/several-workgroup-sizes", "SPIR-V 2.16.1",
        "An entry point has at most one of LocalSize, LocalSizeId, LocalSizeHint and LocalSizeHintId.",
        evidence Evidence::compiler("llvm-spirv and clang write both LocalSize and LocalSizeHint for a kernel with \
         `reqd_work_group_size` and `work_group_size_hint`.");
}

const NV_MESH: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "A MeshNV entry point", |_, _, inst| {
    inst.op == Op::EntryPoint && ExecutionModel(inst.arg(0)) == ExecutionModel::MeshNV
});

pub(super) static TOPIC: Topic = Topic::of(RULES);

const INTERLOCKS: &[M] = &[
    M::PixelInterlockOrderedEXT,
    M::PixelInterlockUnorderedEXT,
    M::SampleInterlockOrderedEXT,
    M::SampleInterlockUnorderedEXT,
    M::ShadingRateInterlockOrderedEXT,
    M::ShadingRateInterlockUnorderedEXT,
];
pub(super) const DEPTH_HINTS: &[M] = &[M::DepthGreater, M::DepthLess, M::DepthUnchanged];
#[rustfmt::skip]
pub(super) const STENCIL_HINTS: &[M] = &[
    M::StencilRefGreaterFrontAMD, M::StencilRefLessFrontAMD, M::StencilRefUnchangedFrontAMD,
    M::StencilRefGreaterBackAMD, M::StencilRefLessBackAMD, M::StencilRefUnchangedBackAMD,
];
const FRONT_STENCIL_HINTS: &[M] = STENCIL_HINTS.split_at(3).0;
const BACK_STENCIL_HINTS: &[M] = STENCIL_HINTS.split_at(3).1;
const MESH_PRIMITIVES: &[M] = &[M::OutputPoints, M::OutputLinesEXT, M::OutputTrianglesEXT];

/// The stages that take a mode, and the rule that says so.
pub(super) fn stages_of(cx: &Cx, kind: M) -> (ExecutionModels, &'static Rule) {
    let by_extension = |stages| (stages, &EXTENSION_STAGE);
    let stages = match kind {
        M::OriginUpperLeft | M::OriginLowerLeft | M::PixelCenterInteger | M::EarlyFragmentTests => {
            ExecutionModels::FRAGMENT
        }
        M::LocalSize | M::LocalSizeId => ExecutionModels::WORKGROUP,
        M::DepthReplacing | M::PostDepthCoverage | M::EarlyAndLateFragmentTestsAMD => ExecutionModels::FRAGMENT,
        M::StencilRefReplacingEXT | M::RequireFullQuadsKHR | M::NonCoherentColorAttachmentReadEXT => {
            ExecutionModels::FRAGMENT
        }
        M::NonCoherentDepthAttachmentReadEXT | M::NonCoherentStencilAttachmentReadEXT => ExecutionModels::FRAGMENT,
        M::Invocations | M::InputPoints | M::InputLines | M::InputLinesAdjacency => ExecutionModels::GEOMETRY,
        M::InputTrianglesAdjacency | M::OutputLineStrip | M::OutputTriangleStrip => ExecutionModels::GEOMETRY,
        M::SpacingEqual | M::SpacingFractionalEven | M::SpacingFractionalOdd => ExecutionModels::TESSELLATION,
        M::VertexOrderCw | M::VertexOrderCcw | M::PointMode | M::Quads | M::Isolines => ExecutionModels::TESSELLATION,
        M::Triangles => ExecutionModels::TESSELLATION | ExecutionModels::GEOMETRY,
        M::OutputVertices => ExecutionModels::TESSELLATION | ExecutionModels::GEOMETRY | ExecutionModels::MESH,
        M::OutputPoints => ExecutionModels::GEOMETRY | ExecutionModels::MESH,
        M::OutputLinesEXT | M::OutputTrianglesEXT | M::OutputPrimitivesEXT => ExecutionModels::MESH,
        M::LocalSizeHint | M::LocalSizeHintId | M::VecTypeHint | M::ContractionOff => ExecutionModels::KERNEL,
        M::QuadDerivativesKHR => ExecutionModels::FRAGMENT | ExecutionModels::COMPUTE,
        M::NonCoherentTileAttachmentReadQCOM if cx.is_vulkan() => ExecutionModels::FRAGMENT,
        M::NonCoherentTileAttachmentReadQCOM => return by_extension(ExecutionModels::FRAGMENT),
        M::TileShadingRateQCOM if cx.is_vulkan() => ExecutionModels::COMPUTE,
        M::TileShadingRateQCOM | M::CoalescingAMDX => return by_extension(ExecutionModels::COMPUTE),
        M::DerivativeGroupQuadsKHR | M::DerivativeGroupLinearKHR => {
            return by_extension(match cx.has_extension(Extension::SPV_KHR_compute_shader_derivatives) {
                true => ExecutionModels::WORKGROUP,
                false => ExecutionModels::COMPUTE,
            });
        }
        M::MaxWorkgroupSizeINTEL | M::MaxWorkDimINTEL | M::NoGlobalOffsetINTEL => {
            return by_extension(ExecutionModels::KERNEL);
        }
        M::NumSIMDWorkitemsINTEL | M::SchedulerTargetFmaxMhzINTEL => return by_extension(ExecutionModels::KERNEL),
        M::IsApiEntryAMDX | M::StaticNumWorkgroupsAMDX | M::MaxNumWorkgroupsAMDX | M::ShaderIndexAMDX => {
            return by_extension(ExecutionModels::COMPUTE | ExecutionModels::MESH_EXT);
        }
        _ if [DEPTH_HINTS, INTERLOCKS, STENCIL_HINTS].iter().any(|set| set.contains(&kind)) => {
            ExecutionModels::FRAGMENT
        }
        _ => ExecutionModels::all(),
    };
    (stages, &STAGE)
}

/// Some stages, the rule that a second of the modes breaks in them, and the modes.
type Choice = (ExecutionModels, &'static Rule, &'static [M]);

#[rustfmt::skip]
pub(super) static REQUIRED: &[Choice] = &[
    (ExecutionModels::FRAGMENT, &CONFLICT, &[M::OriginUpperLeft, M::OriginLowerLeft]),
    (ExecutionModels::GEOMETRY, &CONFLICT, &[
        M::InputPoints, M::InputLines, M::InputLinesAdjacency, M::Triangles, M::InputTrianglesAdjacency,
    ]),
    (ExecutionModels::GEOMETRY, &CONFLICT, &[M::OutputPoints, M::OutputLineStrip, M::OutputTriangleStrip]),
    (ExecutionModels::MESH_EXT, &CONFLICT, MESH_PRIMITIVES),
    (ExecutionModels::MESH_EXT, &CONFLICT, &[M::OutputVertices]),
    (ExecutionModels::MESH_EXT, &CONFLICT, &[M::OutputPrimitivesEXT]),
    (ExecutionModels::MESH_NV, &EXTENSION_CONFLICT, MESH_PRIMITIVES),
    (ExecutionModels::MESH_NV, &EXTENSION_CONFLICT, &[M::OutputVertices]),
    (ExecutionModels::MESH_NV, &EXTENSION_CONFLICT, &[M::OutputPrimitivesEXT]),
];

#[rustfmt::skip]
pub(super) static OPTIONAL: &[Choice] = &[
    (ExecutionModels::FRAGMENT, &CONFLICT, DEPTH_HINTS),
    (ExecutionModels::FRAGMENT, &CONFLICT, INTERLOCKS),
    (ExecutionModels::FRAGMENT, &CONFLICT, FRONT_STENCIL_HINTS),
    (ExecutionModels::FRAGMENT, &CONFLICT, BACK_STENCIL_HINTS),
    (ExecutionModels::TESSELLATION, &CONFLICT, &[M::SpacingEqual, M::SpacingFractionalEven, M::SpacingFractionalOdd]),
    (ExecutionModels::TESSELLATION, &CONFLICT, &[M::Triangles, M::Quads, M::Isolines]),
    (ExecutionModels::TESSELLATION, &CONFLICT, &[M::VertexOrderCw, M::VertexOrderCcw]),
    (ExecutionModels::all(), &SIZES, &[M::LocalSize, M::LocalSizeId, M::LocalSizeHint, M::LocalSizeHintId]),
    (ExecutionModels::all(), &EXTENSION_CONFLICT, &[M::DerivativeGroupQuadsKHR, M::DerivativeGroupLinearKHR]),
    (ExecutionModels::all(), &EXTENSION_CONFLICT, &[M::CoalescingAMDX, M::StaticNumWorkgroupsAMDX, M::MaxNumWorkgroupsAMDX]),
    (ExecutionModels::all(), &EXTENSION_CONFLICT, &[M::StreamingInterfaceINTEL, M::RegisterMapInterfaceINTEL]),
    (ExecutionModels::all(), &EXTENSION_CONFLICT, &[
        M::MaximumRegistersINTEL, M::MaximumRegistersIdINTEL, M::NamedMaximumRegistersINTEL,
    ]),
];
