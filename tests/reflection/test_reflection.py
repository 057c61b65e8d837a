"""What `reflect` says of entry points, resources, constants and kernels."""

import copy
import dataclasses
import math
import pickle

import pytest

import spvcheck
import spvcheck.reflection
from spvcheck import reflect
from support.paths import ROOT
from support.reflected import block, bound, function, members, module, variable
from support.samples import INVALID, VALID, misaligned_light, pack, words

PARTICLES = (ROOT / "examples" / "particles.spv").read_bytes()
COMPUTE = 'OpEntryPoint GLCompute %main "main"'


def test_facts_of_the_module():
    found = reflect(
        module(
            '%file = OpString "a.hlsl" OpSource HLSL 600 %file',
            head='OpCapability Int64 OpExtension "SPV_KHR_multiview"',
        )
    )
    assert found.spirv_version == (1, 3)
    assert (found.capabilities, found.extensions) == (("Int64", "Shader"), ("SPV_KHR_multiview",))
    assert (found.source_language, found.source_version) == ("HLSL", 600)
    assert (found.source_file, found.memory_model) == ("a.hlsl", "GLSL450")
    assert "Glslang" in reflect(PARTICLES).generator


SIZES = """%x = OpSpecConstant %uint 8 %y = OpSpecConstant %uint 4
    %xy = OpSpecConstantOp %uint IMul %x %y %uvec3 = OpTypeVector %uint 3
    %size = OpSpecConstantComposite %uvec3 %y %two %one"""


@pytest.mark.parametrize(
    ("mode", "notes", "size", "specialized", "ids"),
    [
        (" %main LocalSize 3 2 1", "", (3, 2, 1), (3, 2, 1), ((), (), ())),
        ("Id %main LocalSizeId %xy %x %one", "", (32, 8, 1), (40, 8, 1), ((5, 6), (5,), ())),
        (
            " %main LocalSize 9 9 9",
            "@%size BuiltIn WorkgroupSize",
            (4, 2, 1),
            (5, 2, 1),
            ((6,), (), ()),
        ),
    ],
)
def test_workgroup_sizes(mode, notes, size, specialized, ids):
    data = module(
        f"OpExecutionMode{mode} @%x SpecId 5 @%y SpecId 6 {notes}", SIZES, entries=COMPUTE
    )
    [entry] = reflect(data).entry_points
    assert (entry.stage, entry.workgroup_size, entry.workgroup_spec_ids) == ("compute", size, ids)
    assert reflect(data, specialize={6: 5}).entry_points[0].workgroup_size == specialized


def test_a_workgroup_size_constant_is_not_a_vertex_shaders():
    [entry] = reflect(module("@%size BuiltIn WorkgroupSize", SIZES)).entry_points
    assert (entry.workgroup_size, entry.workgroup_spec_ids) == (None, None)


def test_inputs_and_outputs_of_a_fragment_shader():
    data = module(
        """OpExecutionMode %main OriginUpperLeft OpName %id "id"
        @%at BuiltIn FragCoord @%id Location 2 @%id Component 3 @%id Flat @%m Location 0
        @%m NoPerspective @%m Centroid @%color Location 0 @%color Index 1""",
        variable("at", "Input", "vec4")
        + variable("id", "Input", "int")
        + variable("m", "Input", "mat2x3")
        + variable("color", "Output", "vec4"),
        entries='OpEntryPoint Fragment %main "shade" %at %id %m %color %id',
    )
    [entry] = reflect(data).entry_points
    assert [(mode.name, mode.operands) for mode in entry.modes] == [("OriginUpperLeft", ())]
    assert [
        (v.name, v.location, v.location_count, v.component, str(v.type), v.built_in)
        for v in entry.inputs
    ] == [
        (None, 0, 2, 0, "mat2x3", None),
        ("id", 2, 1, 3, "int", None),
        (None, None, 0, 0, "vec4", "FragCoord"),
    ]
    assert [(v.interpolation, v.sampling) for v in entry.inputs[:2]] == [
        ("noperspective", "centroid"),
        ("flat", "center"),
    ]
    assert [v.index for v in entry.outputs] == [1]


