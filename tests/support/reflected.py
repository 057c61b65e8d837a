"""Builds the small modules that the tests of reflection look into."""

import spvcheck

VERTEX = 'OpEntryPoint Vertex %main "main"'


def module(
    notes="",
    types="",
    body="",
    *,
    entries=VERTEX,
    head="",
    functions="",
    env="spv1.3",
    memory_model="GLSL450",
):
    """`notes` has any names, then decorations, in which `@` stands for `OpDecorate`."""
    physical = "PhysicalStorageBufferAddresses" in head
    text = f"""
        OpCapability Shader {head}
        OpMemoryModel {"PhysicalStorageBuffer64" if physical else "Logical"} {memory_model}
        {entries} {notes.replace("@", "OpDecorate ")}
        %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool
        %uint = OpTypeInt 32 0 %int = OpTypeInt 32 1 %float = OpTypeFloat 32
        %vec2 = OpTypeVector %float 2 %vec3 = OpTypeVector %float 3 %vec4 = OpTypeVector %float 4
        %mat2x3 = OpTypeMatrix %vec3 2 %zero = OpConstant %uint 0 %one = OpConstant %uint 1
        %two = OpConstant %uint 2 %three = OpConstant %uint 3 {types} {functions}
        {function("main", body)}"""
    return spvcheck.assemble(text, env)


def function(name, body=""):
    return f"""%{name} = OpFunction %void None %fn %{name}_start = OpLabel {body}
        OpReturn OpFunctionEnd """


def variable(name, storage, ty):
    return (
        f"%{name}_ptr = OpTypePointer {storage} %{ty} %{name} = OpVariable %{name}_ptr {storage} "
    )


def bound(name, binding=0, set_=0):
    return f"@%{name} DescriptorSet {set_} @%{name} Binding {binding} "


def members(struct, *decorations):
    """Each member's decorations, separated by commas. A number is an offset."""
    return " ".join(
        f"OpMemberDecorate %{struct} {index} {'Offset ' * note.isdecimal()}{note} "
        for index, notes in enumerate(decorations)
        for note in str(notes).split(", ")
    )


def block(types, *decorations, notes="", **options):
    """The type of a storage buffer whose struct is `%block`."""
    data = module(
        f"{notes} @%block Block {bound('v')} {members('block', *decorations)}",
        f"{types} {variable('v', 'StorageBuffer', 'block')}",
        head=options.pop("head", ""),
    )
    return spvcheck.reflect(data, **options).descriptors[0].type
