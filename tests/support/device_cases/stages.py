"""Declarations, execution modes, interfaces and memory."""

from support.device_cases.case import add
from support.device_shaders import array, variable


def declarations():
    add("capability", 8740, "shaderInt64", needs="Int64")
    add("capability", 8740, "VK_SUBGROUP_FEATURE_VOTE_BIT", needs="GroupNonUniformVote")
    add("capability", 8737, {"needs": "Linkage"})
    add("capability", 8739, {"needs": "SubgroupShuffleINTEL:INTEL_subgroups"})
    add("extension", 8742, "VK_KHR_shader_clock", needs=":KHR_shader_clock")
    add("extension", 8741, {"needs": ":INTEL_subgroups"})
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
    # A float, 12 bytes of padding, and ten vec3 of 16 bytes each.
    shared = variable("Workgroup", "%f32", name="first") + array("%v3f32", 10)
    shared += variable("Workgroup", "%array")
    use = "%a = OpLoad %f32 %first; %b = OpLoad %array %var;"
    compute = "maxComputeSharedMemorySize"
    add("shared-memory", 6530, (compute, 176), declare=shared, body=use)
    reserved = (("cooperativeMatrixWorkgroupScopeReservedSharedMemory", 24),)
    module = {"needs": MATRIX, "declare": shared + matrix(2), "body": use}
    add("shared-memory", 10168, (compute, 200), limits=reserved, **module)
    limit = ("cooperativeMatrixWorkgroupScopeMaxWorkgroupSize", 32)
    add("workgroup-invocations", 10169, limit, modes="LocalSize 32 1 1", **module)
    module = {"needs": MATRIX, "declare": matrix(3), "modes": "LocalSize 24 1 1"}
    add("workgroup-size", 8987, ("minSubgroupSize", 8), **module)
    # Listed, though no function names it.
    add("shared-memory", 6530, (compute, 16), declare=variable("Workgroup", "%v4f32"))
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
    declare = variable("Workgroup", "%v4f32")
    add("mesh-memory", None, ("maxTaskTotalMemorySizeNV", 16), "TaskNV", declare=declare)
    declare += array("%f32", 3) + variable("Output", "%array", "Location 1", name="out")
    add("mesh-memory", None, ("maxMeshTotalMemorySizeNV", 28), "MeshNV", declare=declare)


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
    position = variable("Output", "%v4f32", "BuiltIn Position", name="position")
    declare = position + variable("Output", "%v2f32", "Location 3")
    add("interface-locations", 6272, ("maxVertexOutputComponents", 18), "Vertex", declare=declare)
    limit = ("maxGeometryTotalOutputComponents", 18)
    add("output-components", None, limit, "Geometry", declare=declare)
    declare = array("%v2f32", 3) + variable("Output", "%array", "Location 0")
    declare += variable("Output", "%v4f32", "Location 1", "Patch", name="patch")
    for name, value in {"PerPatch": 4, "Total": 10}.items():
        limit = (f"max{control}{name}OutputComponents", value)
        add("output-components", None, limit, control, declare=declare)

    declare = array("%f32", 4) + variable("Output", "%array", "BuiltIn ClipDistance")
    declare += array("%f32", 3, "few") + variable(
        "Output", "%few", "BuiltIn CullDistance", name="c"
    )
    for vuid, limit in enumerate({"Clip": 4, "Cull": 3, "CombinedClipAndCull": 7}.items(), 708):
        module = {"needs": "ClipDistance CullDistance", "declare": declare}
        add("built-in-array-size", vuid, (f"max{limit[0]}Distances", limit[1]), "Vertex", **module)
    declare = array("%i32", 2) + variable("Output", "%array", "BuiltIn SampleMask")
    add("built-in-array-size", 711, ("maxSampleMaskWords", 2), "Fragment", declare=declare)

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
        (713, "TessellationControl", ("maxTessellationPatchSize", 3)),
        (714, "Geometry", ("maxGeometryOutputVertices", 3)),
        (715, "Geometry", ("maxGeometryShaderInvocations", 1)),
        (7113, "MeshNV", ("maxMeshOutputVerticesNV", 3)),
        (7114, "MeshNV", ("maxMeshOutputPrimitivesNV", 2)),
        (7115, "MeshEXT", ("maxMeshOutputVertices", 3)),
        (7116, "MeshEXT", ("maxMeshOutputPrimitives", 2)),
    ]:
        add("mode-limit", vuid, limit, stage)
    counts = "%vertices = OpSpecConstant %u32 {}; %primitives = OpSpecConstant %u32 {}".format
    module = {"declare": counts(3, 2), "body": "OpSetMeshOutputsEXT %vertices %primitives"}
    add("mesh-output-count", 7332, {"declare": counts(4, 2)}, "MeshEXT", **module)
    add("mesh-output-count", 7333, {"declare": counts(3, 3)}, "MeshEXT", **module)
    tiles = {"needs": "TileShadingQCOM:QCOM_tile_shading"}
    add("mode-feature", 10699, "tileShadingFragmentStage", "Fragment", **tiles)
    tiles["modes"] = "-LocalSize; TileShadingRateQCOM 2 4 1"
    add("mode-feature", 10698, "tileShading", **tiles)
    add("mode-limit", 10702, ("maxTileShadingRate[0]", 2), **tiles)
    add("mode-limit", 10703, ("maxTileShadingRate[1]", 4), **tiles)
    add("mode-feature", 2092, "taskShader", "TaskEXT")
    add("mode-feature", 2091, "meshShader", "MeshEXT")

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


GROUPS = (declarations, workgroups, memory, interfaces, modes)
