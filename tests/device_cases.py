"""For each check of a Vulkan device, a shader that a device passes and what makes one fail it."""

from dataclasses import dataclass

from device_shaders import array, block, resource, shader, variable


@dataclass
class Case:
    rule: str
    vuid: int | None
    #: The arguments of `shader`.
    module: dict
    #: The features that the failing device lacks.
    lacks: str = ""
    #: A limit, and the tightest value that passes.
    limit: tuple[str, int] | None = None
    #: For a fault that no device takes, the arguments that change in the failing shader.
    fault: dict | None = None
    #: What both devices have besides: extensions, and limits.
    has: str = ""
    limits: tuple = ()

    def build(self, **changes):
        return shader(**self.module | changes)


CASES = []


def add(rule, vuid, cause, stage="GLCompute", has="", limits=(), **module):
    field = {str: "lacks", tuple: "limit", dict: "fault"}[type(cause)]
    extra = {field: cause, "has": has, "limits": limits}
    CASES.append(Case(f"device/{rule}", vuid, {"stage": stage, **module}, **extra))


def declarations():
    add("capability", None, "shaderInt64", needs="Int64")
    add("capability", None, "VK_SUBGROUP_FEATURE_VOTE_BIT", needs="GroupNonUniformVote")
    add("capability", None, {"needs": "Linkage"})
    add("extension", None, "VK_KHR_shader_clock", needs=":KHR_shader_clock")
    add("extension", None, {"needs": ":INTEL_subgroups"})
    add("capability-stage", 9191, {"needs": "ShaderEnqueueAMDX:AMDX_shader_enqueue"}, "Vertex")
    add("capability-stage", 9922, {"needs": "GraphARM:ARM_graph VulkanMemoryModel"})


def workgroups():
    stages = {"GLCompute": ("Compute", 6429), "TaskEXT": ("Task", 7291), "MeshEXT": ("Mesh", 7295)}
    size = "LocalSize 2 3 4"
    for stage, (name, vuid) in stages.items():
        for axis in range(3):
            limit = (f"max{name}WorkGroupSize[{axis}]", 2 + axis)
            add("workgroup-size", vuid + axis, limit, stage, modes=size)
        limit = (f"max{name}WorkGroupInvocations", 24)
        add("workgroup-invocations", vuid + 3, limit, stage, modes=size)
    for name in ("Task", "Mesh"):
        add("workgroup-size", None, (f"max{name}WorkGroupSizeNV[0]", 2), f"{name}NV", modes=size)
        limit = (f"max{name}WorkGroupInvocationsNV", 24)
        add("workgroup-invocations", None, limit, f"{name}NV", modes=size)
    by_id = "-LocalSize; LocalSizeId %u32_5 %u32_1 %u32_1"
    add("workgroup-size", 6429, ("maxComputeWorkGroupSize[0]", 5), modes=by_id)
    add("mode-feature", 6434, "maintenance4", modes=by_id)
    built_in = """%x = OpSpecConstant %u32 9; OpDecorate %size BuiltIn WorkgroupSize;
        %size = OpSpecConstantComposite %v3u32 %x %u32_1 %u32_1"""
    add("workgroup-size", 6429, ("maxComputeWorkGroupSize[0]", 9), declare=built_in)
    launch = {"stage": "TaskEXT", "body": "OpEmitMeshTasksEXT %u32_2 %u32_3 %u32_4"}
    for axis in range(3):
        limit = (f"maxMeshWorkGroupCount[{axis}]", 2 + axis)
        add("mesh-workgroup-count", 7299 + axis, limit, **launch)
    add("mesh-workgroup-count", 7302, ("maxMeshWorkGroupTotalCount", 24), **launch)


MATRIX = "CooperativeMatrixKHR:KHR_cooperative_matrix VulkanMemoryModel"


def matrix(scope):
    return f"%matrix = OpTypeCooperativeMatrixKHR %f32 %u32_{scope} %u32_16 %u32_8 %u32_2;"


