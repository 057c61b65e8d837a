"""Modules that are built to exhaust the stack, the memory or the clock, each from a size."""

from dataclasses import dataclass

import spvcheck

#: An instruction has at most 65,535 words, and a struct at most 16,383 members.
WIDEST_STRUCT = 16_000


@dataclass(frozen=True)
class Shape:
    build: object
    #: A rule that is among the errors, or None for a valid module.
    rule: str | None
    settings: dict


SHAPES = {}


def shape(rule=None, **settings):
    def register(build):
        SHAPES[build.__name__] = Shape(build, rule, {"env": "vulkan1.3", **settings})
        return build

    return register


def module(notes="", types="", body="", uses="", functions="", head="", entries=None):
    entries = entries or f'OpEntryPoint Vertex %main "main" {uses}'
    return spvcheck.assemble(f"""
        OpCapability Shader OpCapability PhysicalStorageBufferAddresses {head}
        OpMemoryModel PhysicalStorageBuffer64 GLSL450 {entries} {notes}
        %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool
        %t0 = OpTypeInt 32 0 %zero = OpConstant %t0 0 %one = OpConstant %t0 1
        %yes = OpConstantTrue %bool %float = OpTypeFloat 32 {types} {functions}
        %main = OpFunction %void None %fn %entry = OpLabel {body} OpReturn OpFunctionEnd""")


def chain(template, count):
    return " ".join(template.format(n=n, next=n + 1) for n in range(count))


def holding(storage, notes, types, count):
    """A variable whose struct holds %t{count}, which the entry point loads."""
    placement = "Location 0" if storage == "Output" else "Binding 0 OpDecorate %v DescriptorSet 0"
    block = "" if storage == "Output" else "OpDecorate %b Block OpMemberDecorate %b 0 Offset 0"
    return module(
        f"{notes} {block} OpDecorate %v {placement}",
        f"{types} %b = OpTypeStruct %t{count} %p = OpTypePointer {storage} %b"
        f" %v = OpVariable %p {storage} %null = OpConstantNull %t{count}",
        "%x = OpLoad %b %v OpStore %v %x",
        "%v",
    )


@shape()
def nested_arrays(count, storage="StorageBuffer"):
    strides = chain("OpDecorate %t{next} ArrayStride 4", count) if storage != "Output" else ""
    return holding(storage, strides, chain("%t{next} = OpTypeArray %t{n} %one", count), count)


@shape()
def nested_output_arrays(count):
    return nested_arrays(count, "Output")


@shape("type/struct-too-deep")
def doubling_structs(count, storage="StorageBuffer"):
    offsets = "OpMemberDecorate %t{next} 0 Offset 0 OpMemberDecorate %t{next} 1 Offset 4"
    notes = chain(offsets, count) if storage != "Output" else ""
    return holding(storage, notes, chain("%t{next} = OpTypeStruct %t{n} %t{n}", count), count)


@shape("type/struct-too-deep")
def doubling_output_structs(count):
    return doubling_structs(count, "Output")


@shape("type/forward-pointer-mismatch")
def pointer_cycle(count):
    storage = "PhysicalStorageBuffer"
    links = chain(f"%t{{next}} = OpTypePointer {storage} %t{{n}}", count).replace("%t0", "%s", 1)
    types = f"OpTypeForwardPointer %t{count} {storage} %s = OpTypeStruct %t{count} {links}"
    return holding("StorageBuffer", "OpMemberDecorate %s 0 Offset 0", types, count)


@shape("limit/control-flow-depth")
def nested_selections(count):
    down = "OpSelectionMerge %m{n} None OpBranchConditional %yes %b{n} %m{n} %b{n} = OpLabel"
    up = " ".join(f"OpBranch %m{n} %m{n} = OpLabel" for n in reversed(range(count)))
    return module(body=f"{chain(down, count)} {up}")