def test_the_members_of_a_block_follow_on_inside_the_array_of_vertices():
    data = module(
        f"""OpExecutionMode %main OutputVertices 3 OpName %b "Data" OpMemberName %b 1 "uv"
        @%b Block @%v Location 4 @%p Location 0 @%p Patch {members("b", "Flat")}""",
        "%b = OpTypeStruct %mat2x3 %vec2 %bs = OpTypeArray %b %three %fs = OpTypeArray %float %two "
        + variable("v", "Output", "bs")
        + variable("p", "Output", "fs"),
        entries='OpEntryPoint TessellationControl %main "main" %v %p',
        head="OpCapability Tessellation",
    )
    [entry] = reflect(data).entry_points
    patch, data = entry.outputs
    assert (entry.stage, entry.modes[0].operands) == ("tess-control", (3,))
    assert (str(patch.type), patch.patch, patch.arrayed) == ("float[2]", True, False)
    assert (data.name, str(data.type), data.arrayed, data.location_count) == (
        "Data",
        "Data",
        True,
        3,
    )
    assert [(m.name, m.location, m.interpolation) for m in data.members] == [
        (None, 4, "flat"),
        ("uv", 6, "smooth"),
    ]


@pytest.mark.parametrize(
    ("declaration", "kind", "spelt"),
    [
        ("OpTypeSampler", "sampler", "sampler"),
        ("OpTypeImage %float Cube 0 1 0 1 Unknown", "sampled_image", "textureCubeArray"),
        ("OpTypeImage %uint 2D 0 0 1 2 R32ui", "storage_image", "uimage2DMS"),
        ("OpTypeImage %int Buffer 0 0 0 1 Unknown", "uniform_texel_buffer", "itextureBuffer"),
        ("OpTypeImage %float Buffer 0 0 0 2 R32f", "storage_texel_buffer", "imageBuffer"),
        ("OpTypeImage %float SubpassData 0 0 0 2 Unknown", "input_attachment", "subpassInput"),
        ("OpTypeSampledImage %depth", "combined_image_sampler", "sampler2DArrayShadow"),
        ("OpTypeAccelerationStructureKHR", "acceleration_structure", "accelerationStructureEXT"),
    ],
)
def test_kinds_of_descriptor(declaration, kind, spelt):
    types = f"%depth = OpTypeImage %float 2D 1 1 0 1 Unknown %t = {declaration} "
    [found] = reflect(
        module(bound("v", 3, 1), types + variable("v", "UniformConstant", "t"))
    ).descriptors
    assert (found.set, found.binding, found.count) == (1, 3, 1)
    assert (found.kind, str(found.type)) == (kind, spelt)


def test_arrays_images_groups_and_aliases():
    data = module(
        f"""{bound("g", 1)} %g = OpDecorationGroup OpGroupDecorate %g %a %b {bound("c")}
        @%c InputAttachmentIndex 2 @%a NonReadable""",
        """%image = OpTypeImage %float 3D 2 0 0 2 Rgba8 %row = OpTypeArray %image %two
        %grid = OpTypeArray %row %three %any = OpTypeRuntimeArray %image
        %input = OpTypeImage %float SubpassData 0 0 0 2 Unknown """
        + variable("a", "UniformConstant", "grid")
        + variable("b", "UniformConstant", "any")
        + variable("c", "UniformConstant", "input"),
    )
    attachment, grid, unsized = reflect(data).descriptors
    assert [(d.binding, d.count, d.name) for d in (grid, unsized)] == [
        (1, 6, None),
        (1, None, None),
    ]
    assert [(d.readable, d.writable) for d in (grid, attachment)] == [(False, True), (True, False)]
    assert grid.image == spvcheck.reflection.Image("3D", False, False, None, "Rgba8", "float")
    assert attachment.input_attachment_index == 2


def buffers(body, functions="", entries='OpEntryPoint Vertex %main "main"', env="spv1.3"):
    """Two storage buffers `%a` and `%b`, and a storage image."""
    return module(
        f"""{bound("a", 0)} {bound("b", 1)} {bound("i", 2)} @%s Block {members("s", 0, 4)}
        @%tail ArrayStride 4""",
        f"""%tail = OpTypeRuntimeArray %uint %s = OpTypeStruct %uint %tail
        %p = OpTypePointer StorageBuffer %uint %takes = OpTypeFunction %p %p
        %image = OpTypeImage %uint 1D 0 0 0 2 R32ui %texel = OpTypePointer Image %uint
        %local = OpTypePointer Function %image %yes = OpConstantTrue %bool
        {variable("a", "StorageBuffer", "s")} %b = OpVariable %a_ptr StorageBuffer
        {variable("i", "UniformConstant", "image")}""",
        body,
        functions=functions,
        entries=entries,
        head="OpCapability VariablePointers OpCapability Image1D OpCapability ImageQuery",
        env=env,
    )