def memory():
    # A float, 12 bytes of padding, and ten vec3 of 16 bytes each. The last is not used.
    shared = variable("Workgroup", "%f32", name="first") + array("%v3f32", 10)
    shared += variable("Workgroup", "%array") + variable("Workgroup", "%v4f32", name="idle")
    use = "%a = OpLoad %f32 %first; %b = OpLoad %array %var;"
    compute = "maxComputeSharedMemorySize"
    add("shared-memory", 6530, (compute, 176), declare=shared, body=use)
    reserved = (("cooperativeMatrixWorkgroupScopeReservedSharedMemory", 24),)
    module = {"needs": MATRIX, "declare": shared + matrix(2), "body": use}
    add("shared-memory", 10168, (compute, 200), limits=reserved, **module)
    split = "OpControlBarrierArriveEXT %u32_2 %u32_2 %u32_0"
    module = {"needs": "SplitBarrierEXT:EXT_split_barrier", "declare": shared, "body": use + split}
    reserved = (("splitBarrierReservedSharedMemory", 4),)
    add("shared-memory", 13562, (compute, 180), limits=reserved, **module)

    shared += variable("TaskPayloadWorkgroupEXT", "%v2f32", name="payload")
    use += "%c = OpLoad %v2f32 %payload"
    task = {"stage": "TaskEXT", "declare": shared, "body": use}
    add("shared-memory", 8759, ("maxTaskSharedMemorySize", 176), **task)
    add("mesh-memory", 8758, ("maxTaskPayloadSize", 8), **task)
    add("mesh-memory", 8760, ("maxTaskPayloadAndSharedMemorySize", 184), **task)
    shared += array("%f32", 3, "outs") + variable("Output", "%outs", "Location 1", name="out")
    mesh = {"stage": "MeshEXT", "declare": shared, "body": use}
    add("shared-memory", 8754, ("maxMeshSharedMemorySize", 176), **mesh)
    add("mesh-memory", 8755, ("maxMeshPayloadAndSharedMemorySize", 184), **mesh)
    add("mesh-memory", 8756, ("maxMeshOutputMemorySize", 48), **mesh)
    coarse = (("meshOutputPerVertexGranularity", 8),)
    add("mesh-memory", 8757, ("maxMeshPayloadAndOutputMemorySize", 136), limits=coarse, **mesh)
    add("interface-locations", 6272, ("maxMeshOutputComponents", 8), **mesh)