@shape("return/discard-stage")
def call_cycle(count):
    step = """%f{n} = OpFunction %void None %fn %l{n} = OpLabel
        %c{n} = OpFunctionCall %void %f{next} OpKill OpFunctionEnd"""
    functions = chain(step, count).replace(f"%f{count} ", "%f0 ")
    return module(body="%c = OpFunctionCall %void %f0", functions=functions)


@shape("arithmetic/result-type")
def endless_errors(count):
    return module(body=chain("%x{n} = OpFAdd %t0 %one %yes", count))


@shape("id/undefined")
def undefined_ids(count):
    return module(body=chain("%x{n} = OpIAdd %t0 %one %missing{n}", count))


@shape("limit/group-decorations")
def multiplying_groups(count):
    count //= 10
    decorations = chain("OpDecorate %group Location {n}", count)
    return module(
        f"{decorations} %group = OpDecorationGroup OpGroupDecorate %group {'%one ' * count}"
    )


def entry_points(count, model="Vertex", uses=""):
    return chain(f'OpEntryPoint {model} %main "e{{n}}" {uses}', count)


@shape()
def many_semantics_on_a_shared_output(count):
    notes = chain('OpDecorateString %v UserSemantic "s{n}"', count)
    return module(
        f"{notes} OpDecorate %v Location 0",
        "%p = OpTypePointer Output %float %v = OpVariable %p Output",
        entries=entry_points(count, uses="%v"),
    )


@shape()
def repeats_after_many_semantics(count):
    notes = 'OpDecorateString %one UserSemantic "s" ' * count
    return module(
        notes + 'OpDecorateString %one UserTypeGOOGLE "t" ' * count,
        head='OpExtension "SPV_GOOGLE_user_type"',
    )


def with_many_modes(count, entries, modes="", body=""):
    widths = chain("OpExecutionMode %main DenormPreserve {n}", count)
    head = """OpCapability DenormPreserve OpCapability ComputeDerivativeGroupLinearKHR
        OpExtension "SPV_KHR_compute_shader_derivatives" """
    return module(f"{widths} {modes}", "%x = OpUndef %float", body, head=head, entries=entries)


@shape(ignore=["limit/execution-modes"])
def entry_points_sharing_many_modes(count):
    modes = """OpExecutionMode %main LocalSize 4 1 1
        OpExecutionMode %main DerivativeGroupLinearKHR"""
    return with_many_modes(count, entry_points(count, "GLCompute"), modes, "%d = OpDPdx %float %x")


@shape(env="spv1.6")
def entry_points_beside_many_addresses(count):
    types = "%p = OpTypePointer Workgroup %t0 %pp = OpTypePointer Private %p " + chain(
        "%v{n} = OpVariable %p Workgroup %a{n} = OpVariable %pp Private %v{n}", count
    )
    loads = chain("%l{n} = OpLoad %p %a{n}", count)
    spare = f"%spare = OpFunction %void None %fn %start = OpLabel {loads} OpReturn OpFunctionEnd"
    head = "OpCapability VariablePointers"
    return module(types=types, functions=spare, head=head, entries=entry_points(count))


@shape("entry-point/not-a-function")
def modes_of_no_function(count):
    entries = entry_points(count) + ' OpEntryPoint Vertex %one "last"'
    return module(
        chain("OpExecutionMode %one Xfb", count),
        entries=entries,
        head="OpCapability TransformFeedback",
    )


def wide_output_block(count, decoration):
    width = min(count, WIDEST_STRUCT)
    return (
        "OpDecorate %b Block " + chain(f"OpMemberDecorate %b {{n}} {decoration}", width),
        f"%b = OpTypeStruct {'%float ' * width} %p = OpTypePointer Output %b"
        " %v = OpVariable %p Output",
    )


@shape()
def entry_points_sharing_a_wide_block(count):
    return module(*wide_output_block(count, "Location {n}"), entries=entry_points(count, uses="%v"))


