"""Instructions that need a flag of the pipeline, or cannot go with one."""

from support.pipeline_cases.case import add
from support.pipeline_shaders import Variable, block, bound, fragment, stage, vertex

MOTION = "RayTracingMotionBlurNV SPV_NV_ray_tracing_motion_blur"
MEMORY_MODEL = "VulkanMemoryModel SPV_KHR_vulkan_memory_model"
HIT_OBJECTS = {
    "NV": "ShaderInvocationReorderNV SPV_NV_shader_invocation_reorder",
    "EXT": "ShaderInvocationReorderEXT SPV_EXT_shader_invocation_reorder",
}


def flagged(*stages):
    return lambda flags: {"stages": stages, "flags": flags}


def traces(op, ray_flags=0):
    types = "%zero = OpConstant %float 0 %origin = OpConstantNull %vec3"
    needs, hit = MOTION, ""
    if "HitObject" in op:
        vendor = "NV" if op.endswith("NV") else "EXT"
        types += f""" %object = OpTypeHitObject{vendor} %local = OpTypePointer Private %object
            %hit = OpVariable %local Private"""
        needs, hit = f"{MOTION} {HIT_OBJECTS[vendor]}", "%hit"
    time = "%zero" * ("Motion" in op)
    body = f"""%world = OpLoad %scene %resource
        {op} {hit} %world %n{ray_flags} %n0 %n0 %n0 %n0
        %origin %zero %origin %zero {time} %payload"""
    variables = bound("scene"), Variable("RayPayloadKHR", "vec4", "payload")
    needs += " RayTraversalPrimitiveCullingKHR"
    return flagged(
        stage("ray-generation", *variables, needs=needs, types=types, body=body, lists=hit)
    )


for op, vuid in (
    ("OpTraceRayMotionNV", 6367),
    ("OpHitObjectTraceRayMotionNV", 7711),
    ("OpHitObjectTraceRayMotionEXT", 11877),
):
    add("ray-motion", vuid, traces(op), [], ["allow_motion"])
for op, vuid in (
    ("OpTraceRayKHR", 6553),
    ("OpHitObjectTraceRayNV", 7715),
    ("OpHitObjectTraceRayEXT", 11886),
):
    add("ray-flags", vuid, traces(op, 0x100), ["skip_aabbs"], ["skip_triangles"])
    add("ray-flags", vuid + 1, traces(op, 0x200), ["skip_triangles"], ["skip_aabbs"])

MICROMAPS = stage(
    "compute",
    needs="""RayQueryKHR SPV_KHR_ray_query
        RayTracingOpacityMicromapExecutionModeKHR SPV_KHR_opacity_micromap""",
    modes="LocalSize 1 1 1,OpacityMicromapIdKHR %enabled",
    types="%enabled = OpSpecConstantTrue %bool",
)
add("opacity-micromap", 11630, flagged(MICROMAPS), ["disallow_opacity_micromap"], [])

MATRICES = {
    "needs": f"CooperativeMatrixKHR SPV_KHR_cooperative_matrix {MEMORY_MODEL}",
    "types": "%matrix = OpTypeCooperativeMatrixKHR %float %n3 %n8 %n8 %n0",
}
add("full-subgroups", 10770, flagged(stage("compute", **MATRICES)), [], ["require_full_subgroups"])
add(
    "full-subgroups",
    10770,
    lambda v: flagged(stage("compute", version=v, **MATRICES))([]) | {"env": "vulkan1.3"},
    "1.5",
    "1.6",
)


def indexes(vuid, needs="", types="", body=""):
    data = bound(block("Data", "uint[] items, Offset 0"), storage="StorageBuffer")
    types = f"""OpDecorate %uint_ ArrayStride 4
        %items = OpTypePointer StorageBuffer %uint_ %far = OpConstant %ulong 0 {types}"""
    body = f"%array = OpAccessChain %items %resource %n0 {body}"
    module = stage("compute", data, needs=needs, types=types, body=body, version="1.6")
    add(
        "64-bit-indexing",
        vuid,
        lambda flags: flagged(module)(flags) | {"env": "vulkan1.3"},
        [],
        ["64_bit_indexing"],
    )


VECTORS = {
    "needs": f"CooperativeVectorNV SPV_NV_cooperative_vector {MEMORY_MODEL}",
    "types": """%vector = OpTypeCooperativeVectorNV %float %n4
        %null = OpConstantNull %vector %no = OpConstantFalse %bool""",
}
indexes(11807, "SPV_EXT_shader_64bit_indexing", body="%length = OpArrayLength %ulong %resource 0")
indexes(
    11475,
    "DescriptorHeapEXT SPV_EXT_descriptor_heap SPV_KHR_untyped_pointers",
    "%size = OpConstantSizeOfEXT %ulong %sampler",
)
indexes(
    11808,
    **VECTORS,
    body="""%product = OpCooperativeVectorMatrixMulNV %vector
        %null %n1 %array %far %n1 %n4 %n4 %n2 %no""",
)
indexes(11809, **VECTORS, body="%loaded = OpCooperativeVectorLoadNV %vector %array %far")

add(
    "sample-shading",
    6378,
    flagged(vertex(), fragment(needs="SampleRateShading")),
    ["fragment_region"],
    [],
)
TILES = fragment(
    needs="TileImageDepthReadAccessEXT SPV_EXT_shader_tile_image",
    body="%depth = OpDepthAttachmentReadEXT %float",
)
add(
    "sample-shading",
    8732,
    lambda fraction: {"stages": [vertex(), TILES], "min_sample_shading": fraction},
    0.5,
    1,
)

TILED = {"needs": "TileShadingQCOM SPV_QCOM_tile_shading"}
PER_TILE = stage("compute", modes="TileShadingRateQCOM 1 1 4", **TILED)
add("tile-shading", 10700, flagged(vertex(), fragment(**TILED)), [], ["tile_shading"])
add(
    "tile-shading",
    10701,
    flagged(PER_TILE),
    ["tile_shading"],
    ["tile_shading", "per_tile_execution"],
)
for vuid, failing in ((10704, 2), (10705, 6)):
    add("tile-shading-rate", vuid, lambda z: {"stages": [PER_TILE], "tile_depth": z}, failing, 8)

add("rasterizer-discard", 6894, flagged(vertex(), fragment()), ["rasterizer_discard"], [])
