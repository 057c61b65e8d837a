"""What Vulkan's chapter on built-in variables asks of each, and shaders that do or break it.

The rows are written from the valid usage statements and not from spvcheck's own table, so that a
wrong number, stage or type in either one shows.
"""

import re
from dataclasses import dataclass

from support.device_shaders import STAGES, shader, variable

VERTEX, GEOMETRY, FRAGMENT, COMPUTE = {"Vertex"}, {"Geometry"}, {"Fragment"}, {"GLCompute"}
CONTROL, EVALUATION = {"TessellationControl"}, {"TessellationEvaluation"}
MESH_EXT, MESH_NV, TASK_EXT, TASK_NV = {"MeshEXT"}, {"MeshNV"}, {"TaskEXT"}, {"TaskNV"}
MESH, TASK, TESSELLATION = MESH_EXT | MESH_NV, TASK_EXT | TASK_NV, CONTROL | EVALUATION
HIT = {"AnyHitKHR", "ClosestHitKHR"}
OBJECT = HIT | {"IntersectionKHR"}
RAY = OBJECT | {"MissKHR"}
RAY_TRACING = RAY | {"RayGenerationKHR", "CallableKHR"}
EVERYWHERE = set(STAGES)
IN, OUT, EITHER = ("Input",), ("Output",), ("Input", "Output")


@dataclass
class BuiltIn:
    name: str
    #: Such as `v3f32`, `bool`, `f32[4]`, `u32[][]` or the matrix `v3f32x4`.
    type: str
    type_id: int
    stage_id: int | None
    #: For each stage that has it, the storage classes allowed and the id that says so.
    storage: dict[str, tuple[tuple[str, ...], int]]
    #: As for `shader`.
    needs: str
    decorations: tuple[str, ...] = ()
    #: It is wrapped in an array where a stage sees several vertices.
    per_vertex: bool = False
    #: It is wrapped in an array in a mesh shader. For MeshEXT, the ids about its type, a missing
    #: PerPrimitiveEXT, its length, and the length of an array of blocks that holds it.
    per_primitive: tuple[int, int, int, int] | None = None
    modes: str = ""


BUILT_INS = []


def add(name, ty, type_id, stage_id, *clauses, needs="", **more):
    storage = {stage: (classes, vuid) for stages, classes, vuid in clauses for stage in stages}
    BUILT_INS.append(BuiltIn(name, ty, type_id, stage_id, storage, needs, **more))


def inputs(stages, needs, *rows):
    for name, ty, stage_id, storage_id, type_id in rows:
        add(name, ty, type_id, stage_id, (stages, IN, storage_id), needs=needs)


def common_inputs(needs, *rows):
    inputs(EVERYWHERE, needs, *((name, ty, None, *ids) for name, ty, *ids in rows))


def outputs(stages, needs, name, ty, stage_id, storage_id, type_id, **more):
    add(name, ty, type_id, stage_id, (stages, OUT, storage_id), needs=needs, **more)


def vertex_data():
    writers, between = VERTEX | MESH, TESSELLATION | GEOMETRY
    for name, ty, stage_id, output_id, either_id, type_id in [
        ("Position", "v4f32", 4318, 4319, 4320, 4321),
        ("PointSize", "f32", 4314, 4315, 4316, 4317),
    ]:
        clauses = (writers, OUT, output_id), (between, EITHER, either_id)
        add(name, ty, type_id, stage_id, *clauses, per_vertex=True)
    for name, stage_id, output_id, input_id, either_id, type_id in [
        ("ClipDistance", 4187, 4188, 4189, 4190, 4191),
        ("CullDistance", 4196, 4197, 4198, 4199, 4200),
    ]:
        clauses = (writers, OUT, output_id), (FRAGMENT, IN, input_id), (between, EITHER, either_id)
        add(name, "f32[]", type_id, stage_id, *clauses, needs=name, per_vertex=True)
    inputs(
        VERTEX,
        "DrawParameters",
        ("BaseInstance", "u32", 4181, 4182, 4183),
        ("BaseVertex", "u32", 4184, 4185, 4186),
        ("InstanceIndex", "u32", 4263, 4264, 4265),
        ("VertexIndex", "u32", 4398, 4399, 4400),
    )
    inputs(VERTEX | MESH | TASK, "DrawParameters", ("DrawIndex", "u32", 4207, 4208, 4209))
    viewers = VERTEX | between | FRAGMENT | MESH_EXT
    inputs(viewers, "MultiView", ("ViewIndex", "u32", 4401, 4402, 4403))


