"""Faults that the stages show with no description."""

from spvcheck import Stage
from support.pipeline_cases.case import add, device
from support.pipeline_shaders import (
    Variable,
    block,
    bound,
    fragment,
    in_,
    out,
    pushed,
    stage,
    struct,
    vertex,
)

POINT_SIZE = "shaderTessellationAndGeometryPointSize"
CONTROL, EVALUATION = stage("tess-control"), stage("tess-evaluation")


def kinds(names):
    return [stage(name) for name in names.split()]


add("entry-point", 707, lambda name: [Stage(vertex(), name)], "shade", "main")
add("entry-point", 707, lambda kind: [Stage(vertex(), stage=kind)], "fragment", "vertex")
add("missing-stage", 2096, kinds, "fragment", "vertex")
add("missing-stage", 2096, kinds, "task fragment", "task mesh fragment")
add("missing-stage", 729, kinds, "vertex tess-control", "vertex tess-control tess-evaluation")
add("missing-stage", 730, kinds, "vertex tess-evaluation", "tess-evaluation vertex tess-control")
add("missing-stage", 3425, kinds, "miss miss", "miss miss ray-generation")
add("repeated-stage", 6897, kinds, "vertex fragment fragment", "vertex fragment")
add("repeated-stage", None, kinds, "compute compute", "compute")
add("incompatible-stages", 2095, kinds, "vertex mesh fragment", "mesh fragment")
add("incompatible-stages", 6896, kinds, "vertex compute", "vertex geometry")
NV_TASK = stage("task", model="TaskNV", needs="MeshShadingNV SPV_NV_mesh_shader", end="OpReturn")
add("incompatible-stages", 7063, lambda task: [task, stage("mesh")], NV_TASK, stage("task"))


def feeds(*outputs):
    return lambda inputs: [vertex(*outputs), fragment(*inputs)]


def reads(type_, location=0, *decorations):
    return [in_(type_, location, "Flat", *decorations)]


