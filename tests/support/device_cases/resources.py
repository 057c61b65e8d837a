"""Descriptors, what follows from their use, and graphs."""

from support.device_cases.case import add
from support.device_shaders import array, resource, variable

SAMPLED = "%one = OpTypeImage %f32 2D 0 0 0 1 Unknown;"
STORAGE = "%one = OpTypeImage %f32 2D 0 0 0 2 R32f;"
BLOCK = "%one = OpTypeStruct %f32; OpDecorate %one Block; OpMemberDecorate %one 0 Offset 0;"
ATTACHMENT = "%one = OpTypeImage %f32 SubpassData 0 0 0 2 Unknown;"
TENSORS = "TensorsARM:ARM_tensors"


def several(declaration, storage="UniformConstant", count=3):
    """`%var`, an array of descriptors of the type `%one`."""
    index = ["InputAttachmentIndex 0"] if declaration == ATTACHMENT else []
    pointer = f"%one_ptr = OpTypePointer {storage} %one;"
    return declaration + pointer + array("%one", count) + resource(storage, "%array", *index)


def counts():
    scene, tensor = "%one = OpTypeAccelerationStructureKHR;", "%one = OpTypeTensorARM %f32 %u32_1;"
    for name, declare, needs, vuids in [
        ("Samplers", several("%one = OpTypeSampler;"), "", (3016, 3022, 3028, 3036)),
        ("UniformBuffers", several(BLOCK, "Uniform"), "", (3017, 3023, 3029, 3037)),
        ("StorageBuffers", several(BLOCK, "StorageBuffer"), "", (3018, 3024, 3031, 3039)),
        ("SampledImages", several(SAMPLED), "", (6939, 3025, 3033, 3041)),
        ("StorageImages", several(STORAGE), "", (3020, 3026, 3034, 3042)),
        ("InputAttachments", several(ATTACHMENT), "InputAttachment", (3021, 3027, 3035, 3043)),
        ("AccelerationStructures", several(scene), "RayQueryKHR:KHR_ray_query", range(3571, 3575)),
        ("StorageTensors", several(tensor), TENSORS, (9698, 9879, 9699, 9878)),
    ]:
        per_stage = f"maxPerStageDescriptor{'Set' * (name == 'StorageTensors')}{name}"
        module = {"stage": "Fragment", "needs": needs, "declare": declare}
        for ordinary, scope, (vuid, after_bind) in [
            (per_stage, "PerStageDescriptor", vuids[:2]),
            (f"maxDescriptorSet{name}", "DescriptorSet", vuids[2:]),
        ]:
            add("descriptor-count", vuid, (ordinary, 3), **module)
            higher = (f"max{scope}UpdateAfterBind{name}", 3)
            add("descriptor-count", after_bind, higher, limits=((ordinary, 1),), **module)

    # Two variables at one binding, a runtime array, and a sampler, which is no resource.
    mixed = several(SAMPLED) + resource("UniformConstant", "%one", name="alias")
    mixed += "%open = OpTypeRuntimeArray %one; %sampler = OpTypeSampler;"
    mixed += variable("UniformConstant", "%open", "DescriptorSet 0", "Binding 1", name="any")
    mixed += variable("UniformConstant", "%sampler", "DescriptorSet 0", "Binding 2", name="s")
    module, limit = {"needs": "RuntimeDescriptorArray", "declare": mixed}, "maxPerStageResources"
    add("descriptor-count", 1687, (limit, 4), **module)
    add("descriptor-count", 3428, (limit, 4), "RayGenerationKHR", **module)
    higher = ("maxPerStageUpdateAfterBindResources", 4)
    add("descriptor-count", None, higher, limits=((limit, 1),), **module)
    colour = variable("Output", "%f32", "Location 0", name="colour")
    add("descriptor-count", 1688, (limit, 5), "Fragment", **module | {"declare": mixed + colour})

    # Two of five buffers are written, one is read, and one of two outputs is written.
    declare = several(BLOCK, "StorageBuffer", 5) + "%to = OpTypePointer StorageBuffer %f32;"
    declare += colour + variable("Output", "%f32", "Location 1", name="idle")
    body = "".join(f"%p{i} = OpAccessChain %to %var %u32_{i} %u32_0;" for i in range(3))
    body += "%x = OpLoad %f32 %p0; OpStore %p1 %x; OpStore %p2 %x; OpStore %colour %x"
    limit = ("maxFragmentCombinedOutputResources", 3)
    add("fragment-output-resources", 6428, limit, "Fragment", declare=declare, body=body)