def tessellation():
    inputs(CONTROL | GEOMETRY, "Tessellation", ("InvocationId", "u32", 4257, 4258, 4259))
    inputs(TESSELLATION, "Tessellation", ("PatchVertices", "u32", 4308, 4309, 4310))
    inputs(EVALUATION, "Tessellation", ("TessCoord", "v3f32", 4387, 4388, 4389))
    for name, ty, stage_id, output_id, input_id, type_id in [
        ("TessLevelOuter", "f32[4]", 4390, 4391, 4392, 4393),
        ("TessLevelInner", "f32[2]", 4394, 4395, 4396, 4397),
    ]:
        clauses = (CONTROL, OUT, output_id), (EVALUATION, IN, input_id)
        add(name, ty, type_id, stage_id, *clauses, needs="Tessellation", decorations=("Patch",))


def primitive_data():
    writers = MESH | VERTEX | EVALUATION | GEOMETRY
    needs = "ShaderViewportIndexLayerEXT:EXT_shader_viewport_index_layer"
    for name, stage_id, output_id, input_id, type_id, mesh_ids in [
        ("Layer", 4272, 4274, 4275, 4276, (10592, 7039, 10593, 10594)),
        ("ViewportIndex", 4404, 4406, 4407, 4408, (10601, 7060, 10602, 10603)),
    ]:
        clauses = (writers, OUT, output_id), (FRAGMENT, IN, input_id)
        add(name, "u32", type_id, stage_id, *clauses, needs=needs, per_primitive=mesh_ids)
    readers = TESSELLATION | FRAGMENT | OBJECT
    clauses = (readers, IN, 4334), (GEOMETRY, EITHER, 4335), (MESH, OUT, 4336)
    mesh_ids = 10595, 7040, 10596, 10597
    add("PrimitiveId", "u32", 4337, 4330, *clauses, needs="Geometry", per_primitive=mesh_ids)
    needs = "FragmentShadingRateKHR:KHR_fragment_shading_rate"
    inputs(FRAGMENT, needs, ("ShadingRateKHR", "u32", 4490, 4491, 4492))
    rate = "PrimitiveShadingRateKHR", "u32", 4484, 4485, 4486
    outputs(MESH | VERTEX | GEOMETRY, needs, *rate, per_primitive=(10598, 7059, 10599, 10600))


#: With the mode of each, and the ids about that mode and about the array's length.
PRIMITIVE_INDICES = {
    ("PrimitivePointIndicesEXT", "u32[]", 7041, 7043, 7044): ("OutputPoints", 7042, 7046),
    ("PrimitiveLineIndicesEXT", "v2u32[]", 7047, 7049, 7050): ("OutputLinesEXT", 7048, 7052),
    ("PrimitiveTriangleIndicesEXT", "v3u32[]", 7053, 7055, 7056): (
        "OutputTrianglesEXT",
        7054,
        7058,
    ),
}


def topology(mode):
    return f"-OutputTrianglesEXT; {mode}"