@shape()
def entry_points_with_their_own_variables_of_a_wide_block(count):
    """Each also has a variable that shares a location with one member."""
    notes, types = wide_output_block(count, "Location {n}")
    own = "OpDecorate %w{n} Location {n} OpDecorate %w{n} Component 1"
    variables = "%v{n} = OpVariable %p Output %w{n} = OpVariable %q Output"
    return module(
        f"{notes} {chain(own, count)}",
        f"{types} %q = OpTypePointer Output %float {chain(variables, count)}",
        entries=entry_points(count, uses="%v{n} %w{n}"),
    )


@shape("limit/work")
def entry_points_weaving_through_a_wide_block(count):
    notes, types = wide_output_block(count, "Location {n}")
    return module(
        f"{notes} OpDecorate %w Location 0 OpDecorate %w Component 1",
        f"""{types} %length = OpConstant %t0 {count} %array = OpTypeArray %float %length
        %q = OpTypePointer Output %array %w = OpVariable %q Output""",
        entries=entry_points(count, uses="%v %w"),
    )


@shape()
def entry_points_sharing_a_captured_block(count):
    notes, types = wide_output_block(count, "Offset {n}00")
    notes += " OpDecorate %v Location 0 OpDecorate %v XfbBuffer 0 OpDecorate %v XfbStride 4000000"
    entries = entry_points(count, uses="%v")
    return module(notes, types, head="OpCapability TransformFeedback", entries=entries)


@shape("decoration/partly-built-in-struct")
def entry_points_sharing_a_block_with_one_built_in(count):
    _, types = wide_output_block(count, "")
    notes = "OpDecorate %b Block OpMemberDecorate %b 0 BuiltIn PointSize"
    return module(notes, types, entries=entry_points(count, uses="%v"))


@shape("limit/work")
def variables_of_a_wide_built_in_block(count):
    notes, types = wide_output_block(count, "BuiltIn PointSize")
    return module(notes, types + chain(" %v{n} = OpVariable %p Output", count))


@shape()
def variables_with_a_deep_invariant(count):
    types = f"""%inner = OpTypeStruct %float
        %b = OpTypeStruct {"%inner " * min(count, WIDEST_STRUCT)} %p = OpTypePointer Function %b"""
    body = chain("%v{n} = OpVariable %p Function", count)
    return module("OpMemberDecorate %inner 0 Invariant", types, body)


def call_chain(count, step=""):
    link = f"""%f{{next}} = OpFunction %void None %fn %l{{n}} = OpLabel {step}
        %c{{n}} = OpFunctionCall %void %f{{n}} OpReturn OpFunctionEnd"""
    last = "%f0 = OpFunction %void None %fn %l = OpLabel %x = OpLoad %t0 %v OpReturn OpFunctionEnd"
    return f"{last} {chain(link, count)}"


@shape()
def entry_points_over_one_call_chain(count, forgetful="%idle"):
    idle = "%idle = OpFunction %void None %fn %nothing = OpLabel OpReturn OpFunctionEnd"
    return module(
        types="%p = OpTypePointer Private %t0 %v = OpVariable %p Private",
        body=f"%c = OpFunctionCall %void %f{count}",
        functions=f"{idle} {call_chain(count)}",
        entries=f'{entry_points(count, uses="%v")} OpEntryPoint Vertex {forgetful} "last"',
    )


@shape("interface/variable-not-listed")
def one_forgetful_entry_point_among_many(count):
    return entry_points_over_one_call_chain(count, "%main")


@shape()
def entry_points_with_their_own_variables_over_one_call_chain(count):
    user = f"""%e{{n}} = OpFunction %void None %fn %m{{n}} = OpLabel %y{{n}} = OpLoad %t0 %v{{n}}
        %d{{n}} = OpFunctionCall %void %f{count} OpReturn OpFunctionEnd"""
    return module(
        types="%p = OpTypePointer Private %t0 %v = OpVariable %p Private "
        + chain("%v{n} = OpVariable %p Private", count),
        functions=f"{call_chain(count, '%z{n} = OpLoad %t0 %v')} {chain(user, count)}",
        entries=chain('OpEntryPoint Vertex %e{n} "e{n}" %v %v{n}', count),
    )