PAIR = struct("Pair", "vec2 a", "int b")
add("missing-output", 8743, feeds(out("vec2")), reads("vec2", 1), reads("vec2"))
add("missing-output", 8743, feeds(out("vec2")), reads("vec4"), reads("vec2"))
add(
    "missing-output",
    8743,
    feeds(out("float", 0, "Component 1")),
    reads("float"),
    reads("float", 0, "Component 1"),
)
add("missing-output", 8743, feeds(out("vec4[3]")), reads("mat4"), reads("vec4[3]"))
add("missing-output", 8743, feeds(out("dvec3[2]")), reads("dvec4[2]"), reads("dvec3[2]"))
add(
    "missing-output",
    8743,
    feeds(out("vec3", 2, name="outNormal")),
    [in_("vec3", name="in_normal")],
    reads("vec3", 2),
)
add("missing-output", 8743, feeds(), reads(block("Data", "vec2 uv", "vec3 normal")), [])
add(
    "missing-output",
    8743,
    feeds(out(PAIR._replace(arrays="[2]"))),
    reads(PAIR._replace(arrays="[3]")),
    reads(PAIR._replace(arrays="[2]")),
)
add(
    "missing-output",
    8743,
    lambda n: [vertex(out("float[2]")), Stage(fragment(in_("float[N]")), specialize={0: n})],
    3,
    2,
)
add("type-mismatch", 7754, feeds(out("vec2")), reads("ivec4"), reads("vec2"))
add("type-mismatch", 7754, feeds(out("vec2")), reads("double"), reads("vec2"))
add(
    "type-mismatch",
    7754,
    feeds(out("float[4]")),
    reads(struct("S", "float a", "int b", arrays="[2]")),
    reads("float[4]"),
)
add(
    "type-mismatch",
    7754,
    feeds(out(block("Data", "vec2 uv, Location 0", "vec3 normal, Location 3"), None)),
    reads(block("Data", "vec2 uv, Location 0", "uvec3 normal, Location 3"), None),
    reads(block("Data", "vec2 uv, Location 0", "vec3 normal, Location 3"), None),
)
add(
    "type-mismatch",
    7754,
    lambda ty: [vertex(out("vec2")), stage("geometry", in_(ty))],
    "ivec2[3]",
    "vec2[3]",
)
add(
    "type-mismatch",
    7754,
    lambda ty: [
        vertex(),
        stage("tess-control", out("vec2", 0, "Patch")),
        stage("tess-evaluation", in_(ty, 0, "Patch")),
    ],
    "ivec2",
    "vec2",
)
PASSTHROUGH = {"needs": "GeometryShaderPassthroughNV SPV_NV_geometry_shader_passthrough"}
add(
    "missing-output",
    8743,
    lambda how: [
        vertex(out("vec2")),
        stage("geometry", in_("vec2[3]", 0, *how), **PASSTHROUGH),
        fragment(in_("vec2")),
    ],
    [],
    ["PassthroughNV"],
)
add(
    "vector-size",
    6817,
    lambda env: {"stages": [vertex(out("vec4")), fragment(in_("vec3"))], "env": env},
    "vulkan1.2",
    "vulkan1.3",
)
add(
    "vector-size",
    6817,
    lambda env: {
        "stages": [vertex(out("vec4[2]")), fragment(in_("vec2[2]"))],
        "env": env,
        "strict": False,
    },
    device(),
    device("maintenance4"),
)
add(
    "per-primitive",
    8746,
    lambda how: [
        stage("mesh", out("vec2[3]", 0, "PerPrimitiveEXT")),
        fragment(in_("vec2", 0, *how), needs="MeshShadingEXT SPV_EXT_mesh_shader"),
    ],
    [],
    ["PerPrimitiveEXT"],
)
add("unused-output", None, feeds(out("vec2")), [], reads("vec2"))
add(
    "unused-output",
    None,
    lambda ty: {"stages": feeds(out("float[2]"))(reads(ty)), "strict": False},
    "float[1]",
    "float[2]",
)
XFB = {"needs": "TransformFeedback", "modes": "Xfb"}
add(
    "unused-output",
    None,
    lambda how: [vertex(out("vec2", 0, "XfbBuffer 0", "XfbStride 8", *how), **XFB), fragment()],
    [],
    ["Offset 0"],
)
add("declaration-mismatch", None, feeds(out("int")), reads("uint"), reads("int"))
add("declaration-mismatch", None, feeds(out("vec4[4]")), reads("mat4"), reads("vec4[4]"))
add(
    "declaration-mismatch", None, feeds(out(PAIR)), reads(PAIR._replace(is_block=True)), reads(PAIR)
)
add(
    "declaration-mismatch",
    None,
    lambda ins: {"stages": feeds(out("vec2"))(ins), "lint": False},
    reads("float", 0, "Component 1"),
    reads("vec2"),
)
add(
    "declaration-mismatch",
    None,
    lambda port: [vertex(), stage("tess-control", out("vec2[3]")), stage("tess-evaluation", port)],
    in_("vec2", 0, "Patch"),
    in_("vec2[32]"),
)

POSITION, SIZE = "vec4 position, BuiltIn Position", "float size, BuiltIn PointSize"
add(
    "built-in-block",
    8746,
    lambda members: [
        vertex(out(block("PerVertex", POSITION, SIZE), None)),
        stage("geometry", in_(block("PerVertex", *members, arrays="[3]"), None)),
    ],
    [SIZE, POSITION],
    [POSITION, SIZE],
)
DRAWS = stage("mesh", in_("uint", None, "BuiltIn DrawIndex"), needs="DrawParameters")
add("draw-index", 9631, lambda before: [*before, DRAWS], [stage("task")], [])
READS_ID = fragment(in_("int", None, "BuiltIn PrimitiveId", "Flat"), needs="Geometry")
WRITES_ID = out("int", None, "BuiltIn PrimitiveId")
add(
    "primitive-id",
    4331,
    lambda port: [vertex(), stage("geometry", port), READS_ID],
    WRITES_ID._replace(is_used=False),
    WRITES_ID,
)
add(
    "primitive-id",
    4332,
    lambda ports: [stage("mesh", *ports), READS_ID],
    [],
    [out("int[3]", None, "BuiltIn PrimitiveId", "PerPrimitiveEXT")],
)