def meshes():
    needs = "MeshShadingEXT:EXT_mesh_shader"
    cull = "CullPrimitiveEXT", "bool", 7034, 7035, 7036
    outputs(MESH_EXT, needs, *cull, per_primitive=(7036, 7038, 10589, 10590))
    for row, (mode, *_) in PRIMITIVE_INDICES.items():
        outputs(MESH_EXT, needs, *row, modes=topology(mode))
    needs = "MeshShadingNV:NV_mesh_shader"
    outputs(TASK_NV, needs, "TaskCountNV", "u32", 4384, 4385, 4386)
    outputs(MESH_NV, needs, "PrimitiveCountNV", "u32", 4327, 4328, 4329)
    points = topology("OutputPoints")
    outputs(MESH_NV, needs, "PrimitiveIndicesNV", "u32[]", 4338, 4339, 4340, modes=points)
    inputs(
        MESH_NV | TASK_NV,
        needs,
        ("MeshViewCountNV", "u32", 4287, 4288, 4289),
        ("MeshViewIndicesNV", "u32[]", 4290, 4291, 4292),
    )
    for row in [
        ("ClipDistancePerViewNV", "f32[][]", 4192, 4193, 4195),
        ("CullDistancePerViewNV", "f32[][]", 4201, 4202, 4204),
        ("LayerPerViewNV", "u32[]", 4277, 4278, 4280),
    ]:
        outputs(MESH_NV, needs, *row, decorations=("PerViewNV",), per_vertex=True)


def views():
    writers, between = VERTEX | MESH_NV, TESSELLATION | GEOMETRY
    needs = "PerViewAttributesNV:NVX_multiview_per_view_attributes"
    clauses = (writers, OUT, 4323), (between, EITHER, 4324)
    add("PositionPerViewNV", "v4f32[]", 4325, 4322, *clauses, needs=needs, per_vertex=True)
    masks = "ViewportMaskPerViewNV", "u32[]", 4412, 4413, 4414
    outputs(writers | between, needs, *masks, per_vertex=True)
    needs = "ShaderViewportMaskNV:NV_viewport_array2"
    mask = "ViewportMaskNV", "u32[]", 4409, 4410, 4411
    outputs(writers | EVALUATION | GEOMETRY, needs, *mask, per_vertex=True)


def fragments():
    inputs(
        FRAGMENT,
        "SampleRateShading",
        ("FragCoord", "v4f32", 4210, 4211, 4212),
        ("FrontFacing", "bool", 4229, 4230, 4231),
        ("HelperInvocation", "bool", 4239, 4240, 4241),
        ("PointCoord", "v2f32", 4311, 4312, 4313),
        ("SampleId", "u32", 4354, 4355, 4356),
        ("SamplePosition", "v2f32", 4360, 4361, 4362),
    )
    add("SampleMask", "u32[]", 4359, 4357, (FRAGMENT, EITHER, 4358))
    outputs(FRAGMENT, "", "FragDepth", "f32", 4213, 4214, 4215, modes="DepthReplacing")
    needs = "StencilExportEXT:EXT_shader_stencil_export"
    outputs(FRAGMENT, needs, "FragStencilRefEXT", "u32", 4223, 4224, 4225)
    needs = "FragmentFullyCoveredEXT:EXT_fragment_fully_covered"
    inputs(FRAGMENT, needs, ("FullyCoveredEXT", "bool", 4232, 4233, 4234))
    inputs(
        FRAGMENT,
        "FragmentDensityEXT:EXT_fragment_invocation_density",
        ("FragInvocationCountEXT", "u32", 4217, 4218, 4219),
        ("FragSizeEXT", "v2u32", 4220, 4221, 4222),
    )
    inputs(
        FRAGMENT,
        "FragmentBarycentricKHR:KHR_fragment_shader_barycentric",
        ("BaryCoordKHR", "v3f32", 4154, 4155, 4156),
        ("BaryCoordNoPerspKHR", "v3f32", 4160, 4161, 4162),
    )
    inputs(
        FRAGMENT,
        ":AMD_shader_explicit_vertex_parameter",
        ("BaryCoordNoPerspAMD", "v2f32", 4157, 4158, 4159),
        ("BaryCoordNoPerspCentroidAMD", "v3f32", 4163, 4164, 4165),
        ("BaryCoordNoPerspSampleAMD", "v2f32", 4166, 4167, 4168),
        ("BaryCoordPullModelAMD", "v3f32", 4169, 4170, 4171),
        ("BaryCoordSmoothAMD", "v2f32", 4172, 4173, 4174),
        ("BaryCoordSmoothCentroidAMD", "v2f32", 4175, 4176, 4177),
        ("BaryCoordSmoothSampleAMD", "v2f32", 4178, 4179, 4180),
    )
    inputs(
        FRAGMENT | COMPUTE,
        "TileShadingQCOM:QCOM_tile_shading",
        ("TileOffsetQCOM", "v2u32", 10626, 10627, 10628),
        # The statement says two components; docs/differences.md has the conflict.
        ("TileDimensionQCOM", "v3u32", 10629, 10630, 10631),
        ("TileApronSizeQCOM", "v2u32", 10632, 10633, 10634),
    )