def interfaces():
    two = "%columns = OpTypeMatrix %v4f32 2;"
    per_vertex = two + array("%columns", 3)
    control, evaluation = "TessellationControl", "TessellationEvaluation"
    for stage, storage, ty, limit in [
        ("Vertex", "Input", "%columns", ("maxVertexInputAttributes", 5)),
        ("Vertex", "Output", "%v4f64", ("maxVertexOutputComponents", 20)),
        (control, "Input", "%array", (f"max{control}PerVertexInputComponents", 20)),
        (control, "Output", "%array", (f"max{control}PerVertexOutputComponents", 20)),
        (evaluation, "Input", "%array", (f"max{evaluation}InputComponents", 20)),
        (evaluation, "Output", "%array", (f"max{evaluation}OutputComponents", 36)),
        ("Geometry", "Input", "%array", ("maxGeometryInputComponents", 20)),
        ("Geometry", "Output", "%f32", ("maxGeometryOutputComponents", 16)),
        ("Fragment", "Input", "%columns", ("maxFragmentInputComponents", 20)),
        ("Fragment", "Output", "%v4f32", ("maxFragmentOutputAttachments", 4)),
    ]:
        declare = per_vertex + variable(storage, ty, "Location 3")
        add("interface-locations", 6272, limit, stage, declare=declare)
    members = """%io = OpTypeStruct %f32 %f32; OpDecorate %io Block;
        OpMemberDecorate %io 0 Location 6; OpMemberDecorate %io 1 Location 1;"""
    declare = members + variable("Output", "%io")
    add("interface-locations", 6272, ("maxVertexOutputComponents", 28), "Vertex", declare=declare)

    declare = array("%f32", 4) + variable("Output", "%array", "BuiltIn ClipDistance")
    declare += array("%f32", 3, "few") + variable(
        "Output", "%few", "BuiltIn CullDistance", name="c"
    )
    for limit in {"Clip": 4, "Cull": 3, "CombinedClipAndCull": 7}.items():
        module = {"needs": "ClipDistance CullDistance", "declare": declare}
        add("built-in-array-size", None, (f"max{limit[0]}Distances", limit[1]), "Vertex", **module)
    declare = array("%i32", 2) + variable("Output", "%array", "BuiltIn SampleMask")
    add("built-in-array-size", None, ("maxSampleMaskWords", 2), "Fragment", declare=declare)

    needs = "FragmentFullyCoveredEXT:EXT_fragment_fully_covered"
    needs += " SampleMaskPostDepthCoverage:KHR_post_depth_coverage"
    module = {"needs": needs, "modes": "EarlyFragmentTests; PostDepthCoverage"}
    module["declare"] = variable("Input", "%bool", "BuiltIn FullyCoveredEXT")
    add(
        "built-in-feature", 4235, "conservativeRasterizationPostDepthCoverage", "Fragment", **module
    )
    rates = variable("Output", "%array", "BuiltIn PrimitiveShadingRateKHR", "PerPrimitiveEXT")
    module = {
        "needs": "FragmentShadingRateKHR:KHR_fragment_shading_rate",
        "declare": array("%u32", 2) + rates,
    }
    add("built-in-feature", 12275, "primitiveFragmentShadingRateMeshShader", "MeshEXT", **module)

    def captured(name, buffer):
        where = (
            f"Location {buffer}",
            f"XfbBuffer {buffer}",
            "XfbStride 32",
            "Offset 8",
            "Stream 1",
        )
        return variable("Output", "%v4f32", *where, name=name)

    streams = {"stage": "Geometry", "needs": "TransformFeedback GeometryStreams", "modes": "Xfb"}
    for vuid, name, value in [
        (6308, "BufferDataSize", 24),
        (6309, "StreamDataSize", 48),
        (6312, "Streams", 2),
        (6313, "BufferDataStride", 32),
        (None, "Buffers", 2),
    ]:
        limit, declare = (f"maxTransformFeedback{name}", value), captured("a", 0) + captured("b", 1)
        add("transform-feedback", vuid, limit, declare=declare, **streams)
    streams["body"] = "OpEmitStreamVertex %u32_0; OpEmitStreamVertex %u32_2"
    add("transform-feedback", 6310, ("maxTransformFeedbackStreams", 3), **streams)
    add("transform-feedback", 6311, "transformFeedbackStreamsLinesTriangles", **streams)


def modes():
    for vuid, stage, limit in [
        (None, "TessellationControl", ("maxTessellationPatchSize", 3)),
        (None, "Geometry", ("maxGeometryOutputVertices", 3)),
        (None, "Geometry", ("maxGeometryShaderInvocations", 1)),
        (7113, "MeshNV", ("maxMeshOutputVerticesNV", 3)),
        (7114, "MeshNV", ("maxMeshOutputPrimitivesNV", 2)),
        (7115, "MeshEXT", ("maxMeshOutputVertices", 3)),
        (7116, "MeshEXT", ("maxMeshOutputPrimitives", 2)),
    ]:
        add("mode-limit", vuid, limit, stage)
    outputs = "OpSetMeshOutputsEXT %u32_{} %u32_{}".format
    add("mesh-output-count", 7332, {"body": outputs(4, 2)}, "MeshEXT", body=outputs(3, 2))
    add("mesh-output-count", 7333, {"body": outputs(3, 3)}, "MeshEXT", body=outputs(3, 2))
    tiles = {"needs": "TileShadingQCOM:QCOM_tile_shading"}
    add("mode-feature", 10699, "tileShadingFragmentStage", "Fragment", **tiles)
    tiles["modes"] = "-LocalSize; TileShadingRateQCOM 2 4 1"
    add("mode-feature", 10698, "tileShading", **tiles)
    add("mode-limit", 10702, ("maxTileShadingRate[0]", 2), **tiles)
    add("mode-limit", 10703, ("maxTileShadingRate[1]", 4), **tiles)
    add("mode-feature", None, "taskShader", "TaskEXT")

    stencil = [
        f"StencilRef{c}{f}" for c in ("Unchanged", "Greater", "Less") for f in ("Front", "Back")
    ]
    needs = "StencilExportEXT:EXT_shader_stencil_export :AMD_shader_early_and_late_fragment_tests"
    for vuid, mode in enumerate(["EarlyAndLateFragmentTests", *stencil], 6767):
        module = {"needs": needs, "modes": f"{mode}AMD"}
        add("mode-feature", vuid, "shaderEarlyAndLateFragmentTests", "Fragment", **module)
    subset = {"stage": "TessellationEvaluation", "has": "VK_KHR_portability_subset"}
    add("mode-feature", 6326, "tessellationIsolines", modes="-Triangles; Isolines", **subset)
    add("mode-feature", 6327, "tessellationPointMode", modes="PointMode", **subset)
    feature = "shaderSampleRateInterpolationFunctions"
    add("instruction-feature", 6325, feature, needs="InterpolationFunction", **subset)
    module = {
        "needs": ":KHR_subgroup_uniform_control_flow",
        "modes": "SubgroupUniformControlFlowKHR",
    }
    add("mode-feature", 6379, "shaderSubgroupUniformControlFlow", **module)
    add("mode-feature", 6379, "subgroupSupportedStages=VK_SHADER_STAGE_COMPUTE_BIT", **module)
    needs = "ComputeDerivativeGroupLinearKHR:KHR_compute_shader_derivatives"
    module = {"needs": needs, "modes": "LocalSize 4 1 1; DerivativeGroupLinearKHR"}
    add("mode-feature", 10153, "meshAndTaskShaderDerivatives", "TaskEXT", **module)


