"""Faults against what the application describes."""

from spvcheck import Binding, Layout, PushRange
from support.pipeline_cases.between_stages import (
    CAMERA,
    CONTROL,
    EVALUATION,
    POSITION,
    SIZE,
    geometry,
)
from support.pipeline_cases.case import add, device
from support.pipeline_shaders import block, bound, fragment, in_, out, pushed, stage, vertex


def laid_out(variable, kind="fragment", **parts):
    before = {"fragment": [vertex()], "miss": [stage("ray-generation")]}.get(kind, [])
    stages = [*before, stage(kind, variable, **parts)]

    def build(item):
        items = item if isinstance(item, list) else [item]
        ranges = [each for each in items if isinstance(each, PushRange)]
        return {"stages": stages, "layout": Layout([i for i in items if i not in ranges], ranges)}

    return build


def uniform(count=1, stages=None, kind="uniform_buffer", binding=0, set_=0):
    return Binding(set_, binding, kind, count, stages)


CAMERAS = CAMERA._replace(arrays="[4]")
PUSH = pushed("vec4 tint, Offset 16", "vec3 light, Offset 32")
# Each kind of pipeline has ids of its own.
for kind in ("fragment", "compute", "miss"):
    add("binding-missing", 7988, laid_out(bound(CAMERA), kind), uniform(binding=1), uniform())
    add(
        "binding-kind",
        7990,
        laid_out(bound(CAMERA), kind),
        uniform(kind="storage_buffer"),
        uniform(kind="uniform_buffer_dynamic"),
    )
    add(
        "binding-kind",
        10391,
        laid_out(bound(CAMERAS), kind),
        uniform(32, kind="inline_uniform_block"),
        uniform(4, kind="mutable"),
    )
    add("binding-count", 7991, laid_out(bound(CAMERAS), kind), uniform(3), uniform(4))
    add(
        "push-range-missing",
        7987,
        laid_out(PUSH, kind),
        PushRange(0, 64, "vertex"),
        PushRange(0, 64),
    )
    add("push-range-size", 10069, laid_out(PUSH, kind), PushRange(16, 24), PushRange(16, 28))
add(
    "binding-missing",
    7988,
    laid_out(bound(CAMERA)),
    uniform(stages="vertex"),
    uniform(stages="fragment"),
)
add(
    "binding-kind",
    7990,
    laid_out(bound("sampler2D")),
    uniform(kind="sampled_image"),
    uniform(kind="combined_image_sampler"),
)
add(
    "binding-kind",
    7990,
    laid_out(bound("texture")),
    uniform(kind="sampler"),
    uniform(kind="combined_image_sampler"),
)
BINDLESS = laid_out(bound("texture[]"), needs="RuntimeDescriptorArray SPV_EXT_descriptor_indexing")
add(
    "binding-count", 7991, BINDLESS, uniform(0, kind="sampled_image"), uniform(kind="sampled_image")
)
add(
    "binding-reserved",
    None,
    laid_out(bound(CAMERA)),
    uniform(0),
    uniform(32, kind="inline_uniform_block"),
)
add(
    "binding-repeated",
    279,
    laid_out(bound(CAMERA)),
    [uniform(), uniform()],
    [uniform(), uniform(set_=1)],
)
add("push-range-size", 10069, laid_out(PUSH), PushRange(20, 64), PushRange(16, 64))
RANGES = laid_out(PUSH._replace(is_used=False))
add("push-range-invalid", 295, RANGES, PushRange(2, 4), PushRange(4, 4))
add("push-range-invalid", 296, RANGES, PushRange(0, 0), [])
add("push-range-invalid", 297, RANGES, PushRange(0, 6), PushRange(0, 8))
add(
    "push-range-invalid",
    292,
    RANGES,
    [PushRange(0, 4), PushRange(4, 4, "vertex")],
    [PushRange(0, 4, "fragment"), PushRange(4, 4, "vertex")],
)

add(
    "layout-limit",
    3028,
    lambda most: {
        "stages": [vertex(bound("sampler[3]")), fragment(bound("sampler[2]", 1))],
        "env": device(maxDescriptorSetSamplers=most),
    },
    4,
    5,
)


