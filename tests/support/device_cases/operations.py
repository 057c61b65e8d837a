"""Types, variables and instructions."""

from support.device_cases.case import add
from support.device_cases.stages import MATRIX, matrix
from support.device_shaders import array, block, resource, variable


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

    def all_in(memory):
        kinds = [(width, op) for width in (16, 32, 64) for op in ("s", "Add", "MinMax")]
        return " ".join(f"shader{memory}Float{width}Atomic{op}" for width, op in kinds)

    needs = "AtomicFloat32AddEXT:EXT_shader_atomic_float_add"
    atomic(6284, all_in("Buffer"), "StorageBuffer", "%f32", needs, "FAddEXT")
    atomic(6338, "shaderBufferFloat32AtomicAdd", "StorageBuffer", "%f32", needs, "FAddEXT")
    needs = "AtomicFloat64MinMaxEXT:EXT_shader_atomic_float_min_max"
    atomic(6285, all_in("Shared"), "Workgroup", "%f64", needs, "FMinEXT")
    atomic(6286, all_in("Image"), "UniformConstant", "%f32")
    for vuid, width in enumerate((16, 32, 64), 6337):
        atomic(vuid, f"shaderSharedFloat{width}Atomics", "Workgroup", f"%f{width}")
    needs = "AtomicFloat16VectorNV:NV_shader_atomic_fp16_vector"
    atomic(9581, "shaderFloat16VectorAtomics", "Workgroup", "%v2f16", needs)
    needs = "TileShadingQCOM:QCOM_tile_shading"
    atomic(10706, "tileShadingAtomicOps", "TileAttachmentQCOM", "%f32", needs)
    barrier = "OpMemoryBarrier %u32_{} %u32_264".format
    needs = "VulkanMemoryModel VulkanMemoryModelDeviceScope"
    add("memory-scope", 6265, "vulkanMemoryModelDeviceScope", needs=needs, body=barrier(1))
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
    declare = "%note = OpTypeStruct %v2u32; OpMemberDecorate %note 0 Offset 0;"
    module = {
        "declare": f"{declare} %x = OpUndef %note",
        "body": "OpAbortKHR %note %x; %l = OpLabel",
    }
    limit = ("maxShaderAbortMessageSize", 8)
    add("instruction-limit", None, limit, needs="AbortKHR:KHR_abort", **module)

    needs = (
        "CooperativeVectorNV CooperativeVectorTrainingNV:NV_cooperative_vector VulkanMemoryModel"
    )
    declare = "%many = OpTypeRuntimeArray %f32; OpDecorate %many ArrayStride 4;"
    declare += block("StorageBuffer", "%many") + "%vector = OpTypeVectorIdEXT %f16 %u32_8"
    start = "%p = OpAccessChain %member_ptr %var %u32_0; %v = OpUndef %vector; OpCooperativeVector"
    for vuid, width, text in [
        (10092, 16, "ReduceSumAccumulateNV %p %u32_0 %v"),
        (10093, 32, "OuterProductAccumulateNV %p %u32_0 %v %v %u32_3 %u32_1"),
    ]:
        feature = f"cooperativeVectorTrainingFloat{width}Accumulation"
        add("instruction-feature", vuid, feature, needs=needs, declare=declare, body=start + text)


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
    limit = ("cooperativeMatrixFlexibleDimensionsMaxDimension", 272)
    add("type-size", 10167, limit, needs=MATRIX, declare=matrix(3).replace("u32_16", "u32_272"))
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
            module = {"needs": needs, "declare": block(where, f"%u{width}")}
            add("narrow-storage", vuid, lacks, without="shaderUntypedPointers", **module)
            body = f"%p = OpAccessChain %member_ptr %var %u32_0; %x = OpLoad %u{width} %p"
            add("narrow-storage", vuid, lacks, body=body, **module)
            if width == 16:
                typed = {"without": "shaderUntypedPointers", "body": body, **module}
                add("narrow-storage", vuid, feature.format(width), **typed)
    output = variable("Output", "%u16", "Location 0")
    add("narrow-storage", 11162, "storageInputOutput16", "Vertex", declare=output)
    add("narrow-storage", 10980, {"declare": output.replace("u16", "u8")}, "Vertex", declare=output)

    written = {"declare": block("StorageBuffer", "%u32"), "body": "%x = OpLoad %block %var"}
    add("writable-resource", 6340, "fragmentStoresAndAtomics", "Fragment", **written)
    add("writable-resource", 6341, "vertexPipelineStoresAndAtomics", "Vertex", **written)
    declare = "%tensor = OpTypeTensorARM %f32 %u32_1;" + resource("UniformConstant", "%tensor")
    written = {"needs": "TensorsARM:ARM_tensors", "body": "%x = OpLoad %tensor %var"}
    add(
        "writable-resource",
        6340,
        "fragmentStoresAndAtomics",
        "Fragment",
        declare=declare,
        **written,
    )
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
    add("resource-limit", 298, ("maxPushConstantsSize", 28), declare=pushed)
    needs = "DescriptorHeapEXT:EXT_descriptor_heap :KHR_untyped_pointers"
    add("resource-limit", 12455, ("maxPushDataSize", 28), needs=needs, declare=pushed)
    add("resource-limit", 286, ("maxBoundDescriptorSets", 1), declare=block("Uniform", "%u32"))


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
    tiles = {"declare": texture + resource("TileAttachmentQCOM", "%texture"), "body": body}
    tiles["needs"] = f"{needs} TileShadingQCOM:QCOM_tile_shading"
    add("instruction-feature", 10712, "tileShadingImageProcessing", "Fragment", **tiles)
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


GROUPS = (float_controls, atomics, subgroups, instructions, types, storage, images, rays)
