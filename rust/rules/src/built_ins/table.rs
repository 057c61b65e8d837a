//! What Vulkan's chapter on shader interfaces asks of each built-in.

use BuiltIn as B;

use super::shape::Shape;
use crate::prelude::*;

/// Where a variable may wrap the built-in's own type in an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arraying {
    Never,
    /// In stages that see several vertices at once.
    PerVertex,
    /// In mesh shaders, and MeshEXT demands it.
    PerPrimitive,
    /// In MeshEXT alone.
    PerPrimitiveExt,
}

/// VUIDs, or 0 where Vulkan has none.
#[derive(Clone, Copy)]
pub(super) struct Vuids {
    pub(super) stage: u32,
    /// For a storage class that no stage takes.
    pub(super) storage: u32,
    /// For an input in a stage that takes only an output, and the reverse.
    pub(super) not_input: u32,
    pub(super) not_output: u32,
    pub(super) ty: u32,
    pub(super) mesh_type: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Spec {
    built_in: BuiltIn,
    pub(super) shape: Shape,
    pub(super) arraying: Arraying,
    pub(super) input: Stages,
    pub(super) output: Stages,
    pub(super) vuids: Vuids,
    /// Its faults are reported by the `nonstandard` rules.
    pub(super) is_nonstandard: bool,
    /// Stages in which a wrong stage or direction is reported by the `nonstandard` rules.
    pub(super) nonstandard_stages: Stages,
    pub(super) can_be_member: bool,
}

const NONE: Stages = Stages::empty();
const VERTEX: Stages = Stages::VERTEX;
const TESS_CONTROL: Stages = Stages::TESS_CONTROL;
const TESS_EVAL: Stages = Stages::TESS_EVAL;
const GEOMETRY: Stages = Stages::GEOMETRY;
const FRAGMENT: Stages = Stages::FRAGMENT;
const MESH: Stages = Stages::MESH;
const MESH_NV: Stages = Stages::MESH_NV;
const MESH_EXT: Stages = Stages::MESH_EXT;
const TASK_NV: Stages = Stages::TASK_NV;
const TILED: Stages = FRAGMENT.union(Stages::COMPUTE);
const HIT: Stages = Stages::ANY_HIT.union(Stages::CLOSEST_HIT);
const INSTANCE: Stages = HIT.union(Stages::INTERSECTION);
const TRAVERSAL: Stages = INSTANCE.union(Stages::MISS);
const READS_VERTICES: Stages = Stages::TESSELLATION.union(GEOMETRY);
const WRITES_VERTICES: Stages = READS_VERTICES.union(VERTEX).union(MESH);
const FEEDS_RASTERIZER: Stages = WRITES_VERTICES.difference(TESS_CONTROL);
const NV_WORKGROUP: Stages = MESH_NV.union(TASK_NV);
pub(super) const WORKGROUP: Stages = Stages::any_of(&[Stages::COMPUTE, MESH, Stages::TASK]);

const BOOLEAN: Shape = Shape::of(BOOL);
const INTEGER: Shape = Shape::of(INT32);
const REAL: Shape = Shape::of(FLOAT32);
const VEC2: Shape = Shape::of(FLOAT32.vector_of(&[2]));
const VEC3: Shape = Shape::of(FLOAT32.vector_of(&[3]));
const VEC4: Shape = Shape::of(FLOAT32.vector_of(&[4]));
const IVEC2: Shape = Shape::of(INT32.vector_of(&[2]));
const IVEC3: Shape = Shape::of(INT32.vector_of(&[3]));
const IVEC4: Shape = Shape::of(INT32.vector_of(&[4]));

/// Most built-ins have consecutive VUIDs for stage, storage class and type, from `first`.
const fn input(built_in: BuiltIn, stages: Stages, shape: Shape, first: u32) -> Spec {
    Spec {
        built_in,
        shape,
        arraying: Arraying::Never,
        input: stages,
        output: NONE,
        vuids: Vuids { stage: first, storage: first + 1, not_input: 0, not_output: 0, ty: first + 2, mesh_type: 0 },
        is_nonstandard: false,
        nonstandard_stages: NONE,
        can_be_member: true,
    }
}

const fn output(built_in: BuiltIn, stages: Stages, shape: Shape, first: u32) -> Spec {
    Spec { output: stages, ..input(built_in, NONE, shape, first) }
}

/// An input of every stage, whose VUIDs start with the storage class.
const fn everywhere(built_in: BuiltIn, shape: Shape, first: u32) -> Spec {
    let mut spec = input(built_in, Stages::all(), shape, first - 1);
    spec.vuids.stage = 0;
    spec
}

/// An input of some stages and an output of others. The VUIDs are in the order of the fields of [`Vuids`].
const fn passed(built_in: BuiltIn, input: Stages, stages: Stages, shape: Shape, numbers: [u32; 5]) -> Spec {
    let [stage, storage, not_input, not_output, ty] = numbers;
    let vuids = Vuids { stage, storage, not_input, not_output, ty, mesh_type: 0 };
    Spec { input, vuids, ..output(built_in, stages, shape, stage) }
}

impl Spec {
    const fn nonstandard(self) -> Self {
        Self { is_nonstandard: true, ..self }
    }

