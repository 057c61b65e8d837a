//! The table of built-ins: what each environment and extension asks of each.

use BuiltIn as B;

use super::row::InVulkan::{Absent, Allowed};
use super::row::{Arraying, Spec, everywhere, input, other, output, passed};
use super::shape::Shape;
use crate::prelude::*;

const VERTEX: ExecutionModels = ExecutionModels::VERTEX;
const TESS_CONTROL: ExecutionModels = ExecutionModels::TESS_CONTROL;
const TESS_EVAL: ExecutionModels = ExecutionModels::TESS_EVAL;
const GEOMETRY: ExecutionModels = ExecutionModels::GEOMETRY;
const FRAGMENT: ExecutionModels = ExecutionModels::FRAGMENT;
const MESH: ExecutionModels = ExecutionModels::MESH;
const MESH_NV: ExecutionModels = ExecutionModels::MESH_NV;
const MESH_EXT: ExecutionModels = ExecutionModels::MESH_EXT;
const TASK_NV: ExecutionModels = ExecutionModels::TASK_NV;
const TILED: ExecutionModels = FRAGMENT.union(ExecutionModels::COMPUTE);
const HIT: ExecutionModels = ExecutionModels::ANY_HIT.union(ExecutionModels::CLOSEST_HIT);
const INSTANCE: ExecutionModels = HIT.union(ExecutionModels::INTERSECTION);
const TRAVERSAL: ExecutionModels = INSTANCE.union(ExecutionModels::MISS);
const READS_VERTICES: ExecutionModels = ExecutionModels::TESSELLATION.union(GEOMETRY);
const WRITES_VERTICES: ExecutionModels = READS_VERTICES.union(VERTEX).union(MESH);
const FEEDS_RASTERIZER: ExecutionModels = WRITES_VERTICES.difference(TESS_CONTROL);
const DRAWING: ExecutionModels = WRITES_VERTICES.union(ExecutionModels::TASK).union(FRAGMENT);
const NV_WORKGROUP: ExecutionModels = MESH_NV.union(TASK_NV);
pub(super) const WORKGROUP: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::COMPUTE, MESH, ExecutionModels::TASK]);

const BOOLEAN: Shape = Shape::of(BOOL);
const INTEGER: Shape = Shape::of(INT32);
const REAL: Shape = Shape::of(FLOAT32);
const VEC2: Shape = Shape::of(FLOAT32.vector_of(&[2]));
const VEC3: Shape = Shape::of(FLOAT32.vector_of(&[3]));
const VEC4: Shape = Shape::of(FLOAT32.vector_of(&[4]));
const IVEC2: Shape = Shape::of(INT32.vector_of(&[2]));
const IVEC3: Shape = Shape::of(INT32.vector_of(&[3]));
const IVEC4: Shape = Shape::of(INT32.vector_of(&[4]));

const SIZE_T: fn(u32) -> Pattern = |width| INT.bits(width);
const SIZE_T3: fn(u32) -> Pattern = |width| const { INT.vector_of(&[3]) }.bits(width);
const CL_UINT: fn(u32) -> Pattern = |_| INT32;
const CL_UINT4: fn(u32) -> Pattern = |_| const { INT32.vector_of(&[4]) };