def float_controls():
    denormals, rounding = (
        ["DenormPreserve", "DenormFlushToZero"],
        ["RoundingModeRTE", "RoundingModeRTZ"],
    )
    controls = [
        (c, w) for c in ["SignedZeroInfNanPreserve", *denormals, *rounding] for w in (16, 32, 64)
    ]
    for vuid, (mode, width) in enumerate(controls, 6293):
        add("float-control", vuid, f"shader{mode}Float{width}", needs=mode, modes=f"{mode} {width}")
    for vuid, name, (one, other) in [
        (6289, "denormBehavior", denormals),
        (6291, "roundingMode", rounding),
    ]:
        level = f"{name}Independence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_"
        rule, needs = "float-control-independence", f"{one} {other}"
        add(rule, vuid, f"{level}ALL", needs=needs, modes=f"{one} 16; {other} 64")
        add(
            rule,
            vuid + 1,
            f"{level}ALL {level}32_BIT_ONLY",
            needs=needs,
            modes=f"{one} 16; {other} 32",
        )
    for rank, width in enumerate((16, 32, 64)):
        feature, ty = f"shaderSignedZeroInfNanPreserveFloat{width}", f"%f{width}"
        needs = "FloatControls2:KHR_float_controls2"
        add(
            "fast-math-flags",
            9559 + 2 * rank,
            feature,
            needs=needs,
            modes=f"FPFastMathDefault {ty} %u32_3",
        )
        module = {
            "declare": "OpDecorate %x FPFastMathMode NSZ",
            "body": f"%x = OpFOrdEqual %bool {ty}_1 {ty}_1",
        }
        add("fast-math-flags", 9560 + 2 * rank, feature, needs=needs, **module)
        module = {"needs": "FMAKHR:KHR_fma", "body": f"%x = OpFmaKHR {ty} {ty}_1 {ty}_1 {ty}_1"}
        add("instruction-feature", 10977 + rank, f"shaderFmaFloat{width}", **module)


def atomic(vuid, lacks, storage, ty, needs="", op="Exchange", image="R32f"):
    declare, reach = block("StorageBuffer", ty), "OpAccessChain %member_ptr %var %u32_0"
    if storage == "Workgroup":
        declare, reach = variable(storage, ty), "OpCopyObject %var_ptr %var"
    elif storage != "StorageBuffer":
        declare = (
            f"%image = OpTypeImage {ty} 2D 0 0 0 2 {image}; %texel = OpTypePointer Image {ty};"
        )
        declare += resource(storage, "%image")
        reach = "OpImageTexelPointer %texel %var %v2i32_0 %u32_0"
    body = f"%p = {reach}; %x = OpAtomic{op} {ty} %p %u32_2 %u32_0 {ty}_1"
    rule = "instruction-feature" if storage == "TileAttachmentQCOM" else "atomic-type"
    add(rule, vuid, lacks, needs=needs, declare=declare, body=body)