def invocations():
    inputs(
        COMPUTE | MESH | TASK,
        "GroupNonUniform",
        ("GlobalInvocationId", "v3u32", 4236, 4237, 4238),
        ("LocalInvocationId", "v3u32", 4281, 4282, 4283),
        ("LocalInvocationIndex", "u32", 4284, 4285, 4286),
        ("NumSubgroups", "u32", 4293, 4294, 4295),
        ("SubgroupId", "u32", 4367, 4368, 4369),
        ("WorkgroupId", "v3u32", 4422, 4423, 4424),
    )
    inputs(COMPUTE | MESH_EXT | TASK_EXT, "", ("NumWorkgroups", "v3u32", 4296, 4297, 4298))
    common_inputs("DeviceGroup", ("DeviceIndex", "u32", 4205, 4206))
    common_inputs(
        "GroupNonUniformBallot",
        ("SubgroupEqMask", "v4u32", 4370, 4371),
        ("SubgroupGeMask", "v4u32", 4372, 4373),
        ("SubgroupGtMask", "v4u32", 4374, 4375),
        ("SubgroupLeMask", "v4u32", 4376, 4377),
        ("SubgroupLtMask", "v4u32", 4378, 4379),
        ("SubgroupLocalInvocationId", "u32", 4380, 4381),
        ("SubgroupSize", "u32", 4382, 4383),
    )
    common_inputs(
        "ShaderSMBuiltinsNV:NV_shader_sm_builtins",
        ("SMCountNV", "u32", 4363, 4364),
        ("SMIDNV", "u32", 4365, 4366),
        ("WarpsPerSMNV", "u32", 4418, 4419),
        ("WarpIDNV", "u32", 4420, 4421),
    )
    common_inputs(
        "CoreBuiltinsARM:ARM_core_builtins",
        ("CoreCountARM", "u32", 7595, 7596),
        ("CoreMaxIDARM", "u32", 7597, 7598),
        ("CoreIDARM", "u32", 7599, 7600),
        ("WarpMaxIDARM", "u32", 7601, 7602),
        ("WarpIDARM", "u32", 7603, 7604),
    )
    common_inputs(
        "ShaderEnqueueAMDX:AMDX_shader_enqueue",
        # Vulkan calls it CoalescedInputCountAMDX.
        ("RemainingRecursionLevelsAMDX", "u32", 9172, 9174),
        ("ShaderIndexAMDX", "u32", 9175, 9176),
    )