def tessellates(control):
    return lambda modes: [
        vertex(),
        stage("tess-control", modes=control),
        stage("tess-evaluation", modes=modes),
    ]


WHOLE = "OutputVertices 3,Quads,SpacingEqual,VertexOrderCw"
add(
    "tessellation-mode-missing",
    732,
    tessellates("OutputVertices 3,SpacingEqual,VertexOrderCw"),
    "",
    "Quads",
)
add(
    "tessellation-mode-missing",
    734,
    tessellates("Quads,SpacingEqual,VertexOrderCw"),
    "",
    "OutputVertices 3",
)
add("tessellation-mode-mismatch", 733, tessellates(WHOLE), "Isolines", "Quads")
add("tessellation-mode-mismatch", 735, tessellates(WHOLE), "OutputVertices 4", "OutputVertices 3")
add(
    "tessellation-spacing-missing",
    None,
    tessellates("OutputVertices 3,Quads,VertexOrderCw"),
    "",
    "SpacingEqual",
)
add("tessellation-spacing-mismatch", None, tessellates(WHOLE), "VertexOrderCcw", "VertexOrderCw")


def geometry(takes, makes="OutputTriangleStrip", *ports, **parts):
    return stage(
        "geometry", *ports, modes=f"{takes},{makes},OutputVertices 3,Invocations 1", **parts
    )


add(
    "geometry-input",
    739,
    lambda takes: [vertex(), CONTROL, EVALUATION, geometry(takes)],
    "InputLines",
    "Triangles",
)
add(
    "geometry-input",
    739,
    lambda takes: [*tessellates(WHOLE + ",PointMode")(""), geometry(takes)],
    "Triangles",
    "InputPoints",
)
add(
    "geometry-adjacency",
    739,
    lambda takes: [vertex(), CONTROL, EVALUATION, geometry(takes)],
    "InputTrianglesAdjacency",
    "Triangles",
)

SIZES = out("float", None, "BuiltIn PointSize")


def points(kind, *ports):
    def on(features):
        stem = "Geometry" if kind == "geometry" else "Tessellation"
        parts = {"needs": f"{stem}PointSize" * bool(ports)}
        if kind == "geometry":
            last = [geometry("Triangles", "OutputPoints", *ports, body="OpEmitVertex", **parts)]
        else:
            last = [CONTROL, stage(kind, *ports, modes=WHOLE + ",PointMode", **parts)]
        return {
            "stages": [vertex(), *last],
            "env": device("geometryShader", "tessellationShader", *features),
            "ignore": ["device/capability"],
        }

    return on


add(
    "point-size-missing",
    7723,
    points("tess-evaluation"),
    [POINT_SIZE],
    [POINT_SIZE, "maintenance5"],
)
add("point-size-missing", 8776, points("geometry"), [POINT_SIZE], [])
add("point-size-forbidden", 7724, points("tess-evaluation", SIZES), [], [POINT_SIZE])
add("point-size-forbidden", 7726, points("geometry", SIZES), [], [POINT_SIZE])
add("xfb-stage", 2318, lambda after: [vertex(**XFB), *after], [stage("geometry")], [fragment()])
add(
    "xfb-stage",
    2322,
    lambda more: [
        stage("task", needs="TransformFeedback", modes=f"LocalSize 1 1 1,{more}"),
        stage("mesh"),
    ],
    "Xfb",
    "",
)
add(
    "geometry-streams",
    2321,
    lambda more: {
        "stages": [vertex(), stage("geometry", needs="GeometryStreams")],
        "env": device("geometryShader", *more),
        "ignore": ["device/capability"],
    },
    [],
    ["geometryStreams"],
)


def payload(type_):
    return Variable("TaskPayloadWorkgroupEXT", type_, "payload")


def launches(type_):
    task = (
        stage("task", payload(type_), end="OpEmitMeshTasksEXT %n1 %n1 %n1 %payload")
        if type_
        else stage("task")
    )
    return [task, stage("mesh", payload("uint[4]"))]