def atomics():
    atomic(6278, "shaderBufferInt64Atomics", "StorageBuffer", "%u64", "Int64Atomics")
    atomic(6279, "shaderSharedInt64Atomics", "Workgroup", "%u64", "Int64Atomics")
    needs = "Int64Atomics Int64ImageEXT:EXT_shader_image_int64"
    atomic(6288, "shaderImageInt64Atomics", "UniformConstant", "%u64", needs, image="R64ui")
    needs = "AtomicFloat32AddEXT:EXT_shader_atomic_float_add"
    atomic(6284, "shaderBufferFloat32AtomicAdd", "StorageBuffer", "%f32", needs, "FAddEXT")
    needs = "AtomicFloat64MinMaxEXT:EXT_shader_atomic_float_min_max"
    atomic(6285, "shaderSharedFloat64AtomicMinMax", "Workgroup", "%f64", needs, "FMinEXT")
    atomic(6286, "shaderImageFloat32Atomics", "UniformConstant", "%f32")
    for vuid, width in enumerate((16, 32, 64), 6337):
        kinds = [(m, op) for m in ("Shared", "Buffer", "Image") for op in ("s", "Add", "MinMax")]
        lacks = " ".join(f"shader{m}Float{width}Atomic{op}" for m, op in kinds)
        atomic(vuid, lacks, "Workgroup", f"%f{width}")
    needs = "AtomicFloat16VectorNV:NV_shader_atomic_fp16_vector"
    atomic(9581, "shaderFloat16VectorAtomics", "Workgroup", "%v2f16", needs)
    needs = "TileShadingQCOM:QCOM_tile_shading"
    atomic(10706, "tileShadingAtomicOps", "TileAttachmentQCOM", "%f32", needs)
    barrier = "OpMemoryBarrier %u32_{} %u32_264".format
    add("memory-scope", 6265, "vulkanMemoryModelDeviceScope", body=barrier(1))
    add("memory-scope", 6266, "vulkanMemoryModel", needs="VulkanMemoryModel", body=barrier(5))


def subgroups():
    elect = {"needs": "GroupNonUniform", "body": "%x = OpGroupNonUniformElect %bool %u32_3"}
    add(
        "subgroup-stage",
        6343,
        "subgroupSupportedStages=VK_SHADER_STAGE_VERTEX_BIT",
        "Vertex",
        **elect,
    )
    quad = {
        "needs": "GroupNonUniformQuad",
        "body": "%x = OpGroupNonUniformQuadSwap %f16 %u32_3 %f16_1 %u32_0",
    }
    add("subgroup-stage", 6342, "subgroupQuadOperationsInAllStages", "Vertex", **quad)
    add("subgroup-operand", 6275, "shaderSubgroupExtendedTypes", **quad)
    for vuid, capability, op in [(6276, "Quad", "QuadBroadcast"), (6277, "Ballot", "Broadcast")]:
        body = f"%i = OpIAdd %u32 %u32_1 %u32_1; %x = OpGroupNonUniform{op} %u32 %u32_3 %i %i"
        add(
            "subgroup-operand",
            vuid,
            "subgroupBroadcastDynamicId",
            needs=f"GroupNonUniform{capability}",
            body=body,
        )
    body = "%x = OpGroupNonUniformRotateKHR %u32 %u32_3 %u32_1 %u32_1 %u32_2"
    needs = "GroupNonUniformRotateKHR:KHR_subgroup_rotate"
    add("subgroup-operand", 9566, "shaderSubgroupRotateClustered", needs=needs, body=body)