@shape()
def kernels_sharing_a_helper(count):
    kernel = """%e{n} = OpFunction %void None %fn %m{n} = OpLabel
        %d{n} = OpFunctionCall %void %helper OpReturn OpFunctionEnd"""
    loads = chain("%x{n} = OpLoad %t0 %v", count)
    return module(
        chain("OpExecutionMode %e{n} LocalSize 1 1 1", count),
        "%p = OpTypePointer Workgroup %t0 %v = OpVariable %p Workgroup",
        functions=f"""%helper = OpFunction %void None %fn %l = OpLabel {loads} OpReturn
            OpFunctionEnd {chain(kernel, count)}""",
        entries=chain('OpEntryPoint GLCompute %e{n} "e{n}" %v', count),
    )


@shape(before_hlsl_legalization=True, ignore=["call/argument-type"])
def calls_comparing_deep_arrays(count):
    types = chain(
        "%t{next} = OpTypeArray %t{n} %one %p{next} = OpTypePointer Private %t{next}"
        " %v{next} = OpVariable %p{next} Private",
        count,
    )
    callee = """%f = OpFunction %void None %takes %a = OpFunctionParameter %deepest
        %l = OpLabel OpReturn OpFunctionEnd"""
    caller = chain("%c{n} = OpFunctionCall %void %f %v{next}", count)
    return module(
        types=f"{types} %deepest = OpTypePointer Private %t{count}"
        " %takes = OpTypeFunction %void %deepest",
        functions=f"{callee} %g = OpFunction %void None %fn %m = OpLabel {caller}"
        " OpReturn OpFunctionEnd",
    )


@shape(before_hlsl_legalization=True)
def calls_comparing_decorated_pointers(count):
    return module(
        chain('OpDecorateString %p UserSemantic "s{n}"', count),
        """%p = OpTypePointer Function %t0 %q = OpTypePointer Function %t0
        %takes = OpTypeFunction %void %q""",
        "%v = OpVariable %p Function " + chain("%c{n} = OpFunctionCall %void %f %v", count),
        functions="""%f = OpFunction %void None %takes %a = OpFunctionParameter %q
        %l = OpLabel OpReturn OpFunctionEnd""",
    )


@shape("cfg/missing-merge", ignore=["cfg/unstructured-exit"])
def wide_switch_of_bad_exits(count):
    count = min(count, WIDEST_STRUCT)
    return module(
        body=f"""OpSelectionMerge %outer None OpBranchConditional %yes %a %outer %a = OpLabel
        OpSelectionMerge %inner None OpBranchConditional %yes %b %c0 %b = OpLabel
        OpSwitch %one %inner {chain("{n} %c{next}", count)} %c0 = OpLabel OpBranch %inner
        %inner = OpLabel OpBranch %c1 {chain("%c{next} = OpLabel OpBranch %outer", count)}
        %outer = OpLabel"""
    )


@shape(ignore=["decoration/repeated", "decoration/rounded-value-converted"])
def rounding_modes_on_a_popular_value(count):
    return module(
        "OpDecorate %g FPRoundingMode RTE " * count
        + "%g = OpDecorationGroup OpGroupDecorate %g %h",
        "%half = OpTypeFloat 16 %x = OpUndef %float",
        "%h = OpFConvert %half %x " + chain("%w{n} = OpFConvert %float %h", count),
        head="OpCapability Float16 OpCapability StorageBuffer16BitAccess",
    )