    const fn nonstandard_in(self, nonstandard_stages: Stages) -> Self {
        Self { nonstandard_stages, ..self }
    }

    const fn never_a_member(self) -> Self {
        Self { can_be_member: false, ..self }
    }

    const fn per_vertex(self) -> Self {
        Self { arraying: Arraying::PerVertex, ..self }
    }

    const fn arrayed(mut self, arraying: Arraying, mesh_type: u32) -> Self {
        (self.arraying, self.vuids.mesh_type) = (arraying, mesh_type);
        self
    }

    /// For those whose VUIDs have a gap.
    const fn numbered(mut self, storage: u32, ty: u32) -> Self {
        (self.vuids.storage, self.vuids.ty) = (storage, ty);
        self
    }
}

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
        .arrayed(Arraying::PerPrimitiveExt, 10598),
    output(B::CullPrimitiveEXT, MESH_EXT, BOOLEAN, 7034).arrayed(Arraying::PerPrimitive, 7036),
    output(B::PrimitivePointIndicesEXT, MESH_EXT, INTEGER.array(), 7041).numbered(7043, 7044),
    output(B::PrimitiveLineIndicesEXT, MESH_EXT, IVEC2.array(), 7047).numbered(7049, 7050),
    output(B::PrimitiveTriangleIndicesEXT, MESH_EXT, IVEC3.array(), 7053).numbered(7055, 7056),
    output(B::FragStencilRefEXT, FRAGMENT, Shape::of(INT), 4223),
    input(B::NumWorkgroups, WORKGROUP.difference(NV_WORKGROUP), IVEC3, 4296).nonstandard_in(NV_WORKGROUP),
    input(B::ViewIndex, WRITES_VERTICES.difference(MESH_NV).union(FRAGMENT), INTEGER, 4401)
        .nonstandard_in(Stages::COMPUTE.complement()),
    input(B::TileOffsetQCOM, TILED, Shape::of(UINT32.vector_of(&[2])), 10626),
    // The VUID's text says two components; the extension and compilers have three.
    input(B::TileDimensionQCOM, TILED, Shape::of(UINT32.vector_of(&[3])), 10629),
    input(B::TileApronSizeQCOM, TILED, Shape::of(UINT32.vector_of(&[2])), 10632),
    // The VUID's text says three components; the description and compilers have two.
    input(B::BaryCoordNoPerspCentroidAMD, FRAGMENT, Shape::of(FLOAT32.vector_of(&[2, 3])), 4163).nonstandard(),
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
    input(B::BaryCoordNoPerspAMD, FRAGMENT, VEC2, 4157).nonstandard(),
    input(B::BaryCoordNoPerspKHR, FRAGMENT, VEC3, 4160),
    input(B::BaryCoordNoPerspSampleAMD, FRAGMENT, VEC2, 4166).nonstandard(),
    input(B::BaryCoordPullModelAMD, FRAGMENT, VEC3, 4169).nonstandard(),
    input(B::BaryCoordSmoothAMD, FRAGMENT, VEC2, 4172).nonstandard(),
    input(B::BaryCoordSmoothCentroidAMD, FRAGMENT, VEC2, 4175).nonstandard(),
    input(B::BaryCoordSmoothSampleAMD, FRAGMENT, VEC2, 4178).nonstandard(),
    input(B::BaseInstance, VERTEX, INTEGER, 4181),
    input(B::BaseVertex, VERTEX, INTEGER, 4184),
    input(B::CullMaskKHR, TRAVERSAL, INTEGER, 6735),
    input(B::CurrentRayTimeNV, TRAVERSAL, REAL, 4942).nonstandard(),
    everywhere(B::DeviceIndex, INTEGER, 4205),
    input(B::DrawIndex, VERTEX.union(MESH).union(Stages::TASK), INTEGER, 4207),
    input(B::FragCoord, FRAGMENT, VEC4, 4210),
    output(B::FragDepth, FRAGMENT, REAL, 4213),
    input(B::FragInvocationCountEXT, FRAGMENT, INTEGER, 4217),
    input(B::FragSizeEXT, FRAGMENT, IVEC2, 4220),
    input(B::FrontFacing, FRAGMENT, BOOLEAN, 4229),
    input(B::FullyCoveredEXT, FRAGMENT, BOOLEAN, 4232),
    input(B::GlobalInvocationId, WORKGROUP, IVEC3, 4236),
    input(B::HelperInvocation, FRAGMENT, BOOLEAN, 4239),
    input(B::HitKindKHR, HIT, INTEGER, 4242),
    input(B::HitTNV, HIT, REAL, 4245),
    input(B::HitTriangleVertexPositionsKHR, HIT, VEC3.array_of(3), 8747),
    input(B::IncomingRayFlagsKHR, TRAVERSAL, INTEGER, 4248),
    input(B::InstanceCustomIndexKHR, INSTANCE, INTEGER, 4251),
    input(B::InstanceId, INSTANCE, INTEGER, 4254),
    input(B::InvocationId, TESS_CONTROL.union(GEOMETRY), INTEGER, 4257),
    input(B::InstanceIndex, VERTEX, INTEGER, 4263),
    input(B::LaunchIdKHR, Stages::RAY_TRACING, IVEC3, 4266),
    input(B::LaunchSizeKHR, Stages::RAY_TRACING, IVEC3, 4269),
    input(B::LocalInvocationId, WORKGROUP, IVEC3, 4281),
    input(B::LocalInvocationIndex, WORKGROUP, INTEGER, 4284),
    input(B::MeshViewCountNV, MESH_NV.union(TASK_NV), INTEGER, 4287).nonstandard(),
    input(B::MeshViewIndicesNV, MESH_NV.union(TASK_NV), INTEGER.array(), 4290).nonstandard(),
    input(B::NumSubgroups, WORKGROUP, INTEGER, 4293).never_a_member(),
    input(B::ObjectRayDirectionKHR, INSTANCE, VEC3, 4299),
    input(B::ObjectRayOriginKHR, INSTANCE, VEC3, 4302),
    input(B::ObjectToWorldKHR, INSTANCE, VEC3.columns(4), 4305),
    input(B::PatchVertices, Stages::TESSELLATION, INTEGER, 4308),
    input(B::PointCoord, FRAGMENT, VEC2, 4311),
    input(B::RayGeometryIndexKHR, INSTANCE, INTEGER, 4345),
    input(B::RayTmaxKHR, TRAVERSAL, REAL, 4348),
    input(B::RayTminKHR, TRAVERSAL, REAL, 4351),
    input(B::SampleId, FRAGMENT, INTEGER, 4354),
    input(B::SamplePosition, FRAGMENT, VEC2, 4360),
    input(B::ShadingRateKHR, FRAGMENT, INTEGER, 4490),
    everywhere(B::SMCountNV, INTEGER, 4363),
    everywhere(B::SMIDNV, INTEGER, 4365),
    input(B::SubgroupId, WORKGROUP, INTEGER, 4367).never_a_member(),
    everywhere(B::SubgroupEqMask, IVEC4, 4370).never_a_member(),
    everywhere(B::SubgroupGeMask, IVEC4, 4372).never_a_member(),
    everywhere(B::SubgroupGtMask, IVEC4, 4374).never_a_member(),
    everywhere(B::SubgroupLeMask, IVEC4, 4376).never_a_member(),
    everywhere(B::SubgroupLtMask, IVEC4, 4378).never_a_member(),
    everywhere(B::SubgroupLocalInvocationId, INTEGER, 4380).never_a_member(),
    everywhere(B::SubgroupSize, INTEGER, 4382).never_a_member(),
    output(B::TaskCountNV, TASK_NV, INTEGER, 4384).nonstandard(),
    input(B::TessCoord, TESS_EVAL, VEC3, 4387),
    input(B::VertexIndex, VERTEX, INTEGER, 4398),
    everywhere(B::WarpsPerSMNV, INTEGER, 4418),
    everywhere(B::WarpIDNV, INTEGER, 4420),
    input(B::WorkgroupId, WORKGROUP, IVEC3, 4422),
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
pub(super) fn spec_of(built_in: BuiltIn) -> Option<&'static Spec> {
    SPECS.get(usize::from(*POSITIONS.get(built_in.0 as usize)?))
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