def sizes():
    block = array("%v4f32", 10) + "OpDecorate %array ArrayStride 32;"
    block += BLOCK.replace("%f32", "%array")
    for vuid, storage, name in [(332, "Uniform", "Uniform"), (333, "StorageBuffer", "Storage")]:
        limit, declare = (f"max{name}BufferRange", 304), block + resource(storage, "%one")
        add("resource-limit", vuid, limit, without="shader64BitIndexing", declare=declare)
    declare = ATTACHMENT + resource("UniformConstant", "%one", "InputAttachmentIndex 4")
    limit = ("maxPerStageDescriptorInputAttachments", 5)
    add("resource-limit", None, limit, "Fragment", needs="InputAttachment", declare=declare)
    declare = array("%v3f32", 3) + variable("HitAttributeKHR", "%array")
    add("resource-limit", 3605, ("maxRayHitAttributeSize", 36), "ClosestHitKHR", declare=declare)

    declare = array("%u32", 2) + "%shape = OpConstantComposite %array %u32_3 %u32_5;"
    declare += "%one = OpTypeTensorARM %f32 %u32_2 %shape;"
    limits = {"TensorDimensionCount": 2, "PerDimensionTensorElements": 5, "TensorElements": 15}
    for name, value in limits.items():
        add("resource-limit", None, (f"max{name}", value), assembly=data_graph(declare))

    heaps = "DescriptorHeapEXT:EXT_descriptor_heap :KHR_untyped_pointers"
    for vuid, kind, ty, needs in [
        (11476, "sampler", "OpTypeSampler", ""),
        (11477, "image", "OpTypeImage %f32 2D 0 0 0 1 Unknown", ""),
        (11478, "buffer", "OpTypeBufferEXT StorageBuffer", ""),
        (11479, "buffer", "OpTypeAccelerationStructureKHR", "RayQueryKHR:KHR_ray_query"),
        (11480, "tensor", "OpTypeTensorARM %f32 %u32_1", TENSORS),
    ]:
        declare = f"%one = {ty}; %heap = OpTypeStruct %f32 %one;"
        declare += "OpMemberDecorate %heap 0 Offset 0; OpMemberDecorate %heap 1 Offset 48"
        limit = (f"{kind}DescriptorAlignment", 16)
        add("descriptor-alignment", vuid, limit, needs=f"{heaps} {needs}", declare=declare)


def undeclared():
    texels = "%one = OpTypeImage %f32 Buffer 0 0 0 {} R32f;".format
    index = variable("Private", "%u32", name="index")
    body = "%i = OpLoad %u32 %index; %p = OpAccessChain %one_ptr %var %i"
    for vuid, name, declare, needs in [
        (10127, "UniformBuffer", several(BLOCK, "Uniform"), ""),
        (10128, "SampledImage", several(SAMPLED), ""),
        (10129, "StorageBuffer", several(BLOCK, "StorageBuffer"), ""),
        (10130, "StorageImage", several(STORAGE), ""),
        (10131, "InputAttachment", several(ATTACHMENT), "InputAttachment"),
        (10132, "UniformTexelBuffer", several(texels(1)), "SampledBuffer"),
        (10133, "StorageTexelBuffer", several(texels(2)), "ImageBuffer"),
    ]:
        module = {"stage": "Fragment", "needs": needs, "declare": declare + index, "body": body}
        add("undeclared-capability", vuid, f"shader{name}ArrayDynamicIndexing", **module)
    module["needs"] += " ShaderNonUniform"
    module["declare"] += "OpDecorate %p NonUniform"
    add("undeclared-capability", None, "shaderStorageTexelBufferArrayNonUniformIndexing", **module)

    declare = SAMPLED.replace("2D 0 0", "Cube 0 1") + resource("UniformConstant", "%one")
    load = "%x = OpLoad %one %var"
    add("undeclared-capability", None, "imageCubeArray", declare=declare, body=load)
    module = {"declare": variable("Output", "%f32", "BuiltIn PointSize")}
    feature = "shaderTessellationAndGeometryPointSize"
    add("undeclared-capability", None, feature, "Geometry", body="OpStore %var %f32_1", **module)
    # Int64 is declared only through Int64Atomics.
    module = {"declare": "%long = OpTypeInt 64 0", "body": "%x = OpUndef %long"}
    add("capability", 8740, "shaderInt64", needs="Int64Atomics", **module)