@shape(ignore=["layout/vector-straddles"])
def blocks_that_straddle_deep_down(count):
    notes = chain(
        """OpDecorate %a{next} ArrayStride 32 OpDecorate %b{n} Block
        OpMemberDecorate %b{n} 0 Offset 0
        OpDecorate %v{n} DescriptorSet 0 OpDecorate %v{n} Binding 0""",
        count,
    )
    blocks = chain(
        f"%b{{n}} = OpTypeStruct %a{count} %p{{n}} = OpTypePointer StorageBuffer %b{{n}}"
        " %v{n} = OpVariable %p{n} StorageBuffer",
        count,
    )
    arrays = chain("%a{next} = OpTypeArray %a{n} %one", count)
    return module(
        f"{notes} OpMemberDecorate %a0 0 Offset 8",
        f"%vec3 = OpTypeVector %float 3 %a0 = OpTypeStruct %vec3 {arrays} {blocks}",
    )


def with_debug_sources(count, sources):
    return module(
        f'%name = OpString "a" %text = OpString "{"line" * min(count, 50_000)}"',
        f"""{sources} %source = OpExtInst %void %debug DebugSource %name %text""",
        "%line = OpExtInst %void %debug DebugLine %source %one %one %one %one",
        head='%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"',
    )


@shape()
def sources_sharing_a_long_text(count):
    source = "%s{n} = OpExtInst %void %debug DebugSource %name %text"
    return with_debug_sources(count, chain(source, count))


@shape()
def a_long_text_continued_by_itself(count):
    first = "%s = OpExtInst %void %debug DebugSource %name %text "
    more = "%s{n} = OpExtInst %void %debug DebugSourceContinued %text"
    return with_debug_sources(count, first + chain(more, count))


@shape("derivative/stage", max_errors=100_000)
def errors_that_quote_a_long_entry_point_name(count):
    entries = f'OpEntryPoint Vertex %main "{"name" * min(count, 60_000)}"'
    body = chain("%d{n} = OpDPdx %float %x", count)
    return module(types="%x = OpUndef %float", body=body, entries=entries)


@shape()
def clspv_kernels_beside_long_entry_point_names(count):
    names = [*(f"{'name' * min(count, 60_000)}{n}" for n in range(3)), "kernel"]
    entries = " ".join(f'OpEntryPoint GLCompute %main "{name}"' for name in names)
    return module(
        '%name = OpString "kernel"',
        body=chain("%k{n} = OpExtInst %void %clspv Kernel %main %name", count),
        head='%clspv = OpExtInstImport "NonSemantic.ClspvReflection.5"',
        entries=f"{entries} OpExecutionMode %main LocalSize 1 1 1",
    )


@shape("limit/specialization", specialize={})
def insertions_into_a_wide_constant(count):
    width = min(count, WIDEST_STRUCT)
    types = f"""%width = OpConstant %t0 {width} %array = OpTypeArray %t0 %width
        %k0 = OpConstantComposite %array {"%zero " * width} """
    insert = "%k{next} = OpSpecConstantOp %array CompositeInsert %one %k{n} 0"
    return module(types=types + chain(insert, count))


@shape("id/undefined", max_errors=100_000)
def one_instruction_of_undefined_ids(count):
    return module(types="%s = OpTypeStruct " + chain("%m{n}", min(count, WIDEST_STRUCT)))


@shape("layout/not-allowed", max_errors=100_000)
def variables_with_a_deep_stride(count):
    types = chain("%t{next} = OpTypeArray %t{n} %one", count)
    return module(
        "OpDecorate %t1 ArrayStride 4",
        f"{types} %p = OpTypePointer Function %t{count}",
        chain("%v{n} = OpVariable %p Function", count),
    )


