"""Builds the stages of pipelines from short declarations."""

import re
from typing import NamedTuple

import spvcheck

SCALARS = {
    "float": "OpTypeFloat 32",
    "double": "OpTypeFloat 64",
    "int": "OpTypeInt 32 1",
    "uint": "OpTypeInt 32 0",
    "ulong": "OpTypeInt 64 0",
    "bool": "OpTypeBool",
}
PREFIXES = {"": "float", "d": "double", "i": "int", "u": "uint"}
OPAQUE = {
    "sampler": "OpTypeSampler",
    "texture": "OpTypeImage %float 2D 0 0 0 1 Unknown",
    "sampler2D": "OpTypeSampledImage %texture",
    "image": "OpTypeImage %float 2D 0 0 0 2 Rgba8",
    "subpass": "OpTypeImage %float SubpassData 0 0 0 2 Unknown",
    "usubpass": "OpTypeImage %uint SubpassData 0 0 0 2 Unknown",
    "scene": "OpTypeAccelerationStructureKHR",
}
RAYS = "RayTracingKHR SPV_KHR_ray_tracing"
MESH = "MeshShadingEXT SPV_EXT_mesh_shader"
#: Each stage's execution model, capabilities and extensions, and modes.
STAGES = {
    "vertex": ("Vertex", "", ""),
    "tess-control": ("TessellationControl", "Tessellation", "OutputVertices 3"),
    "tess-evaluation": (
        "TessellationEvaluation",
        "Tessellation",
        "Quads,SpacingEqual,VertexOrderCw",
    ),
    "geometry": (
        "Geometry",
        "Geometry",
        "Triangles,OutputTriangleStrip,OutputVertices 3,Invocations 1",
    ),
    "task": ("TaskEXT", MESH, "LocalSize 1 1 1"),
    "mesh": (
        "MeshEXT",
        MESH,
        "LocalSize 1 1 1,OutputPoints,OutputVertices 3,OutputPrimitivesEXT 3",
    ),
    "fragment": ("Fragment", "", "OriginUpperLeft"),
    "compute": ("GLCompute", "", "LocalSize 1 1 1"),
    "ray-generation": ("RayGenerationKHR", RAYS, ""),
    "intersection": ("IntersectionKHR", RAYS, ""),
    "closest-hit": ("ClosestHitKHR", RAYS, ""),
    "miss": ("MissKHR", RAYS, ""),
    "callable": ("CallableKHR", RAYS, ""),
}


class Struct(NamedTuple):
    name: str
    #: Each is "type name, decoration, …", or a `Struct` and the rest.
    members: tuple
    is_block: bool = False
    #: The lengths of the arrays around it.
    arrays: str = ""


def struct(name, *members, arrays=""):
    return Struct(name, members, False, arrays)


def block(name, *members, arrays=""):
    return Struct(name, members, True, arrays)


class Variable(NamedTuple):
    storage: str
    type: str | Struct
    name: str
    decorations: tuple = ()
    is_used: bool = True


def _port(storage, type_, location, *decorations, name):
    located = () if location is None else (f"Location {location}",)
    return Variable(storage, type_, name, (*located, *decorations))


def out(type_, location=0, *decorations, name="written"):
    return _port("Output", type_, location, *decorations, name=name)


def in_(type_, location=0, *decorations, name="read"):
    return _port("Input", type_, location, *decorations, name=name)


def bound(type_, binding=0, *decorations, name="resource", set_=0, storage=None):
    storage = storage or ("Uniform" if isinstance(type_, Struct) else "UniformConstant")
    return Variable(
        storage, type_, name, (f"DescriptorSet {set_}", f"Binding {binding}", *decorations)
    )


def pushed(*members):
    return Variable("PushConstant", block("Push", *members), "push")