#[rustfmt::skip]
const SPECS: &[Spec] = &[
    passed(B::Position, READS_VERTICES, WRITES_VERTICES, VEC4, [4318, 4320, 4319, 0, 4321]).per_vertex(),
    passed(B::PointSize, READS_VERTICES, WRITES_VERTICES, REAL, [4314, 4316, 4315, 0, 4317])
        .per_vertex().nonstandard_in(MESH),
    passed(B::ClipDistance, READS_VERTICES.union(FRAGMENT), WRITES_VERTICES, REAL.array(), [4187, 4190, 4188, 4189, 4191])
        .per_vertex(),
    passed(B::CullDistance, READS_VERTICES.union(FRAGMENT), WRITES_VERTICES, REAL.array(), [4196, 4199, 4197, 4198, 4200])
        .per_vertex(),
    passed(B::Layer, FRAGMENT, FEEDS_RASTERIZER, INTEGER, [4272, 0, 4274, 4275, 4276])
        .arrayed(Arraying::PerPrimitive, 10592),
    passed(B::ViewportIndex, FRAGMENT, FEEDS_RASTERIZER, INTEGER, [4404, 0, 4406, 4407, 4408])
        .arrayed(Arraying::PerPrimitive, 10601),
    passed(B::PrimitiveId, READS_VERTICES.union(FRAGMENT).union(INSTANCE), GEOMETRY.union(MESH), INTEGER, [4330, 4335, 4336, 4334, 4337])
        .arrayed(Arraying::PerPrimitive, 10595).nonstandard_in(MESH),
    passed(B::TessLevelOuter, TESS_EVAL, TESS_CONTROL, REAL.array_of(4), [4390, 0, 4391, 4392, 4393]),
    passed(B::TessLevelInner, TESS_EVAL, TESS_CONTROL, REAL.array_of(2), [4394, 0, 4395, 4396, 4397]),
    passed(B::SampleMask, FRAGMENT, FRAGMENT, INTEGER.array(), [4357, 4358, 0, 0, 4359]),
    output(B::PrimitiveShadingRateKHR, VERTEX.union(GEOMETRY).union(MESH), INTEGER, 4484)
        .arrayed(Arraying::PerPrimitiveExt, 10598).extension_stages(VERTEX.union(GEOMETRY).union(MESH)),
    output(B::CullPrimitiveEXT, MESH_EXT, BOOLEAN, 7034).arrayed(Arraying::PerPrimitive, 7036),
    output(B::PrimitivePointIndicesEXT, MESH_EXT, INTEGER.array(), 7041).numbered(7043, 7044),
    output(B::PrimitiveLineIndicesEXT, MESH_EXT, IVEC2.array(), 7047).numbered(7049, 7050),
    output(B::PrimitiveTriangleIndicesEXT, MESH_EXT, IVEC3.array(), 7053).numbered(7055, 7056),
    output(B::FragStencilRefEXT, FRAGMENT, Shape::of(INT), 4223).extension_type(Shape::of(INT)),
    input(B::NumWorkgroups, WORKGROUP.difference(NV_WORKGROUP), IVEC3, 4296).nonstandard_in(NV_WORKGROUP).opencl(SIZE_T3),
    input(B::ViewIndex, WRITES_VERTICES.difference(MESH_NV).union(FRAGMENT), INTEGER, 4401)
        .nonstandard_in(ExecutionModels::COMPUTE.complement()).extension_stages(DRAWING),
    input(B::TileOffsetQCOM, TILED, Shape::of(UINT32.vector_of(&[2])), 10626),
    // The VUID's text says two components; the extension and compilers have three.
    input(B::TileDimensionQCOM, TILED, Shape::of(UINT32.vector_of(&[3])), 10629),
    input(B::TileApronSizeQCOM, TILED, Shape::of(UINT32.vector_of(&[2])), 10632),
    // The VUID's text says three components; the description and compilers have two.
    input(B::BaryCoordNoPerspCentroidAMD, FRAGMENT, Shape::of(FLOAT32.vector_of(&[2, 3])), 4163).nonstandard().extension_type(VEC2),
    output(B::PrimitiveCountNV, MESH_NV, INTEGER, 4327).nonstandard(),
    output(B::PrimitiveIndicesNV, MESH_NV, INTEGER.array(), 4338).nonstandard(),
    output(B::ClipDistancePerViewNV, MESH_NV, REAL.array().array(), 4192).numbered(4193, 4195).per_vertex().nonstandard(),
    output(B::CullDistancePerViewNV, MESH_NV, REAL.array().array(), 4201).numbered(4202, 4204).per_vertex().nonstandard(),
    output(B::LayerPerViewNV, MESH_NV, INTEGER.array(), 4277).numbered(4278, 4280).per_vertex().nonstandard(),
    passed(B::PositionPerViewNV, READS_VERTICES, WRITES_VERTICES.difference(MESH_EXT), VEC4.array(), [4322, 4324, 4323, 0, 4325])
        .per_vertex().nonstandard(),
    output(B::ViewportMaskNV, FEEDS_RASTERIZER.difference(MESH_EXT), INTEGER.array(), 4409).per_vertex().nonstandard(),
    output(B::ViewportMaskPerViewNV, WRITES_VERTICES.difference(MESH_EXT), INTEGER.array(), 4412).per_vertex().nonstandard(),
    // Vulkan knows it by its earlier name, CoalescedInputCountAMDX.
    everywhere(B::RemainingRecursionLevelsAMDX, INTEGER, 9172).numbered(9172, 9174).nonstandard(),
    input(B::BaryCoordKHR, FRAGMENT, VEC3, 4154),
    input(B::BaryCoordNoPerspAMD, FRAGMENT, VEC2, 4157).nonstandard().extension_type(VEC2),
    input(B::BaryCoordNoPerspKHR, FRAGMENT, VEC3, 4160),
    input(B::BaryCoordNoPerspSampleAMD, FRAGMENT, VEC2, 4166).nonstandard().extension_type(VEC2),
    input(B::BaryCoordPullModelAMD, FRAGMENT, VEC3, 4169).nonstandard().extension_type(VEC3),
    input(B::BaryCoordSmoothAMD, FRAGMENT, VEC2, 4172).nonstandard().extension_type(VEC2),
    input(B::BaryCoordSmoothCentroidAMD, FRAGMENT, VEC2, 4175).nonstandard().extension_type(VEC2),
    input(B::BaryCoordSmoothSampleAMD, FRAGMENT, VEC2, 4178).nonstandard().extension_type(VEC2),
    input(B::BaseInstance, VERTEX, INTEGER, 4181),
    input(B::BaseVertex, VERTEX, INTEGER, 4184),
    input(B::CullMaskKHR, TRAVERSAL, INTEGER, 6735),
    input(B::CurrentRayTimeNV, TRAVERSAL, REAL, 4942).nonstandard().extension_stages(TRAVERSAL),
    everywhere(B::DeviceIndex, INTEGER, 4205),
    input(B::DrawIndex, VERTEX.union(MESH).union(ExecutionModels::TASK), INTEGER, 4207).extension_stages(DRAWING),
    input(B::FragCoord, FRAGMENT, VEC4, 4210),
    output(B::FragDepth, FRAGMENT, REAL, 4213),
    input(B::FragInvocationCountEXT, FRAGMENT, INTEGER, 4217).extension_stages(FRAGMENT),
    input(B::FragSizeEXT, FRAGMENT, IVEC2, 4220).extension_stages(FRAGMENT),
    input(B::FrontFacing, FRAGMENT, BOOLEAN, 4229),
    input(B::FullyCoveredEXT, FRAGMENT, BOOLEAN, 4232),
    input(B::GlobalInvocationId, WORKGROUP, IVEC3, 4236).opencl(SIZE_T3),
    input(B::HelperInvocation, FRAGMENT, BOOLEAN, 4239),
    input(B::HitKindKHR, HIT, INTEGER, 4242),
    input(B::HitTNV, HIT, REAL, 4245),
    input(B::HitTriangleVertexPositionsKHR, HIT, VEC3.array_of(3), 8747),
    input(B::IncomingRayFlagsKHR, TRAVERSAL, INTEGER, 4248),
    input(B::InstanceCustomIndexKHR, INSTANCE, INTEGER, 4251),
    input(B::InstanceId, INSTANCE, INTEGER, 4254),
    input(B::InvocationId, TESS_CONTROL.union(GEOMETRY), INTEGER, 4257),
    input(B::InstanceIndex, VERTEX, INTEGER, 4263).opengl_has(B::InstanceId),
    input(B::LaunchIdKHR, ExecutionModels::RAY_TRACING, IVEC3, 4266),
    input(B::LaunchSizeKHR, ExecutionModels::RAY_TRACING, IVEC3, 4269),
    input(B::LocalInvocationId, WORKGROUP, IVEC3, 4281).opencl(SIZE_T3),
    input(B::LocalInvocationIndex, WORKGROUP, INTEGER, 4284).opencl(SIZE_T),
    input(B::MeshViewCountNV, MESH_NV.union(TASK_NV), INTEGER, 4287).nonstandard(),
    input(B::MeshViewIndicesNV, MESH_NV.union(TASK_NV), INTEGER.array(), 4290).nonstandard(),
    input(B::NumSubgroups, WORKGROUP, INTEGER, 4293).never_a_member().opencl(CL_UINT),
    input(B::ObjectRayDirectionKHR, INSTANCE, VEC3, 4299),
    input(B::ObjectRayOriginKHR, INSTANCE, VEC3, 4302),
    input(B::ObjectToWorldKHR, INSTANCE, VEC3.columns(4), 4305),
    input(B::PatchVertices, ExecutionModels::TESSELLATION, INTEGER, 4308),
    input(B::PointCoord, FRAGMENT, VEC2, 4311),
    input(B::RayGeometryIndexKHR, INSTANCE, INTEGER, 4345),
    input(B::RayTmaxKHR, TRAVERSAL, REAL, 4348),
    input(B::RayTminKHR, TRAVERSAL, REAL, 4351),
    input(B::SampleId, FRAGMENT, INTEGER, 4354),
    input(B::SamplePosition, FRAGMENT, VEC2, 4360),
    input(B::ShadingRateKHR, FRAGMENT, INTEGER, 4490).extension_stages(FRAGMENT),
    everywhere(B::SMCountNV, INTEGER, 4363),
    everywhere(B::SMIDNV, INTEGER, 4365),
    input(B::SubgroupId, WORKGROUP, INTEGER, 4367).never_a_member().opencl(CL_UINT),
    everywhere(B::SubgroupEqMask, IVEC4, 4370).never_a_member().opencl(CL_UINT4),
    everywhere(B::SubgroupGeMask, IVEC4, 4372).never_a_member().opencl(CL_UINT4),
    everywhere(B::SubgroupGtMask, IVEC4, 4374).never_a_member().opencl(CL_UINT4),
    everywhere(B::SubgroupLeMask, IVEC4, 4376).never_a_member().opencl(CL_UINT4),
    everywhere(B::SubgroupLtMask, IVEC4, 4378).never_a_member().opencl(CL_UINT4),
    everywhere(B::SubgroupLocalInvocationId, INTEGER, 4380).never_a_member().opencl(CL_UINT),
    everywhere(B::SubgroupSize, INTEGER, 4382).never_a_member().opencl(CL_UINT),
    output(B::TaskCountNV, TASK_NV, INTEGER, 4384).nonstandard(),
    input(B::TessCoord, TESS_EVAL, VEC3, 4387),
    input(B::VertexIndex, VERTEX, INTEGER, 4398).opengl_has(B::VertexId),
    everywhere(B::WarpsPerSMNV, INTEGER, 4418),
    everywhere(B::WarpIDNV, INTEGER, 4420),
    input(B::WorkgroupId, WORKGROUP, IVEC3, 4422).opencl(SIZE_T3),
    input(B::WorldRayDirectionKHR, TRAVERSAL, VEC3, 4428),
    input(B::WorldRayOriginKHR, TRAVERSAL, VEC3, 4431),
    input(B::WorldToObjectKHR, INSTANCE, VEC3.columns(4), 4434),
    input(B::HitIsSphereNV, HIT, BOOLEAN, 10513).nonstandard(),
    input(B::HitIsLSSNV, HIT, BOOLEAN, 10516).nonstandard(),
    input(B::HitSpherePositionNV, HIT, VEC3, 10519).nonstandard(),
    input(B::HitSphereRadiusNV, HIT, REAL, 10522).nonstandard(),
    input(B::HitLSSPositionsNV, HIT, VEC3.array_of(2), 10525).nonstandard(),
    input(B::HitLSSRadiiNV, HIT, REAL.array_of(2), 10528).nonstandard(),
    everywhere(B::CoreCountARM, INTEGER, 7595),
    everywhere(B::CoreMaxIDARM, INTEGER, 7597),
    everywhere(B::CoreIDARM, INTEGER, 7599),
    everywhere(B::WarpMaxIDARM, INTEGER, 7601),
    everywhere(B::WarpIDARM, INTEGER, 7603),
    everywhere(B::ShaderIndexAMDX, INTEGER, 9175).nonstandard(),
    input(B::ClusterIDNV, HIT, INTEGER, 10531).nonstandard(),
    other(B::WorkgroupSize, Allowed).opencl(SIZE_T3),
    other(B::SamplerHeapEXT, Allowed).never_a_member(),
    other(B::ResourceHeapEXT, Allowed).never_a_member(),
    other(B::HitMicroTriangleVertexPositionsNV, Allowed),
    other(B::HitMicroTriangleVertexBarycentricsNV, Allowed),
    other(B::HitKindFrontFacingMicroTriangleNV, Allowed),
    other(B::HitKindBackFacingMicroTriangleNV, Allowed),
    other(B::GlobalSize, Absent).opencl(SIZE_T3),
    other(B::GlobalOffset, Absent).opencl(SIZE_T3),
    other(B::EnqueuedWorkgroupSize, Absent).opencl(SIZE_T3),
    other(B::GlobalLinearId, Absent).opencl(SIZE_T),
    other(B::WorkDim, Absent).opencl(CL_UINT),
    other(B::SubgroupMaxSize, Absent).opencl(CL_UINT),
    other(B::NumEnqueuedSubgroups, Absent).opencl(CL_UINT),
];