def ray_from(near, body="", types="", functions="", uses=""):
    """A ray query whose Tmin is what the instruction `near` gives."""
    return module(
        "OpDecorate %scene DescriptorSet 0 OpDecorate %scene Binding 0",
        f"""%Scene = OpTypeAccelerationStructureKHR %to_scene = OpTypePointer UniformConstant %Scene
        %scene = OpVariable %to_scene UniformConstant %Query = OpTypeRayQueryKHR
        %to_query = OpTypePointer Private %Query %query = OpVariable %to_query Private
        %vec3 = OpTypeVector %float 3 %origin = OpConstantNull %vec3
        %minus = OpConstant %float -1 %plus = OpConstant %float 1 %open = OpSpecConstantTrue %bool
        %local = OpTypePointer Function %float %unary = OpTypeFunction %float %float {types}""",
        f"""{body} %near = {near} %world = OpLoad %Scene %scene
        OpRayQueryInitializeKHR %query %world %zero %one %origin %near %origin %plus""",
        f"%scene %query {uses}",
        functions,
        'OpCapability RayQueryKHR OpExtension "SPV_KHR_ray_query"',
    )


def sum_of(loads, count):
    """Adds up the %x{n} that `loads` gives, in %s{count}."""
    steps = chain(loads + " %s{next} = OpFAdd %float %s{n} %x{n}", count)
    return f"%s0 = OpCopyObject %float %minus {steps}"


IF = """OpSelectionMerge %m{n} None OpBranchConditional %open %then{n} %m{n} %then{n} = OpLabel"""
END_IF = "OpBranch %m{n} %m{n} = OpLabel"


@shape("device/ray-value")
def locals_read_after_many_branches(count):
    variables = chain("%v{n} = OpVariable %local Function %plus", count)
    stores = chain("OpStore %v{n} %minus", count)
    body = f"{variables} {stores} {chain(f'{IF} {END_IF}', count)}"
    body += " " + sum_of("%x{n} = OpLoad %float %v{n}", count)
    return ray_from(f"OpCopyObject %float %s{count}", body)


@shape("device/ray-value")
def a_local_written_under_many_branches(count):
    branches = chain(f"{IF} OpStore %v %minus {END_IF}", count)
    return ray_from("OpLoad %float %v", f"%v = OpVariable %local Function %minus {branches}")


@shape("device/ray-value")
def elements_written_and_read_one_by_one(count):
    types = f"""{chain("%k{n} = OpConstant %t0 {n}", count + 1)}
        %array = OpTypeArray %float %k{count} %to_array = OpTypePointer Function %array"""
    stores = chain("%p{n} = OpAccessChain %local %v %k{n} OpStore %p{n} %minus", count)
    body = f"%v = OpVariable %to_array Function {stores} "
    body += sum_of("%x{n} = OpLoad %float %p{n}", count)
    return ray_from(f"OpCopyObject %float %s{count}", body, types)


def unary_functions(count, step):
    """%f0 returns its argument, and each later one what `step` makes of that, in %r{n}."""
    head = "%f{next} = OpFunction %float None %unary %a{n} = OpFunctionParameter %float"
    return f"""%f0 = OpFunction %float None %unary %a = OpFunctionParameter %float %l = OpLabel
        OpReturnValue %a OpFunctionEnd
        {chain(f"{head} %l{{n}} = OpLabel {step} OpReturnValue %r{{n}} OpFunctionEnd", count)}"""


@shape("device/ray-value")
def a_value_passed_down_many_calls(count):
    functions = unary_functions(count, "%r{n} = OpFunctionCall %float %f{n} %a{n}")
    return ray_from(f"OpFunctionCall %float %f{count} %minus", functions=functions)


@shape("limit/work")
def a_value_passed_through_calls_that_double(count):
    step = """%b{n} = OpFunctionCall %float %f{n} %a{n} %r{n} = OpFunctionCall %float %f{n} %b{n}"""
    depth = count // 200
    return ray_from(
        f"OpFunctionCall %float %f{depth} %minus", functions=unary_functions(depth, step)
    )


