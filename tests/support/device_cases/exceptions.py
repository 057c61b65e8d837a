"""For each exception in a device rule, a shader that it covers and a neighbour that it does not."""

from support.device_cases.case import Case
from support.device_cases.stages import MATRIX, matrix
from support.device_shaders import array, block, resource, variable

PAIRS = {}


def exception(rule, reason, weakness, passes, fails, stage="GLCompute", **common):
    """`weakness` is the features that the device lacks, or a limit and its value."""
    lacks, limit = (weakness, None) if isinstance(weakness, str) else ("", weakness)
    module = {"stage": stage, **common, **passes}
    PAIRS[f"{rule},{reason}"] = Case(f"device/{rule}", None, module, lacks, limit, fails)


def differing(argument, template, passes, fails):
    return {argument: template.replace("@", passes)}, {argument: template.replace("@", fails)}


def floats():
    needs, lacks = "FloatControls2:KHR_float_controls2", "shaderSignedZeroInfNanPreserveFloat32"
    flags = differing("modes", "FPFastMathDefault %f32 %u32_@", "7", "6")
    exception("fast-math-flags", "all-three", lacks, *flags, needs=needs)
    widths = differing("modes", "DenormPreserve @", "16", "32")
    lacks = "shaderDenormPreserveFloat32"
    exception("float-control", "other-width", lacks, *widths, needs="DenormPreserve")
    level = "roundingModeIndependence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_"
    rule, needs = "float-control-independence", "RoundingModeRTE RoundingModeRTZ"
    modes = differing("modes", "RoundingModeRTE 16; RoundingMode@ 32", "RTE", "RTZ")
    exception(rule, "alike", f"{level}ALL {level}32_BIT_ONLY", *modes, needs=needs)
    modes = differing("modes", "RoundingModeRTE 16; RoundingModeRTZ @", "32", "64")
    exception(rule, "32-bit", f"{level}ALL", *modes, needs=needs)


def synchronization():
    body = "OpMemoryBarrier %u32_1 %u32_264"
    model, lacks = "VulkanMemoryModel VulkanMemoryModelDeviceScope", "vulkanMemoryModelDeviceScope"
    models = {"needs": ""}, {"needs": model}
    exception("memory-scope", "glsl-model", lacks, *models, body=body)
    declare = variable("Workgroup", "%u32", name="u32s") + variable(
        "Workgroup", "%u64", name="u64s"
    )
    widths = differing("body", "%x = OpAtomicIIncrement %u@ %u@s %u32_2 %u32_0", "32", "64")
    module = {"needs": "Int64Atomics", "declare": declare}
    exception("atomic-type", "32-bit", "shaderSharedInt64Atomics", *widths, **module)
    scopes = differing("body", "%x = OpReadClockKHR %u64 %u32_@", "3", "1")
    needs = "ShaderClockKHR:KHR_shader_clock"
    exception("instruction-feature", "subgroup-clock", "shaderDeviceClock", *scopes, needs=needs)


def subgroups():
    swap, needs = "%x = OpGroupNonUniformQuadSwap %@ %u32_3 %@_1 %u32_0", "GroupNonUniformQuad"
    lacks, body = "subgroupQuadOperationsInAllStages", swap.replace("@", "f32")
    for stage in ("Fragment", "GLCompute"):
        stages = {"stage": stage}, {"stage": "Vertex"}
        exception("subgroup-stage", stage, lacks, *stages, needs=needs, body=body)
    types = differing("body", swap, "f64", "u64")
    exception("subgroup-operand", "double", "shaderSubgroupExtendedTypes", *types, needs=needs)
    body = "%i = OpIAdd %u32 %u32_1 %u32_1; %x = OpGroupNonUniformBroadcast %u32 %u32_3 %i @"
    ids, needs = differing("body", body, "%u32_1", "%i"), "GroupNonUniformBallot"
    exception("subgroup-operand", "constant-id", "subgroupBroadcastDynamicId", *ids, needs=needs)
    body = "%x = OpGroupNonUniformRotateKHR %u32 %u32_3 %u32_1 %u32_1 @"
    sizes, lacks = differing("body", body, "", "%u32_2"), "shaderSubgroupRotateClustered"
    needs = "GroupNonUniformRotateKHR:KHR_subgroup_rotate"
    exception("subgroup-operand", "no-cluster", lacks, *sizes, needs=needs)