def instructions():
    for vuid, name, scope in [(6267, "Subgroup", 3), (6268, "Device", 1)]:
        module = {
            "needs": "ShaderClockKHR:KHR_shader_clock",
            "body": f"%x = OpReadClockKHR %u64 %u32_{scope}",
        }
        add("instruction-feature", vuid, f"shader{name}Clock", **module)
    declare = '%set = OpExtInstImport "NonSemantic.Notes";'
    declare += "%x = OpExtInstWithForwardRefsKHR %void %set 1 %main"
    needs = ":KHR_relaxed_extended_instruction"
    add(
        "instruction-feature",
        10773,
        "shaderRelaxedExtendedInstruction",
        needs=needs,
        declare=declare,
    )
    loop = """OpBranch %head; %head = OpLabel; OpLoopMerge %end %head MultipleWaitQueuesQCOM 3;
        OpBranchConditional %true %head %end; %end = OpLabel"""
    needs = "MultipleWaitQueuesQCOM:QCOM_multiple_wait_queues"
    add("instruction-limit", 12426, ("maxShaderWaitQueues", 3), needs=needs, body=loop)


def types():
    stages = "{}SupportedStages{}=VK_SHADER_STAGE_COMPUTE_BIT".format
    value = "%x = OpUndef %matrix"
    add(
        "type-support",
        8985,
        stages("cooperativeMatrix", ""),
        needs=MATRIX,
        declare=matrix(3),
        body=value,
    )
    add("type-support", 10164, "cooperativeMatrixWorkgroupScope", needs=MATRIX, declare=matrix(2))
    limit = ("cooperativeMatrixFlexibleDimensionsMaxDimension", 16)
    add("type-size", 10167, limit, has="VK_NV_cooperative_matrix2", needs=MATRIX, declare=matrix(3))
    declare = "%matrix = OpTypeCooperativeMatrixNV %f32 %u32_3 %u32_8 %u32_8"
    needs = "CooperativeMatrixNV:NV_cooperative_matrix VulkanMemoryModel"
    add(
        "type-support",
        6322,
        stages("cooperativeMatrix", "NV"),
        needs=needs,
        declare=declare,
        body=value,
    )
    vector = {"declare": "%vector = OpTypeVectorIdEXT %f32 %u32_20", "body": "%x = OpUndef %vector"}
    needs = "CooperativeVectorNV:NV_cooperative_vector VulkanMemoryModel"
    add("type-support", 10091, stages("cooperativeVector", ""), needs=needs, **vector)
    add("type-size", 10094, ("maxCooperativeVectorComponents", 20), needs=needs, **vector)
    add(
        "type-size",
        12296,
        ("maxVectorComponents", 20),
        needs="LongVectorEXT:EXT_long_vector",
        **vector,
    )

    tensors, ranked = "TensorsARM:ARM_tensors", "%tensor = OpTypeTensorARM %f32 %u32_1;"
    index = array("%u32", 1, "index") + "%at = OpConstantComposite %index %u32_2;"
    for vuid, operands in [(9907, ""), (9902, "%u32_1 %at")]:
        fault = {"declare": f"{index} %tensor = OpTypeTensorARM %f32 {operands}"}
        add("tensor-type", vuid, fault, needs=tensors, declare=ranked)
    declare = index + ranked + array("%f32", 4) + resource("UniformConstant", "%tensor")
    body = "%t = OpLoad %tensor %var; %x = OpTensorReadARM %array %t %at"
    module = {"needs": tensors, "declare": declare, "body": body}
    add("type-support", 9901, stages("shaderTensor", ""), **module)
    add("instruction-limit", 9903, ("maxTensorShaderAccessArrayLength", 4), **module)
    add("instruction-limit", 9904, ("maxTensorShaderAccessSize", 16), **module)


