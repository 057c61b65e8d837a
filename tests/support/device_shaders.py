"""Builds the small Vulkan shaders that the tests of device rules and built-ins use."""

import re

import spvcheck

STAGES = {
    "GLCompute": ("", "LocalSize 1 1 1"),
    "Vertex": ("", ""),
    "Fragment": ("", "OriginUpperLeft"),
    "Geometry": ("Geometry", "Triangles; Invocations 1; OutputTriangleStrip; OutputVertices 3"),
    "TessellationEvaluation": ("Tessellation", "Triangles"),
    "TessellationControl": ("Tessellation", "OutputVertices 3"),
    "TaskEXT": ("MeshShadingEXT:EXT_mesh_shader", "LocalSize 1 1 1"),
    "TaskNV": ("MeshShadingNV:NV_mesh_shader", "LocalSize 1 1 1"),
    "MeshEXT": (
        "MeshShadingEXT:EXT_mesh_shader",
        "LocalSize 1 1 1; OutputVertices 3; OutputPrimitivesEXT 2; OutputTrianglesEXT",
    ),
    "MeshNV": (
        "MeshShadingNV:NV_mesh_shader",
        "LocalSize 1 1 1; OutputVertices 3; OutputPrimitivesEXT 2; OutputTrianglesEXT",
    ),
    **{
        f"{name}KHR": ("RayTracingKHR:KHR_ray_tracing", "")
        for name in ("RayGeneration", "Intersection", "AnyHit", "ClosestHit", "Miss", "Callable")
    },
}

# Declared on first mention: scalars, `%v3f32`, and constants such as `%u32_7` and `%f32_m1`.
_NAMES = r"%(v\d)?([uif])(8|16|32|64)(?:_(m?\d+|inf|nan))?\b"
_WIDE = {"u8": "Int8", "u16": "Int16", "u64": "Int64", "f16": "Float16", "f64": "Float64"}
_SPECIAL = {"inf": "0x1p+128", "nan": "0x1.8p+128"}


def _implied(text):
    """The declarations and capabilities of the numbers that `text` mentions."""
    lines, capabilities = {}, []
    for lanes, kind, width, value in re.findall(_NAMES, text):
        scalar = f"%{kind}{width}"
        declaration = (
            f"OpTypeFloat {width}" if kind == "f" else f"OpTypeInt {width} {kind == 'i':d}"
        )
        lines[scalar] = declaration
        capabilities.append(_WIDE.get(scalar[1:], ""))
        ty = f"%{lanes}{kind}{width}"
        if lanes:
            lines[ty] = f"OpTypeVector {scalar} {lanes[1]}"
        if value:
            literal = _SPECIAL.get(value, value.replace("m", "-"))
            lines[f"{scalar}_{value}"] = f"OpConstant {scalar} {literal}"
        if value and lanes:
            parts = f" {scalar}_{value}" * int(lanes[1])
            lines[f"{ty}_{value}"] = f"OpConstantComposite {ty}{parts}"
    return [f"{name} = {line}" for name, line in lines.items()], capabilities


def _split(text):
    return [part.strip() for part in text.split(";") if part.strip()]


def shader(stage="GLCompute", *, needs="", modes="", declare="", body=""):
    """A binary module. Semicolons separate instructions and modes.

    `needs` holds words of the form `Capability`, `Capability:EXTENSION` or `:EXTENSION`.
    A mode replaces the stage's own of that name; `-Name` drops one.
    """
    stage_needs, stage_modes = STAGES[stage]
    numbers, wide = _implied(f"{modes} {declare} {body}")
    pairs = [
        word.partition(":") for word in f"Shader {stage_needs} {needs} {' '.join(wide)}".split()
    ]
    capabilities = dict.fromkeys(name for name, _, _ in pairs if name)
    replaced = {mode.split()[0].lstrip("-") for mode in _split(modes)}
    kept = [mode for mode in _split(stage_modes) if mode.split()[0] not in replaced]
    declarations = _split(declare)
    variables = [line.split()[0] for line in declarations if "= OpVariable" in line]
    lines = [
        *(f"OpCapability {name}" for name in capabilities),
        *dict.fromkeys(f'OpExtension "SPV_{name}"' for _, _, name in pairs if name),
        *(line for line in declarations if "OpExtInstImport" in line),
        f"OpMemoryModel Logical {'Vulkan' if 'VulkanMemoryModel' in capabilities else 'GLSL450'}",
        f'OpEntryPoint {stage} %main "main" {" ".join(variables)}',
        *(
            f"OpExecutionMode{'Id' if '%' in mode else ''} %main {mode}"
            for mode in kept + _split(modes)
            if not mode.startswith("-")
        ),
        *(line for line in declarations if "Decorate" in line),
        "%void = OpTypeVoid\n%bool = OpTypeBool\n%true = OpConstantTrue %bool",
        "%fn = OpTypeFunction %void",
        *numbers,
        *(line for line in declarations if not re.search("Decorate|OpExtInstImport", line)),
        "%main = OpFunction %void None %fn\n%entry = OpLabel",
        *_split(body),
        "" if "OpEmitMeshTasksEXT" in body else "OpReturn",
        "OpFunctionEnd",
    ]
    return spvcheck.assemble("\n".join(lines))


def variable(storage, ty, *decorations, name="var", initializer=""):
    return (
        f"%{name}_ptr = OpTypePointer {storage} {ty};"
        f"%{name} = OpVariable %{name}_ptr {storage} {initializer};"
    ) + "".join(f"OpDecorate %{name} {decoration};" for decoration in decorations)


def resource(storage, ty, *decorations, name="var"):
    bound = ("DescriptorSet 0", "Binding 0") if storage not in ("PushConstant", "Workgroup") else ()
    return variable(storage, ty, *bound, *decorations, name=name)


def block(storage, member):
    """`%var`, a block of one member, and `%member_ptr`."""
    return (
        f"%block = OpTypeStruct {member}; OpDecorate %block Block;"
        f"OpMemberDecorate %block 0 Offset 0; %member_ptr = OpTypePointer {storage} {member};"
    ) + resource(storage, "%block")


def array(element, length, name="array"):
    return f"%{name} = OpTypeArray {element} %u32_{length};"