/// For each built-in's number, its position in `SPECS`, or `u8::MAX`.
static POSITIONS: [u8; 6144] = {
    let (mut positions, mut at) = ([u8::MAX; 6144], 0);
    while at < SPECS.len() {
        positions[SPECS[at].built_in.0 as usize] = at as u8;
        at += 1;
    }
    positions
};

#[inline]
pub(super) fn spec_of(built_in: BuiltIn) -> &'static Spec {
    static UNLISTED: Spec = other(B(u32::MAX), Absent);
    POSITIONS.get(built_in.0 as usize).and_then(|at| SPECS.get(usize::from(*at))).unwrap_or(&UNLISTED)
}

/// What a VUID of the table is about.
#[derive(Clone, Copy)]
pub(super) enum Aspect {
    Stage,
    Storage,
    Type,
}

/// The table's VUIDs for a rule, in a buffer with room to spare.
pub(super) struct VuidList {
    numbers: [u32; SPECS.len() * 3],
    pub(super) count: usize,
}

impl VuidList {
    pub(super) const fn of(aspect: Aspect, with_nonstandard: bool) -> Self {
        let (mut list, mut at) = (Self { numbers: [0; SPECS.len() * 3], count: 0 }, 0);
        while at < SPECS.len() * 3 {
            let Spec { vuids, is_nonstandard, .. } = SPECS[at / 3];
            let number = match aspect {
                Aspect::Stage => [vuids.stage, 0, 0],
                Aspect::Storage => [vuids.storage, vuids.not_input, vuids.not_output],
                Aspect::Type => [vuids.ty, if vuids.mesh_type == vuids.ty { 0 } else { vuids.mesh_type }, 0],
            }[at % 3];
            if number != 0 && (with_nonstandard || !is_nonstandard) {
                list.numbers[list.count] = number;
                list.count += 1;
            }
            at += 1;
        }
        list
    }

    pub(super) const fn to_array<const COUNT: usize>(&self) -> [u32; COUNT] {
        match self.numbers.first_chunk() {
            Some(numbers) => *numbers,
            None => [0; COUNT],
        }
    }
}