CHAINS = "%x = OpAccessChain %p %a %zero %y = OpAccessChain %p %b %zero "
PASS_ON = """%f = OpFunction %p None %takes %given = OpFunctionParameter %p %l = OpLabel
    OpReturnValue %given OpFunctionEnd"""


@pytest.mark.parametrize(
    ("body", "accesses"),
    [
        (CHAINS, "- - -"),
        (CHAINS + "%n = OpLoad %uint %x OpStore %y %n", "r w -"),
        (CHAINS + "OpCopyMemory %x %y", "w r -"),
        (CHAINS + "%n = OpAtomicIAdd %uint %y %one %zero %one", "- rw -"),
        (CHAINS + "%z = OpSelect %p %yes %x %y OpStore %z %one", "w w -"),
        (CHAINS + "%z = OpFunctionCall %p %f %y OpStore %z %one", "- w -"),
        (
            "%n = OpArrayLength %uint %a 1 %h = OpLoad %image %i %m = OpImageQuerySize %uint %h",
            "- - -",
        ),
        ("%h = OpLoad %image %i %n = OpImageRead %uint %h %one", "- - r"),
        ("%t = OpImageTexelPointer %texel %i %one %zero OpAtomicStore %t %one %zero %one", "- - w"),
        (
            """%copy = OpVariable %local Function %h = OpLoad %image %i OpStore %copy %h
            %again = OpLoad %image %copy OpImageWrite %again %one %one""",
            "- - w",
        ),
    ],
)
def test_reads_and_writes(body, accesses):
    found = reflect(buffers(body, PASS_ON)).descriptors
    assert " ".join("r" * d.read + "w" * d.written or "-" for d in found) == accesses


def test_each_entry_point_has_what_it_reaches_or_lists():
    found = reflect(
        buffers(
            "%c = OpFunctionCall %void %helper",
            function("helper", "%x = OpAccessChain %p %a %zero %n = OpLoad %uint %x")
            + function("other", "%y = OpAccessChain %p %a %zero OpStore %y %one"),
            'OpEntryPoint Vertex %main "v" %a OpEntryPoint GLCompute %other "c" %a %b',
            "spv1.4",
        )
    )
    a, b, image = found.descriptors
    assert [(e.descriptors, e.written_descriptors) for e in found.entry_points] == [
        ((a,), ()),
        ((a, b), (a,)),
    ]
    assert [d.entry_points for d in (a, b, image)] == [("v", "c"), ("c",), ()]
    assert a.stages == ("vertex", "compute")


def test_push_constants_and_shader_records():
    found = reflect(
        module(
            f'OpName %push "push" @%s Block {members("s", 32, 16)}',
            "%s = OpTypeStruct %vec3 %float "
            + variable("push", "PushConstant", "s")
            + variable("record", "ShaderRecordBufferKHR", "s"),
            "%x = OpLoad %s %push",
        )
    )
    [push] = found.entry_points[0].push_constants
    assert (push.name, push.offset, push.size, push.type.size) == ("push", 16, 28, 44)
    assert [record.type for record in found.shader_records] == [push.type]