def storage():
    explicit = "WorkgroupMemoryExplicitLayout{}KHR:KHR_workgroup_memory_explicit_layout".format
    for where, feature, vuids in [
        ("StorageBuffer", "storageBuffer{}BitAccess", (6328, 11161)),
        ("Uniform", "uniformAndStorageBuffer{}BitAccess", (6329, 6332)),
        ("PushConstant", "storagePushConstant{}", (6330, 6333)),
        ("Workgroup", "workgroupMemoryExplicitLayout{}BitAccess", (10756, 10757)),
    ]:
        for width, vuid in zip((8, 16), vuids, strict=True):
            needs = explicit("") if where == "Workgroup" else ""
            lacks = f"{feature.format(width)} {feature.format(8)}"
            add("narrow-storage", vuid, lacks, needs=needs, declare=block(where, f"%u{width}"))
    output = variable("Output", "%u16", "Location 0")
    add("narrow-storage", 11162, "storageInputOutput16", "Vertex", declare=output)
    add("narrow-storage", 10980, {"declare": output.replace("u16", "u8")}, "Vertex", declare=output)

    written = {"declare": block("StorageBuffer", "%u32"), "body": "%x = OpLoad %block %var"}
    add("writable-resource", 6340, "fragmentStoresAndAtomics", "Fragment", **written)
    add("writable-resource", 6341, "vertexPipelineStoresAndAtomics", "Vertex", **written)
    declare = "%zero = OpConstantNull %u32;" + variable("Workgroup", "%u32", initializer="%zero")
    add("variable-feature", 6372, "shaderZeroInitializeWorkgroupMemory", declare=declare)
    unsized = "%many = OpTypeRuntimeArray %v4f32; OpDecorate %many ArrayStride 16;"
    add(
        "variable-feature",
        11806,
        "shaderUniformBufferUnsizedArray",
        declare=unsized + block("Uniform", "%many"),
    )
    image = "%image = OpTypeImage %f32 2D 0 0 0 2 Unknown;" + resource("UniformConstant", "%image")
    for vuid, access in [(7954, "Write"), (7955, "Read")]:
        lacks = (
            f"shaderStorageImage{access}WithoutFormat VK_KHR_format_feature_flags2 VK_VERSION_1_3"
        )
        add("variable-feature", vuid, lacks, declare=image)
    image = "%image = OpTypeImage %f32 SubpassData 0 0 0 2 Unknown;"
    module = {"needs": "InputAttachment", "declare": image + resource("UniformConstant", "%image")}
    add("variable-feature", 9558, "dynamicRenderingLocalRead", "Fragment", **module)
    fault = {"declare": image + array("%image", 2) + resource("UniformConstant", "%array")}
    add("variable-feature", 9644, fault, "Fragment", **module)
    pushed = "%rows = OpTypeMatrix %v2f32 3; OpMemberDecorate %block 0 RowMajor;"
    pushed += "OpMemberDecorate %block 0 MatrixStride 16;" + block("PushConstant", "%rows")
    add("resource-limit", None, ("maxPushConstantsSize", 28), declare=pushed)
    needs = "DescriptorHeapEXT:EXT_descriptor_heap :KHR_untyped_pointers"
    add("resource-limit", 12455, ("maxPushDataSize", 28), needs=needs, declare=pushed)
    add("resource-limit", None, ("maxBoundDescriptorSets", 1), declare=block("Uniform", "%u32"))


def images():
    texture = "%image = OpTypeImage %f32 2D 0 0 0 1 Unknown; %texture = OpTypeSampledImage %image;"
    texture += "%offset = OpConstantComposite %v2i32 %i32_m9 %i32_8;"
    declare, load = texture + resource("UniformConstant", "%texture"), "%t = OpLoad %texture %var;"
    sample = "%x = OpImageSampleExplicitLod %v4f32 %t %v2f32_0 Lod|ConstOffset %f32_0 %offset"
    gather = "%x = OpImageGather %v4f32 %t %v2f32_0 %u32_0 ConstOffset %offset"
    for vuid, name, body in [(6435, "Texel", sample), (6376, "TexelGather", gather)]:
        add("texel-offset", vuid, (f"min{name}Offset", -9), declare=declare, body=load + body)
        add("texel-offset", vuid + 1, (f"max{name}Offset", 8), declare=declare, body=load + body)
    body = load + "%x = OpImageBoxFilterQCOM %v4f32 %t %v2f32_0 %v2f32_5"
    needs = "TextureBoxFilterQCOM:QCOM_image_processing"
    add(
        "filter-region",
        6989,
        ("maxBoxFilterBlockSize[1]", 5),
        needs=needs,
        declare=declare,
        body=body,
    )
    declare += "OpDecorate %var BlockMatchTextureQCOM; OpDecorate %var BlockMatchSamplerQCOM"
    needs = (
        "TextureBlockMatchQCOM:QCOM_image_processing TextureBlockMatch2QCOM:QCOM_image_processing2"
    )
    for vuid, op in [(6988, "SSD"), (9225, "WindowSAD")]:
        body = f"{load} %x = OpImageBlockMatch{op}QCOM %v4f32 %t %v2u32_0 %t %v2u32_0 %v2u32_6"
        add(
            "filter-region",
            vuid,
            ("maxBlockMatchRegion[0]", 6),
            needs=needs,
            declare=declare,
            body=body,
        )
    declare = "%image = OpTypeImage %f32 2D 0 0 0 2 Rgba8;" + resource("UniformConstant", "%image")
    write = "%i = OpLoad %image %var; OpImageWrite %i %v2i32_0 %v{}f32_0".format
    add("texel-components", 7112, {"body": write(3)}, declare=declare, body=write(4))