def data_graph(tensor, constant="%one"):
    """A graph that passes on a tensor of the type `%one`, or else its constant."""
    text = f"""OpCapability Shader; OpCapability TensorsARM; OpCapability GraphARM;
        OpCapability VulkanMemoryModel; OpExtension "SPV_ARM_tensors"; OpExtension "SPV_ARM_graph";
        %ops = OpExtInstImport "NonSemantic.Notes"; OpMemoryModel Logical Vulkan;
        OpDecorate %in DescriptorSet 0; OpDecorate %in Binding 0;
        OpDecorate %out DescriptorSet 0; OpDecorate %out Binding 1;
        %void = OpTypeVoid; %f32 = OpTypeFloat 32; %u32 = OpTypeInt 32 0;
        {"".join(f"%u32_{n} = OpConstant %u32 {n};" for n in (0, 2, 3, 5))} {tensor}
        %ptr = OpTypePointer UniformConstant %one; %in = OpVariable %ptr UniformConstant;
        %out = OpVariable %ptr UniformConstant; %bias = OpGraphConstantARM {constant} 7;
        %type = OpTypeGraphARM 1 %one %one; OpGraphEntryPointARM %graph "g" %in %out;
        %graph = OpGraphARM %type; %x = OpGraphInputARM %one %u32_0;
        %y = OpExtInst %void %ops 1 %bias; OpGraphSetOutputARM %x %u32_0; OpGraphEndARM"""
    return text.replace(";", "\n")


def graphs():
    shaped = array("%u32", 2) + "%shape = OpConstantComposite %array %u32_3 %u32_5;"
    shaped += "%one = OpTypeTensorARM %f32 %u32_2 %shape; %loose = OpTypeTensorARM %f32 %u32_2;"
    swapped = shaped.replace("%one", "%tight").replace("%loose", "%one")
    for vuid, fault in [
        (9919, data_graph(swapped, "%tight")),
        (9920, data_graph(shaped, "%loose")),
    ]:
        add("graph-tensor-shape", vuid, {"assembly": fault}, assembly=data_graph(shaped))

    payload = "%data = OpTypeStruct %v4f32; %payloads = OpTypeNodePayloadArrayAMDX %data;"
    payload += "OpMemberDecorate %data 0 Offset 0; OpDecorate %payloads PayloadNodeSparseArrayAMDX;"
    payload += "OpDecorateId %payloads NodeMaxPayloadsAMDX %u32_1;"
    received = payload + variable("NodePayloadAMDX", "%payloads")
    sent = payload + "%var_ptr = OpTypePointer NodePayloadAMDX %payloads"
    allocate = "%{} = OpAllocateNodePayloadsAMDX %var_ptr %u32_2 %u32_3 %u32_0;".format
    needs, name = "ShaderEnqueueAMDX:AMDX_shader_enqueue", "maxExecutionGraph{}".format
    twice, grid = allocate("a") + allocate("b"), "StaticNumWorkgroupsAMDX %u32_2 %u32_3 %u32_4"
    for vuid, limit, module in [
        (9193, (name("ShaderPayloadSize"), 16), {"declare": received}),
        (9194, (name("ShaderPayloadSize"), 48), {"declare": sent, "body": twice}),
        (9195, (name("ShaderPayloadSize"), 64), {"declare": received, "body": twice}),
        (9196, (name("ShaderPayloadCount"), 3), {"declare": sent, "body": twice}),
        (9197, (name("ShaderOutputNodes"), 2), {"declare": sent, "body": twice}),
        (None, (name("WorkgroupCount[1]"), 3), {"modes": grid}),
        (None, (name("Workgroups"), 24), {"modes": grid}),
        (None, (name("Depth"), 5), {"modes": "MaxNodeRecursionAMDX %u32_4"}),
    ]:
        add("work-graph-limit", vuid, limit, needs=needs, **module)


GROUPS = (counts, sizes, undeclared, graphs)