class _Text:
    def __init__(self):
        self.declarations, self.names, self.notes = {}, [], []

    def declare(self, name, text):
        for needed in re.findall(r"%(\w+)", text):
            if needed not in self.declarations:
                self.type(needed)
        self.declarations.setdefault(name, f"%{name} = {text}")
        return name

    def type(self, type_):
        if isinstance(type_, Struct):
            return self._arrays(self._struct(type_), type_.arrays)
        base, arrays = re.fullmatch(r"(\w+)(.*)", type_).groups()
        if shape := re.fullmatch(r"([diu]?)(vec|mat)(\d)", base):
            prefix, form, size = shape.groups()
            vector = f"OpTypeVector %{PREFIXES[prefix]} {size}"
            self.declare(
                base, vector if form == "vec" else f"OpTypeMatrix %{prefix}vec{size} {size}"
            )
        elif re.fullmatch(r"n\d+", base):
            self.declare(base, f"OpConstant %uint {base[1:]}")
        elif base not in self.declarations:
            self.declare(base, (SCALARS | OPAQUE)[base])
        return self._arrays(base, arrays)

    def _arrays(self, name, arrays):
        """A length is a number, nothing, or `N` for a specialization constant that is 2."""
        for length in reversed(re.findall(r"\[(\w*)\]", arrays)):
            if length == "N" and "nN" not in self.declarations:
                self.notes.append(
                    f"OpDecorate %{self.declare('nN', 'OpSpecConstant %uint 2')} SpecId 0"
                )
            text = f"OpTypeArray %{name} %n{length}" if length else f"OpTypeRuntimeArray %{name}"
            name = self.declare(f"{name}_{length}", text)
        return name

    def _struct(self, of):
        if of.name in self.declarations:
            return of.name
        types = []
        self.names.append(f'OpName %{of.name} "{of.name}"')
        for index, member in enumerate(of.members):
            type_, rest = member.split(" ", 1) if isinstance(member, str) else member
            name, *decorations = rest.split(", ")
            types.append(f"%{self.type(type_)}")
            self.names.append(f'OpMemberName %{of.name} {index} "{name}"')
            self.notes += (f"OpMemberDecorate %{of.name} {index} {each}" for each in decorations)
        self.notes += [f"OpDecorate %{of.name} Block"] * of.is_block
        return self.declare(of.name, f"OpTypeStruct {' '.join(types)}")

    def variable(self, of):
        pointee = self.type(of.type)
        pointer = self.declare(f"{of.storage}_{pointee}", f"OpTypePointer {of.storage} %{pointee}")
        self.declare(of.name, f"OpVariable %{pointer} {of.storage}")
        self.names.append(f'OpName %{of.name} "{of.name}"')
        self.notes += (f"OpDecorate %{of.name} {each}" for each in of.decorations)
        if of.storage == "Output":
            null = self.declare(f"null_{pointee}", f"OpConstantNull %{pointee}")
            use = f"OpStore %{of.name} %{null}"
        elif of.storage == "Input":
            use = f"%{of.name}_use = OpLoad %{pointee} %{of.name}"
        else:
            use = f"%{of.name}_use = OpCopyObject %{pointer} %{of.name}"
        return use * of.is_used


def assembly(
    kind, *variables, needs="", modes=None, types="", body="", end=None, model=None, lists=""
):
    """`needs` holds capabilities and extensions. Built-in types and `%n7` are declared on use."""
    default_model, default_needs, default_modes = STAGES[kind]
    text = _Text()
    uses = [text.variable(variable) for variable in variables]
    end = end or ("OpEmitMeshTasksEXT %n1 %n1 %n1" if kind == "task" else "OpReturn")
    own = set(re.findall(r"%(\w+) =", f"{types} {body}"))
    for name in re.findall(r"%(\w+)", f"{types} {body} {end}"):
        if name not in own and name not in text.declarations and name != "void":
            text.type(name)
    implied = {"double": "Float64", "ulong": "Int64", "subpass": "InputAttachment"}
    wanted = ["Shader", *(implied[name] for name in implied if name in text.declarations)]
    wanted += (needs if model else f"{default_needs} {needs}").split()
    listed = " ".join(f"%{variable.name}" for variable in variables)
    modes = filter(None, (default_modes if modes is None else modes).split(","))
    memory = "Vulkan" if "VulkanMemoryModel" in wanted else "GLSL450"
    lines = [
        *(f"OpCapability {name}" for name in wanted if not name.startswith("SPV_")),
        *(f'OpExtension "{name}"' for name in wanted if name.startswith("SPV_")),
        f"OpMemoryModel Logical {memory}",
        f'OpEntryPoint {model or default_model} %main "main" {listed} {lists}',
        *(f"OpExecutionMode{'Id' * ('%' in mode)} %main {mode}" for mode in modes),
        *text.names,
        *text.notes,
        *re.findall(r"OpDecorate .*", types),
        "%void = OpTypeVoid",
        "%fn = OpTypeFunction %void",
        *text.declarations.values(),
        re.sub(r"OpDecorate .*", "", types),
        "%main = OpFunction %void None %fn",
        "%entry = OpLabel",
        *uses,
        body,
        end,
        "OpFunctionEnd",
    ]
    return "\n".join(line for line in lines if line) + "\n"


def stage(kind, *variables, version="1.4", **parts):
    return spvcheck.assemble(assembly(kind, *variables, **parts), f"spv{version}")


def vertex(*variables, **parts):
    return stage("vertex", *variables, **parts)


def fragment(*variables, **parts):
    return stage("fragment", *variables, **parts)


def several(*entry_points, types="", notes=""):
    """One module with empty entry points, each given as "stage name %listed …"."""
    kinds = [entry.split()[0] for entry in entry_points]
    needs = dict.fromkeys(word for kind in kinds for word in STAGES[kind][1].split())
    head = [f'OpExtension "{n}"' if "SPV_" in n else f"OpCapability {n}" for n in needs]
    entries, modes, functions = [], [], []
    for rank, (kind, name, *listed) in enumerate(map(str.split, entry_points)):
        model, _, default_modes = STAGES[kind]
        entries.append(f'OpEntryPoint {model} %f{rank} "{name}" {" ".join(listed)}')
        modes += (f"OpExecutionMode %f{rank} {mode}" for mode in default_modes.split(",") if mode)
        functions.append(
            f"%f{rank} = OpFunction %void None %fn %l{rank} = OpLabel OpReturn OpFunctionEnd"
        )
    lines = [
        "OpCapability Shader",
        *sorted(head),
        "OpMemoryModel Logical GLSL450",
        *entries,
        *modes,
    ]
    lines += [notes, "%void = OpTypeVoid %fn = OpTypeFunction %void", types, *functions]
    return spvcheck.assemble("\n".join(lines), "spv1.4")