@shape("limit/work")
def many_locals_written_deep_in_branches(count):
    depth, count = count // 20, count // 4
    ends = " ".join(END_IF.format(n=n) for n in reversed(range(depth)))
    body = f"""{chain("%v{n} = OpVariable %local Function %minus", count)} {chain(IF, depth)}
        {chain("OpStore %v{n} %minus", count)} {ends}
        {sum_of("%x{n} = OpLoad %float %v{n}", count)}"""
    return ray_from(f"OpCopyObject %float %s{count}", body)


@shape("limit/work")
def an_element_of_deeply_nested_arrays(count):
    types = chain(
        "%a{next} = OpTypeArray %a{n} %one %to{next} = OpTypePointer Function %a{next}", count
    )
    steps = " ".join(
        f"%p{n} = OpAccessChain %to{n} %p{n + 1} %zero" for n in reversed(range(count))
    )
    body = f"""%p{count} = OpVariable %to{count} Function {steps}
        %p = OpAccessChain %local %p0 %zero OpStore %p %minus"""
    first = "%a0 = OpTypeArray %float %one %to0 = OpTypePointer Function %a0"
    return ray_from("OpLoad %float %p", body, f"{first} {types}")


@shape("limit/work")
def stores_along_a_chain_of_pointers(count):
    copies = chain("%p{next} = OpCopyObject %local %p{n} OpStore %p{next} %minus", count)
    return ray_from("OpLoad %float %p0", f"%p0 = OpVariable %local Function {copies}")


@shape(lint=True)
def many_loops_on_one_counter(count):
    loop = """OpStore %i %zero OpBranch %h{n} %h{n} = OpLabel %a{n} = OpLoad %t0 %i
        %c{n} = OpULessThan %bool %a{n} %one OpLoopMerge %m{n} %b{n} None
        OpBranchConditional %c{n} %b{n} %m{n} %b{n} = OpLabel %x{n} = OpLoad %t0 %i
        %y{n} = OpIAdd %t0 %x{n} %one OpStore %i %y{n} OpBranch %h{n} %m{n} = OpLabel"""
    body = f"%i = OpVariable %local Function {chain(loop, count // 4)}"
    return module(types="%local = OpTypePointer Function %t0", body=body)


@shape(lint=True)
def an_undefined_value_copied_backwards(count):
    """Each pass over the code takes it one variable further."""
    variables = chain("%v{next} = OpVariable %local Function %zero", count)
    copies = chain("%x{n} = OpLoad %t0 %v{next} OpStore %v{n} %x{n}", count)
    body = f"""%v0 = OpVariable %local Function {variables} OpBranch %loop %loop = OpLabel {copies}
        OpStore %v{count} %nothing OpLoopMerge %end %loop None
        OpBranchConditional %yes %end %loop %end = OpLabel"""
    return module(types="%local = OpTypePointer Function %t0 %nothing = OpUndef %t0", body=body)


@shape(lint=True)
def calls_of_a_function_with_many_lines_before_its_parameter(count):
    function = f"""%f = OpFunction %void None %unary {"OpNoLine " * count}
        %p = OpFunctionParameter %t0 %l = OpLabel OpReturn OpFunctionEnd"""
    calls = chain("%c{n} = OpFunctionCall %void %f %one", count)
    return module(types="%unary = OpTypeFunction %void %t0", functions=function, body=calls)


@shape("parameter-attribute/conflicting", env="spv1.6")
def many_attributes_on_a_parameter_after_many_lines(count):
    function = f"""%f = OpFunction %void None %unary {"OpNoLine " * count}
        %p = OpFunctionParameter %local %l = OpLabel OpReturn OpFunctionEnd"""
    types = "%s = OpTypeStruct %t0 %local = OpTypePointer Function %s"
    return module(
        "OpDecorate %p FuncParamAttr Sret " * count,
        f"{types} %unary = OpTypeFunction %void %local",
        functions=function,
        head="OpCapability Kernel",
    )