def variables():
    lacks = "workgroupMemoryExplicitLayout8BitAccess shaderUntypedPointers"
    plain, laid_out = variable("Workgroup", "%u8"), block("Workgroup", "%u8")
    needs = "WorkgroupMemoryExplicitLayoutKHR:KHR_workgroup_memory_explicit_layout"
    shared = {"declare": plain}, {"declare": laid_out}
    exception("narrow-storage", "no-block", lacks, *shared, needs=needs)
    declare = "%zero = OpConstantNull %u32;" + variable("Workgroup", "%u32", initializer="@")
    initializers = differing("declare", declare, "", "%zero")
    exception("variable-feature", "unset", "shaderZeroInitializeWorkgroupMemory", *initializers)
    image = "%image = OpTypeImage %f32 2D 0 0 0 2 Unknown;"
    for access, decoration in [("Write", "NonWritable"), ("Read", "NonReadable")]:
        lacks = f"shaderStorageImage{access}WithoutFormat"
        declare = image + resource("UniformConstant", "%image", "@")
        qualifiers = differing("declare", declare, decoration, "Restrict")
        lacks += " VK_KHR_format_feature_flags2 VK_VERSION_1_3"
        exception("variable-feature", decoration, lacks, *qualifiers)
    declare = "%image = OpTypeImage %f32 SubpassData 0 0 0 2 Unknown;"
    declare += resource("UniformConstant", "%image", "@")
    indexes = differing("declare", declare, "InputAttachmentIndex 0", "RelaxedPrecision")
    module = {"stage": "Fragment", "needs": "InputAttachment"}
    exception("variable-feature", "indexed", "dynamicRenderingLocalRead", *indexes, **module)
    declare, lacks = block("StorageBuffer", "%u32") + "@", "fragmentStoresAndAtomics"
    module = {"stage": "Fragment", "body": "%x = OpLoad %block %var"}
    for reason, decoration in [
        ("variable", "OpDecorate %var NonWritable"),
        ("members", "OpMemberDecorate %block 0 NonWritable"),
    ]:
        qualifiers = differing("declare", declare, decoration, "")
        exception("writable-resource", reason, lacks, *qualifiers, **module)


def untyped_pointers():
    for storage, feature in [
        ("StorageBuffer", "storageBuffer{}BitAccess"),
        ("Uniform", "uniformAndStorageBuffer{}BitAccess"),
        ("PushConstant", "storagePushConstant{}"),
        ("Workgroup", "workgroupMemoryExplicitLayout{}BitAccess"),
    ]:
        needs = "UntypedPointersKHR:KHR_untyped_pointers"
        needs += " WorkgroupMemoryExplicitLayoutKHR:KHR_workgroup_memory_explicit_layout"
        body = "%p = OpUntypedAccessChainKHR %any %block %var %u32_0; %x = OpLoad %@ %p"
        for held, lacks, wide, narrow in [
            ("%v4u8", f"{feature.format(8)} {feature.format(16)}", "u32", "v2u8"),
            ("%v4u8", feature.format(8), "v2u8", "u8"),
            ("%v2u16", f"{feature.format(8)} {feature.format(16)}", "v2u16", "u16"),
        ]:
            declare = block(storage, held) + f"%any = OpTypeUntypedPointerKHR {storage}"
            loads = differing("body", body, wide, narrow)
            reason = f"{storage}-{wide}"
            exception("narrow-storage", reason, lacks, *loads, needs=needs, declare=declare)


def uses():
    declare = "%one = OpTypeSampler; %to = OpTypePointer UniformConstant %one;" + array("%one", 2)
    declare += resource("UniformConstant", "%array") + "%i = OpUndef %u32"
    indexes = differing("body", "%p = OpAccessChain %to %var @", "%u32_1", "%i")
    lacks = "shaderSampledImageArrayDynamicIndexing"
    exception("undeclared-capability", "constant-index", lacks, *indexes, declare=declare)
    declare = """%each = OpTypeStruct %v4f32 %f32; OpDecorate %each Block;
        OpMemberDecorate %each 0 BuiltIn Position; OpMemberDecorate %each 1 BuiltIn PointSize;
        %to0 = OpTypePointer Output %v4f32; %to1 = OpTypePointer Output %f32;"""
    members = differing("body", "%p = OpAccessChain %to@ %var %u32_@", "0", "1")
    module = {"stage": "Geometry", "declare": declare + variable("Output", "%each")}
    lacks = "shaderTessellationAndGeometryPointSize"
    exception("undeclared-capability", "other-member", lacks, *members, **module)
    stages = {"stage": "Vertex"}, {"stage": "Geometry"}
    exception("undeclared-capability", "other-stage", lacks, *stages, **module | members[1])


def types():
    scopes = {"declare": matrix(3)}, {"declare": matrix(2)}
    exception("type-support", "subgroup", "cooperativeMatrixWorkgroupScope", *scopes, needs=MATRIX)
    declare = matrix(3) + "%x = Op@Constant %u32 1"
    widths, modes = (
        differing("declare", declare, "Spec", ""),
        "-LocalSize; LocalSizeId %x %u32_1 %u32_1",
    )
    limit = "minSubgroupSize", 8
    exception("workgroup-size", "open-width", limit, *widths, needs=MATRIX, modes=modes)
    needs = "ComputeDerivativeGroupLinearKHR:KHR_compute_shader_derivatives"
    module = {"needs": needs, "modes": "LocalSize 4 1 1; DerivativeGroupLinearKHR"}
    lacks = "meshAndTaskShaderDerivatives"
    exception("mode-feature", "compute", lacks, {}, {"stage": "TaskEXT"}, **module)