def limited(vuid, limit, passing, *items, kind="fragment", features=()):
    described = laid_out(PUSH._replace(is_used=False), kind)(list(items))
    features = [*features, *["rayTracingPipeline"] * (kind == "miss")]
    add(
        "layout-limit",
        vuid,
        lambda most: described | {"env": device(*features, **{limit: most})},
        passing - 1,
        passing,
    )


SPREAD = uniform(3, "vertex"), uniform(2, "fragment", binding=1)
DYNAMIC = uniform(2, "vertex", "uniform_buffer_dynamic", 2)
limited(286, "maxBoundDescriptorSets", 6, uniform(set_=5))
limited(298, "maxPushConstantsSize", 256, PushRange(128, 128))
limited(3017, "maxPerStageDescriptorUniformBuffers", 5, *SPREAD, DYNAMIC)
limited(3029, "maxDescriptorSetUniformBuffers", 5, *SPREAD, DYNAMIC)
limited(3030, "maxDescriptorSetUniformBuffersDynamic", 2, *SPREAD, DYNAMIC)
STORAGE = uniform(3, "vertex", "storage_buffer_dynamic", 3)
INLINE = [uniform(16, who, "inline_uniform_block", n) for n, who in enumerate(["vertex", None])]
limited(10003, "maxDescriptorSetTotalUniformBuffersDynamic", 2, DYNAMIC, features=["maintenance7"])
limited(10004, "maxDescriptorSetTotalStorageBuffersDynamic", 3, STORAGE, features=["maintenance7"])
limited(10005, "maxDescriptorSetTotalBuffersDynamic", 5, DYNAMIC, STORAGE)
limited(2214, "maxPerStageDescriptorInlineUniformBlocks", 2, *INLINE)
limited(2216, "maxDescriptorSetInlineUniformBlocks", 2, *INLINE)
limited(6531, "maxInlineUniformTotalSize", 32, *INLINE)
limited(8004, "maxInlineUniformBlockSize", 20, *INLINE, uniform(20, None, INLINE[0].kind, 2))
INLINE_CAMERA = laid_out(bound(CAMERA))(uniform(16, kind="inline_uniform_block"))
for build, failing, passing in [
    (lambda most: device(maxInlineUniformBlockSize=most), 31, 32),
    (lambda features: device(*features, maxInlineUniformBlockSize=16), [], ["descriptorBuffer"]),
]:
    add("layout-limit", None, lambda it, b=build: INLINE_CAMERA | {"env": b(it)}, failing, passing)
limited(3032, "maxDescriptorSetStorageBuffersDynamic", 3, uniform(3, kind="storage_buffer_dynamic"))
for vuid, kind in ((1688, "fragment"), (1687, "compute"), (3428, "miss")):
    limited(
        vuid,
        "maxPerStageResources",
        5,
        uniform(3, kind),
        uniform(2, kind, "storage_image", 1),
        kind=kind,
    )


def fed(type_, **more):
    return lambda formats: {"stages": [vertex(in_(type_))], "vertex_input": formats, **more}


FLOATS = "R32G32_SFLOAT"
add("attribute-missing", 7904, fed("vec2"), {1: FLOATS}, {0: FLOATS, 1: FLOATS})
add("attribute-missing", 7904, fed("mat2"), {0: FLOATS}, {0: FLOATS, 1: None})
add(
    "attribute-missing",
    7904,
    fed("dvec3[2]"),
    {0: "R64G64B64_SFLOAT"},
    dict.fromkeys((0, 2), "R64G64B64_SFLOAT"),
)
add(
    "attribute-missing", 7904, lambda more: fed("vec2", env=device(*more))({}), [], ["maintenance9"]
)
add("attribute-format", 8733, fed("uvec2"), {0: "R8G8_USCALED"}, {0: "vk_format_r8_uint"})
add("attribute-format", 8733, fed("ivec2"), {0: "A2B10G10R10_UINT_PACK32"}, {0: "R16_SINT"})
add("attribute-format", 8929, fed("vec2"), {0: "R64G64_SFLOAT"}, {0: "B10G11R11_UFLOAT_PACK32"})
add("attribute-format", 8930, fed("double"), {0: FLOATS}, {0: "R64G64_SFLOAT"})
add("attribute-format", 9198, fed("dvec3"), {0: "R64G64_SFLOAT"}, {0: "R64G64B64_SFLOAT"})