def rays():
    needs = "RayTracingKHR:KHR_ray_tracing"
    inputs(
        RAY_TRACING,
        needs,
        ("LaunchIdKHR", "v3u32", 4266, 4267, 4268),
        ("LaunchSizeKHR", "v3u32", 4269, 4270, 4271),
    )
    inputs(
        RAY,
        needs,
        ("IncomingRayFlagsKHR", "u32", 4248, 4249, 4250),
        ("RayTmaxKHR", "f32", 4348, 4349, 4350),
        ("RayTminKHR", "f32", 4351, 4352, 4353),
        ("WorldRayDirectionKHR", "v3f32", 4428, 4429, 4430),
        ("WorldRayOriginKHR", "v3f32", 4431, 4432, 4433),
    )
    inputs(
        OBJECT,
        needs,
        ("InstanceCustomIndexKHR", "u32", 4251, 4252, 4253),
        ("InstanceId", "u32", 4254, 4255, 4256),
        ("ObjectRayDirectionKHR", "v3f32", 4299, 4300, 4301),
        ("ObjectRayOriginKHR", "v3f32", 4302, 4303, 4304),
        ("ObjectToWorldKHR", "v3f32x4", 4305, 4306, 4307),
        ("RayGeometryIndexKHR", "u32", 4345, 4346, 4347),
        ("WorldToObjectKHR", "v3f32x4", 4434, 4435, 4436),
    )
    inputs(HIT, needs, ("HitKindKHR", "u32", 4242, 4243, 4244))
    inputs(HIT, "RayTracingNV:NV_ray_tracing", ("HitTNV", "f32", 4245, 4246, 4247))
    inputs(RAY, "RayCullMaskKHR:KHR_ray_cull_mask", ("CullMaskKHR", "u32", 6735, 6736, 6737))
    needs = "RayTracingMotionBlurNV:NV_ray_tracing_motion_blur"
    inputs(RAY, needs, ("CurrentRayTimeNV", "f32", 4942, 4943, 4944))
    needs = "RayTracingPositionFetchKHR:KHR_ray_tracing_position_fetch"
    inputs(HIT, needs, ("HitTriangleVertexPositionsKHR", "v3f32[3]", 8747, 8748, 8749))
    needs = "RayTracingClusterAccelerationStructureNV:NV_cluster_acceleration_structure"
    inputs(HIT, needs, ("ClusterIDNV", "u32", 10531, 10532, 10533))
    inputs(
        HIT,
        "RayTracingSpheresGeometryNV RayTracingLinearSweptSpheresGeometryNV"
        " :NV_linear_swept_spheres",
        ("HitIsSphereNV", "bool", 10513, 10514, 10515),
        ("HitIsLSSNV", "bool", 10516, 10517, 10518),
        ("HitSpherePositionNV", "v3f32", 10519, 10520, 10521),
        ("HitSphereRadiusNV", "f32", 10522, 10523, 10524),
        ("HitLSSPositionsNV", "v3f32[2]", 10525, 10526, 10527),
        ("HitLSSRadiiNV", "f32[2]", 10528, 10529, 10530),
    )


for group in vertex_data, tessellation, primitive_data, meshes, views, fragments, invocations, rays:
    group()

#: As in the mesh stages of `shader`. It is also the length of an array that may have any.
PRIMITIVES = 2
VERTICES = 3


def wrong_types(built_in, is_wrapped):
    """Types that differ from the right one in one respect."""
    ty = built_in.type
    if ty == "bool":
        return ["u32"]
    other_class = ty.replace("f32", "u32") if "f32" in ty else ty.replace("u32", "f32")
    other_lanes = re.sub(r"^(v\d)?", "v3" if ty.startswith("v4") else "v4", ty)
    other_length = re.sub(r"(?<=[\[x])\d", lambda length: str(int(length[0]) % 3 + 2), ty)
    # A stage's own array could pass for the missing one.
    no_array = ty if is_wrapped else re.sub(r"\[\d?\]$", "", ty)
    candidates = [other_lanes, other_length, no_array]
    if "x" not in ty:
        candidates.append(other_class)
    if built_in.name != "FragStencilRefEXT":
        candidates.append(ty.replace("32", "64"))
    return [wrong for wrong in candidates if wrong != ty]


def outer_length(built_in, stage, storage):
    """The length of the array that the stage wraps the built-in in, if any."""
    if built_in.per_primitive and stage in MESH:
        # 04486 wants a scalar there. So do the others' statements, but compilers write arrays.
        is_scalar = (built_in.name, stage) == ("PrimitiveShadingRateKHR", "MeshNV")
        return None if is_scalar else PRIMITIVES
    sees_vertices = stage in CONTROL | (EVALUATION | GEOMETRY if storage == "Input" else MESH)
    return VERTICES if built_in.per_vertex and sees_vertices else None