add("task-payload", 12380, launches, None, "uint[4]")
add("task-payload", 12380, launches, "uint[5]", "uint[4]")
add("task-payload-type", 12380, launches, "vec4", "uint[4]")
add("task-payload", 12380, lambda first: launches("uint[4]")[first:], 1, 0)
SOMETIMES = {
    "types": "%maybe = OpSpecConstantTrue %bool",
    "body": """OpSelectionMerge %done None OpBranchConditional %maybe %then %done
        %then = OpLabel %taken = OpLoad %uint_4 %payload OpBranch %done %done = OpLabel""",
}


def sometimes_takes(task):
    return [*task, stage("mesh", payload("uint[4]")._replace(is_used=False), **SOMETIMES)]


add("task-payload-unsent", None, sometimes_takes, [], launches("uint[4]")[:1])
add("task-payload-unsent", None, sometimes_takes, launches(None)[:1], launches("uint[4]")[:1])


def sends(storage, receiver, *types):
    sender = stage(
        "ray-generation", *(Variable(storage, ty, f"sent{n}") for n, ty in enumerate(types))
    )
    return lambda type_: [sender, stage(receiver, Variable(f"Incoming{storage}", type_, "taken"))]


RAY = struct("Ray", "vec3 color", "float distance")
add(
    "ray-payload",
    11855,
    sends("RayPayloadKHR", "miss", RAY),
    struct("Ray", "vec4 color", "float distance"),
    RAY,
)
add("ray-payload", 11855, sends("RayPayloadKHR", "miss", RAY, "uint"), "float", "uint")
add(
    "ray-payload", None, sends("CallableDataKHR", "callable", RAY), struct("Ray", "vec3 color"), RAY
)


def hits(*intersections):
    def attributes(kind, type_):
        return stage(kind, Variable("HitAttributeKHR", type_, "attributes"))

    before = [stage("ray-generation"), *(attributes("intersection", ty) for ty in intersections)]
    return lambda type_: [*before, attributes("closest-hit", type_)]


add("hit-attributes", None, hits(), "vec3", struct("Barycentrics", "vec2 weights"))
add("hit-attributes", None, hits("vec3"), "vec4", "vec3")

CAMERA = block("Camera", "vec4 eye, Offset 0", "vec4 target, Offset 16")
add(
    "descriptor-conflict",
    7990,
    lambda it: [vertex(bound(CAMERA)), fragment(it)],
    bound("sampler2D"),
    bound("sampler2D", set_=1),
)
add(
    "descriptor-conflict",
    7990,
    lambda it: [vertex(bound(CAMERA)), fragment(it)],
    bound("image"),
    bound("image")._replace(is_used=False),
)
add(
    "descriptor-conflict",
    7990,
    lambda ty: [stage("compute", bound("sampler", name="filter"), bound(ty))],
    "image",
    "texture",
)
add(
    "descriptor-conflict",
    7990,
    lambda more: {
        "stages": [
            vertex(bound("texture[4]")),
            fragment(bound("sampler[4]", 0, name="a"), bound(CAMERA._replace(arrays="[4]"))),
        ],
        "env": device(*more),
    },
    [],
    ["mutableDescriptorType"],
)


def shares(*members):
    return [vertex(bound(CAMERA)), fragment(bound(block("View", *members)))]


add(
    "block-mismatch", None, lambda it: shares(it), "vec4 target, Offset 0", "vec4 target, Offset 16"
)
add("block-mismatch", None, lambda it: shares(it), "ivec4 eye, Offset 0", "vec4 origin, Offset 0")
add(
    "block-mismatch",
    None,
    lambda at: [
        vertex(pushed("vec4 tint, Offset 0")),
        fragment(pushed(f"float time, Offset {at}")),
    ],
    8,
    16,
)


def wraps(*members):
    inner = struct("Inner", *members)
    return [vertex(bound(CAMERA)), fragment(bound(block("Outer", (inner, "all, Offset 0"))))]


add("block-mismatch", None, wraps, "uvec4 eye, Offset 0", "vec4 eye, Offset 0")