def draws(keyword, *variables, **parts):
    return lambda value: {"stages": [vertex(), fragment(*variables, **parts)], keyword: value}


def subpass(type_, index, binding=0):
    return bound(type_, binding, f"InputAttachmentIndex {index}", name=f"input{binding}")


add(
    "attachment-format",
    None,
    draws("attachments", out("vec4")),
    {0: "R32_UINT"},
    {0: "B8G8R8A8_SRGB"},
)
add(
    "attachment-format",
    None,
    draws("input_attachments", subpass("subpass", 1)),
    {1: "S8_UINT"},
    {1: "D24_UNORM_S8_UINT"},
)
add(
    "unused-output",
    None,
    draws("attachments", out("vec4[2]")),
    {0: "R8_UNORM"},
    {0: "R8_UNORM", 1: None, 2: None},
)
add(
    "alpha-to-coverage",
    8891,
    lambda ty: draws("flags", out(ty))(["alpha_to_coverage"]),
    "vec3",
    "vec4",
)
add(
    "input-attachment-missing",
    6038,
    draws("input_attachments", subpass("subpass", 1)),
    {0: None},
    {1: None},
)
SECOND = {
    "types": "%element = OpTypePointer UniformConstant %subpass",
    "body": "%at = OpAccessChain %element %input0 %n1",
}
add(
    "input-attachment-missing",
    6038,
    draws("input_attachments", subpass("subpass[2]", 1)._replace(is_used=False), **SECOND),
    {1: None},
    {2: None},
)


def assembled(*stages):
    return lambda topology: {"stages": stages, "topology": topology}


add("patch-topology", 8888, assembled(vertex(), CONTROL, EVALUATION), "triangle_list", "patch_list")
add("patch-topology", 8889, assembled(vertex()), "patch_list", "VK_PRIMITIVE_TOPOLOGY_LINE_LIST")
add("geometry-input", 738, assembled(vertex(), geometry("Triangles")), "line_strip", "triangle_fan")
add(
    "geometry-adjacency",
    738,
    assembled(vertex(), geometry("InputLinesAdjacency")),
    "line_list",
    "line_strip_with_adjacency",
)


def writes_member(index):
    type_ = ("vec4", "float")[index]
    parts = {
        "types": f"%member = OpTypePointer Output %{type_} %zero = OpConstantNull %{type_}",
        "body": f"%at = OpAccessChain %member %written %n{index} OpStore %at %zero",
    }
    return assembled(
        vertex(out(block("PerVertex", POSITION, SIZE), None)._replace(is_used=False), **parts)
    )("point_list")


add("point-size-missing", 8773, writes_member, 0, 1)


def viewed(feature, *stages):
    basic = ("multiview", "geometryShader", "tessellationShader", "meshShader")
    return lambda has: {"stages": stages, "view_mask": 3, "env": device(*basic, *[feature] * has)}


add(
    "multiview-stage",
    6047,
    viewed("multiviewTessellationShader", vertex(), CONTROL, EVALUATION),
    False,
    True,
)
add(
    "multiview-stage",
    6048,
    viewed("multiviewGeometryShader", vertex(), stage("geometry")),
    False,
    True,
)
add("multiview-stage", 7064, viewed("multiviewMeshShader", stage("mesh")), False, True)
add(
    "multiview-layer",
    6050,
    lambda mask: {
        "stages": [vertex(), stage("geometry", out("int", None, "BuiltIn Layer"))],
        "view_mask": mask,
    },
    1,
    0,
)
MASKS = vertex(
    out("int[2]", None, "BuiltIn ViewportMaskPerViewNV"),
    needs="PerViewAttributesNV SPV_NVX_multiview_per_view_attributes",
)
add(
    "multiview-viewport-masks",
    4416,
    lambda mask: {"stages": [MASKS], "view_mask": mask},
    0b100,
    0b11,
)