def _declare(ty):
    """The id of a type, and the declarations of its matrix and arrays."""
    element, columns, arrays = re.fullmatch(r"([^x\[]+)(?:x(\d))?(.*)", ty).groups()
    name, text = f"%{element}", ""
    if columns:
        name, text = "%matrix", f"%matrix = OpTypeMatrix {name} {columns};"
    for depth, length in enumerate(re.findall(r"\[(\d*)\]", arrays)):
        text += f"%array{depth} = OpTypeArray {name} %u32_{length or PRIMITIVES};"
        name = f"%array{depth}"
    return name, text


def using(built_in, stage, storage, *, ty=None, length=None, in_block=False, drop="", modes=None):
    """A shader that uses the built-in as Vulkan asks, but for what the arguments change."""
    ty, text = _declare(ty or built_in.type)
    decorations = [f"BuiltIn {built_in.name}", *built_in.decorations]
    if built_in.per_primitive and stage in MESH:
        decorations.append("PerPrimitiveEXT")
    if stage in FRAGMENT and storage == "Input":
        decorations.append("Flat")
    if stage in RAY_TRACING:
        decorations.append("Volatile")
    decorations = [decoration for decoration in decorations if decoration != drop]
    if in_block:
        text += f"%block = OpTypeStruct {ty}; OpDecorate %block Block;"
        text += "".join(f"OpMemberDecorate %block 0 {decoration};" for decoration in decorations)
        ty, decorations = "%block", []
    if length := length or outer_length(built_in, stage, storage):
        text += f"%outer = OpTypeArray {ty} %u32_{length};"
        ty = "%outer"
    return shader(
        stage,
        needs=built_in.needs,
        modes=modes or (built_in.modes if stage in built_in.storage else ""),
        declare=text + variable(storage, ty, *decorations),
        body="%use = OpCopyObject %var_ptr %var",
    )


def right_uses(built_in):
    for stage, (classes, _) in sorted(built_in.storage.items()):
        for storage in classes:
            yield f"{storage} in {stage}", using(built_in, stage, storage)
    if built_in.per_primitive:
        yield "member in MeshEXT", using(built_in, "MeshEXT", "Output", in_block=True)


def wrong_uses(built_in):
    """A description, the shader, and the id of the statement that it breaks."""
    stages = [stage for stage in STAGES if stage in built_in.storage]
    home, storage_class = stages[0], built_in.storage[stages[0]][0][0]
    for stage in sorted(EVERYWHERE.difference(stages)):
        yield f"in {stage}", using(built_in, stage, storage_class), built_in.stage_id
    # As in spirv-val, a statement that allows both directions stands for every stage.
    neither_id = next((vuid for classes, vuid in built_in.storage.values() if classes == EITHER), 0)
    for stage in [home] if built_in.stage_id is None else stages:
        classes, vuid = built_in.storage[stage]
        for storage in sorted({*EITHER} - {*classes}):
            yield f"{storage} in {stage}", using(built_in, stage, storage), vuid
        yield f"Private in {stage}", using(built_in, stage, "Private"), neither_id or vuid
    for ty in wrong_types(built_in, is_wrapped=outer_length(built_in, home, storage_class)):
        yield f"{ty} in {home}", using(built_in, home, storage_class, ty=ty), built_in.type_id
    yield from _wrong_mesh_outputs(built_in)


def _wrong_mesh_outputs(built_in):
    def changed(**changes):
        return using(built_in, "MeshEXT", "Output", **changes)

    if built_in.per_primitive:
        type_id, decoration_id, length_id, blocks_id = built_in.per_primitive
        yield "f32 in MeshEXT", changed(ty="f32"), type_id
        yield "not per primitive", changed(drop="PerPrimitiveEXT"), decoration_id
        yield "too long", changed(length=PRIMITIVES + 1), length_id
        yield "too many blocks", changed(length=PRIMITIVES + 1, in_block=True), blocks_id
    for (name, ty, *_), (mode, mode_id, length_id) in PRIMITIVE_INDICES.items():
        if name == built_in.name:
            other = "OutputLinesEXT" if mode == "OutputPoints" else "OutputPoints"
            yield f"with {other}", changed(modes=topology(other)), mode_id
            yield "too long", changed(ty=ty.replace("[]", f"[{PRIMITIVES + 1}]")), length_id