def rays():
    declare = "%scene = OpTypeAccelerationStructureKHR;" + resource("UniformConstant", "%scene")
    declare += variable("RayPayloadKHR", "%f32", name="payload")
    records = "%s {flags} %u32_1 %u32_0 %u32_0 %u32_0 {origin} {near} %v3f32_1 %f32_2"
    query = "%query %s {flags} %u32_1 {origin} {near} %v3f32_1 %f32_2"
    timed, motion = (
        f"{records} {{time}} %payload",
        "RayTracingMotionBlurNV:NV_ray_tracing_motion_blur",
    )
    reorder = "ShaderInvocationReorder{0}:{0}_shader_invocation_reorder".format
    good = {"flags": "%u32_0", "origin": "%v3f32_0", "near": "%f32_0", "time": "%f32_1"}
    flags = [{"flags": f"%u32_{bits}"} for bits in (0x300, 0x30, 0x3)]
    values = [
        {"origin": "%v3f32_inf"},
        {"near": "%f32_m1"},
        {"near": "%f32_3"},
        {"near": "%f32_nan"},
    ]
    for text, needs, opaque, flag_vuids, first, time in [
        (
            f"OpRayQueryInitializeKHR {query}",
            "RayQueryKHR:KHR_ray_query",
            "RayQueryKHR",
            (6889, 6890, 6891),
            6348,
            0,
        ),
        (f"OpTraceRayKHR {records} %payload", "", "", (6552, 6892, 6893), 6355, 0),
        (f"OpTraceRayMotionNV {timed}", motion, "", (), 6361, 6366),
        (
            f"OpHitObjectTraceRayMotionNV %query {timed}",
            f"{motion} {reorder('NV')}",
            "HitObjectNV",
            (7712, 7713, 7714),
            7705,
            7710,
        ),
        (
            f"OpHitObjectTraceRayMotionEXT %query {timed}",
            f"{motion} {reorder('EXT')}",
            "HitObjectEXT",
            (11883, 11884, 11885),
            11878,
            11882,
        ),
    ]:
        holder = f"%opaque = OpType{opaque};" + variable("Private", "%opaque", name="query")
        body = f"%s = OpLoad %scene %var; {text}"
        module = {
            "needs": needs,
            "declare": declare + (holder if opaque else ""),
            "body": body.format(**good),
        }
        faults = [("ray-flags", *pair) for pair in zip(flag_vuids, flags, strict=False)]
        faults += [("ray-flags", 11542, {"flags": "%u32_1024"})]
        faults += [("ray-value", *pair) for pair in enumerate(values, first)]
        faults += [("ray-value", time, {"time": "%f32_2"})] if time else []
        for rule, vuid, change in faults:
            add(rule, vuid, {"body": body.format(**good | change)}, "RayGenerationKHR", **module)
    module["body"] = "OpHitObjectSetShaderBindingTableRecordIndexEXT %query %u32_7"
    add(
        "instruction-limit",
        11888,
        ("maxShaderBindingTableRecordIndex", 7),
        "RayGenerationKHR",
        **module,
    )
    hit = "%x = OpReportIntersectionKHR %bool %f32_1 %u32_{}".format
    add("ray-value", 6998, {"body": hit(128)}, "IntersectionKHR", body=hit(127))


for group in (declarations, workgroups, memory, interfaces, modes, float_controls, atomics):
    group()
for group in (subgroups, instructions, types, storage, images, rays):
    group()