def memory():
    needs = "WorkgroupMemoryExplicitLayoutKHR:KHR_workgroup_memory_explicit_layout"
    second = variable("Workgroup", "@", name="second")
    aliased = block("Workgroup", "%v4f32") + second.replace("@", "%block")
    aliased += "OpDecorate %var Aliased; OpDecorate %second Aliased"
    apart = variable("Workgroup", "%v4f32") + second.replace("@", "%v4f32")
    body = "%a = OpCopyObject %var_ptr %var; %b = OpCopyObject %second_ptr %second"
    limit, shared = ("maxComputeSharedMemorySize", 16), ({"declare": aliased}, {"declare": apart})
    exception("shared-memory", "aliased-blocks", limit, *shared, needs=needs, body=body)


def interfaces():
    per_vertex = {"declare": array("%f32", 3) + variable("Output", "%array", "Location 0")}
    nested = array("%f32", 2, "pair") + per_vertex["declare"].replace("%f32", "%pair")
    limit = "maxTessellationControlPerVertexOutputComponents", 4
    outputs = per_vertex, {"declare": nested}
    exception("interface-locations", "vertex-array", limit, *outputs, "TessellationControl")
    needs = "FragmentFullyCoveredEXT:EXT_fragment_fully_covered"
    needs += " SampleMaskPostDepthCoverage:KHR_post_depth_coverage"
    module = {"needs": needs, "declare": variable("Input", "%bool", "BuiltIn FullyCoveredEXT")}
    modes = differing("modes", "EarlyFragmentTests; @", "", "PostDepthCoverage")
    lacks = "conservativeRasterizationPostDepthCoverage"
    exception("built-in-feature", "no-post-depth", lacks, *modes, "Fragment", **module)
    lacks, emit = "transformFeedbackStreamsLinesTriangles", "OpEmitStreamVertex %u32_{};".format
    module = {"stage": "Geometry", "needs": "GeometryStreams", "body": emit(0) + emit(1)}
    points = {"modes": "-OutputTriangleStrip; OutputPoints"}, {"modes": ""}
    exception("transform-feedback", "points", lacks, *points, **module)
    streams = {"body": emit(1) + emit(1)}, {"body": emit(0) + emit(1)}
    exception("transform-feedback", "one-stream", lacks, *streams, **module)


def images():
    declare = "%image = OpTypeImage %f32 2D 0 0 0 1 Unknown; %texture = OpTypeSampledImage %image;"
    declare += resource("UniformConstant", "%texture")
    gather = "%x = OpImageGather %v4f32 %t %v2f32_0 %u32_0 ConstOffset %v2i32_9"
    sample = "%x = OpImageSampleExplicitLod %v4f32 %t %v2f32_0 Lod|ConstOffset %f32_0 %v2i32_9"
    accesses = differing("body", "%t = OpLoad %texture %var; @", gather, sample)
    exception("texel-offset", "gather", ("maxTexelOffset", 7), *accesses, declare=declare)
    for form, enough, short in [("R11fG11fB10f", "v3", "v2"), ("Rg32f", "v2", "")]:
        declare = f"%image = OpTypeImage %f32 2D 0 0 0 2 {form};"
        declare += resource("UniformConstant", "%image")
        write = "%i = OpLoad %image %var; OpImageWrite %i %v2i32_0 %@f32_0"
        module = {"needs": "StorageImageExtendedFormats", "declare": declare}
        exception("texel-components", form, "", *differing("body", write, enough, short), **module)


def rays():
    declare = "%scene = OpTypeAccelerationStructureKHR;" + resource("UniformConstant", "%scene")
    declare += variable("RayPayloadKHR", "%f32", name="payload")
    module = {"stage": "RayGenerationKHR", "declare": declare}
    trace = "%s = OpLoad %scene %var; OpTraceRayKHR %s {} %u32_1 %u32_0 %u32_0 %u32_0 {} %payload"
    ray = "%v3f32_0 {} %v3f32_1 {}".format
    flagged = trace.format("%u32_@", ray("%f32_0", "%f32_1"))
    exception("ray-flags", "one-of-each", "", *differing("body", flagged, "17", "19"), **module)
    for reason, interval, passes, fails in [
        ("empty", ray("%f32_@", "%f32_2"), "2", "3"),
        ("endless", ray("%f32_0", "%f32_@"), "inf", "nan"),
    ]:
        bounds = differing("body", trace.format("%u32_0", interval), passes, fails)
        exception("ray-value", reason, "", *bounds, **module)


for group in floats, synchronization, subgroups, variables, untyped_pointers, uses, types:
    group()
for group in memory, interfaces, images, rays:
    group()