@pytest.mark.parametrize(
    ("ty", "declaration", "spelt", "default"),
    [
        ("%bool", "OpSpecConstantTrue %bool", "bool", True),
        ("%int", "OpSpecConstant %int -3", "int", -3),
        ("OpTypeInt 64 0", f"OpSpecConstant %t {2**64 - 1}", "uint64_t", 2**64 - 1),
        ("OpTypeFloat 64", "OpSpecConstant %t 0.1", "double", 0.1),
        ("OpTypeFloat 16", "OpSpecConstant %t -1.5", "float16_t", -1.5),
        ("OpTypeFloat 16", "OpSpecConstant %t 0x1p-24", "float16_t", 2**-24),
        ("OpTypeFloat 16 BFloat16KHR", "OpSpecConstant %t !0x4040", "bfloat16_t", 3.0),
        ("OpTypeFloat 8 Float8E4M3EXT", "OpSpecConstant %t !0x7e", "Float8E4M3EXT", 448.0),
        ("OpTypeFloat 4 Float4E2M1EXT", "OpSpecConstant %t -6", "Float4E2M1EXT", -6.0),
        ("%float", "OpSpecConstant %float -0x1p+128", "float", -math.inf),
    ],
)
def test_specialization_constants(ty, declaration, spelt, default):
    data = module(
        'OpName %c "c" @%c SpecId 7', f"%t = {ty} " * (ty[0] != "%") + f"%c = {declaration}"
    )
    for found in reflect(data), reflect(data, specialize={7: 1}):
        [constant] = found.specialization_constants
        assert (constant.name, constant.id, str(constant.type)) == ("c", 7, spelt)
        assert (constant.default, type(constant.default)) == (default, type(default))


SPECIALIZED = """%n = OpSpecConstant %uint 2 %twice = OpSpecConstantOp %uint IMul %n %two
    %array = OpTypeArray %float %twice %block = OpTypeStruct %array"""


@pytest.mark.parametrize(("values", "size"), [(None, 16), ({0: 10}, 80), ({9: 10}, 16)])
def test_specialize_changes_lengths_and_sizes(values, size):
    ty = block(SPECIALIZED, 0, notes="@%n SpecId 0 @%array ArrayStride 4", specialize=values)
    assert (ty.size, ty.members[0].type.length) == (size, size // 4)


@pytest.mark.parametrize(
    ("value", "rule"), [(0, "type/array-length"), (0.5, "specialization/value-type")]
)
def test_a_value_that_makes_no_sense_is_refused(value, rule):
    with pytest.raises(spvcheck.InvalidModuleError) as raised:
        block(SPECIALIZED, 0, notes="@%n SpecId 0 @%array ArrayStride 4", specialize={0: value})
    assert [error.rule for error in raised.value.report.errors] == [rule]


KERNEL = """
OpCapability Addresses OpCapability Kernel OpCapability Linkage OpCapability Int8
OpCapability ImageBasic OpMemoryModel Physical64 OpenCL OpEntryPoint Kernel %k "k" %id
OpName %data "data" OpDecorate %data FuncParamAttr NoWrite OpDecorate %data FuncParamAttr NoAlias
OpDecorate %data Alignment 64 OpDecorate %value FuncParamAttr ByVal OpDecorate %packed CPacked
OpDecorate %id BuiltIn WorkDim OpDecorate %id LinkageAttributes "__spirv_BuiltInWorkDim" Import
OpDecorate %root LinkageAttributes "root" Import OpDecorate %total LinkageAttributes "total" Export
%void = OpTypeVoid %char = OpTypeInt 8 0 %uint = OpTypeInt 32 0 %float = OpTypeFloat 32
%float3 = OpTypeVector %float 3 %packed = OpTypeStruct %char %float
%struct = OpTypeStruct %char %float3 %packed %global = OpTypePointer CrossWorkgroup %float
%local = OpTypePointer Workgroup %char %private = OpTypePointer Function %struct
%image = OpTypeImage %void 2D 0 0 0 0 Unknown WriteOnly %in = OpTypePointer Input %uint
%unary = OpTypeFunction %float %global %uint
%fn = OpTypeFunction %void %global %local %private %image %float3
%id = OpVariable %in Input %total = OpVariable %global CrossWorkgroup
%root = OpFunction %float None %unary %p = OpFunctionParameter %global
%q = OpFunctionParameter %uint OpFunctionEnd
%k = OpFunction %void None %fn %data = OpFunctionParameter %global
%scratch = OpFunctionParameter %local %value = OpFunctionParameter %private
%out = OpFunctionParameter %image %v = OpFunctionParameter %float3
%l = OpLabel OpReturn OpFunctionEnd"""


def test_kernel_arguments_imports_and_exports():
    found = reflect(spvcheck.assemble(KERNEL, "opencl2.2"))
    arguments = found.entry_points[0].arguments
    assert [
        (a.name, str(a.type), a.address_space, a.access, a.size, a.alignment) for a in arguments
    ] == [
        ("data", "float*", "global", None, 8, 8),
        (None, "uint8_t*", "local", None, 8, 8),
        (None, "struct", "private", None, 48, 16),
        (None, "image2D", "global", "write_only", None, None),
        (None, "vec3", "private", None, 16, 16),
    ]
    assert (arguments[0].qualifiers, arguments[0].pointee_alignment) == (("const", "restrict"), 64)
    assert [(m.offset, m.size) for m in arguments[2].type.members] == [(0, 1), (16, 16), (32, 5)]
    assert [(s.name, s.kind, str(s.type)) for s in (*found.imports, *found.exports)] == [
        ("root", "function", "float(float*, uint)"),
        ("total", "variable", "float"),
    ]


TWICE = "%s = OpTypeSampler " + variable("v", "UniformConstant", "s")


@pytest.mark.parametrize(
    "data",
    [
        INVALID,
        misaligned_light("g"),
        module(bound("v") + "@%v Binding 0", TWICE),
        module(body="%x = OpLoad %float %one"),
        module(body="OpBranch %loop %loop = OpLabel OpBranch %loop %dead = OpLabel"),
    ],
    ids=["arithmetic", "alignment", "same binding twice", "no pointer", "control flow"],
)
def test_faults_that_do_not_bear_on_reflection(data):
    assert not spvcheck.validate(data, "vulkan1.0")
    assert reflect(data).entry_points[0].name == "main"


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (b"not a module at all.", "binary/magic-number"),
        (VALID[:-4], "module/missing-function-end"),
        (module(body="%x = OpCopyObject %float %absent"), "id/undefined"),
        (module(bound("v") + "@%v Binding 1", TWICE), "decoration/repeated"),
        (
            module("@%s Block", "%s = OpTypeStruct %float " + variable("v", "Uniform", "s")),
            "layout/offset-missing",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_module_that_cannot_be_trusted(data, rule):
    with pytest.raises(spvcheck.InvalidModuleError, match=rule):
        reflect(data)


def test_buffers_of_any_kind_and_byte_order():
    assert reflect(memoryview(PARTICLES)) == reflect(pack(words(PARTICLES), ">"))
    with pytest.raises(TypeError, match="read a file first"):
        reflect("particles.spv")


def test_results_are_immutable_comparable_and_picklable():
    found, again = reflect(PARTICLES), reflect(PARTICLES)
    for pick in [
        lambda it: it,
        lambda it: it.entry_points[0],
        lambda it: it.descriptors[1].type,
        lambda it: it.specialization_constants[0],
    ]:
        part = pick(found)
        assert part == pick(again) == pickle.loads(pickle.dumps(part)) == copy.deepcopy(part)
        assert hash(part) == hash(pick(again))
        with pytest.raises(AttributeError):
            part.name = "other"
    found.to_dict()["descriptors"].clear()
    assert found == again != reflect(VALID)


def test_parts_are_dataclasses():
    found = reflect(PARTICLES)
    (entry,), descriptor = found.entry_points, found.descriptors[1]
    for part in entry, entry.modes[0], entry.inputs[0], descriptor:
        values = {field.name: getattr(part, field.name) for field in dataclasses.fields(part)}
        made = type(part)(**values)
        assert (made, repr(made), vars(made), vars(part)) == (part, repr(part), values, values)
        assert dataclasses.asdict(made) == dataclasses.asdict(part)
    moved = dataclasses.replace(descriptor, binding=7)
    assert (moved.binding, moved.stages, descriptor.binding) == (7, ("compute",), 1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        descriptor.binding = 7


def test_parts_are_shared_and_outlive_their_reflection():
    for found in reflect(PARTICLES), pickle.loads(pickle.dumps(reflect(PARTICLES))):
        (entry,) = found.entry_points
        assert entry is found.entry_points[0] and entry.descriptors[1] is found.descriptors[1]
        assert entry.inputs is entry.inputs and entry.inputs[0].type is entry.inputs[0].type
        assert str(found) == str(reflect(PARTICLES))
    descriptor = reflect(PARTICLES).entry_points[0].written_descriptors[0]
    assert (descriptor.entry_points, descriptor.type.size) == (("main",), 16)


def test_a_reflection_takes_no_arguments():
    with pytest.raises(TypeError):
        spvcheck.Reflection(1, 2)
