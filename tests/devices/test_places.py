"""A device's error is at the first use of what it lacks, and has the id that the layers give."""

import pytest

import spvcheck
from spvcheck.environments._extending import with_names
from support.device_shaders import block, resource, shader, variable
from support.devices import EVERYTHING, NEWEST

IMAGE = "%image = OpTypeImage %f32 2D 0 0 0 2 Unknown;" + resource("UniformConstant", "%image")
PER_FORMAT = " VK_VERSION_1_3 VK_KHR_format_feature_flags2"
MEMBER = "%p = OpAccessChain %member_ptr %var %u32_0;"
DOT = "DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked"

# A capability, what enables it, the instruction that first uses it, and the module.
USES = [
    ("Float64", "shaderFloat64", "OpFConvert", {"body": "%x = OpFConvert %f64 %f32_1"}),
    (
        "StorageImageWriteWithoutFormat",
        "shaderStorageImageWriteWithoutFormat" + PER_FORMAT,
        "OpImageWrite",
        {"declare": IMAGE, "body": "%i = OpLoad %image %var; OpImageWrite %i %v2i32_0 %v4f32_0"},
    ),
    (
        "StorageImageReadWithoutFormat",
        "shaderStorageImageReadWithoutFormat" + PER_FORMAT,
        "OpImageRead",
        {"declare": IMAGE, "body": "%i = OpLoad %image %var; %x = OpImageRead %v4f32 %i %v2i32_0"},
    ),
    (
        "WorkgroupMemoryExplicitLayoutKHR:KHR_workgroup_memory_explicit_layout",
        "workgroupMemoryExplicitLayout",
        "OpAccessChain",
        {"declare": block("Workgroup", "%u32"), "body": MEMBER},
    ),
    (
        "VariablePointersStorageBuffer",
        "variablePointersStorageBuffer",
        "OpSelect",
        {
            "declare": block("StorageBuffer", "%u32"),
            "body": MEMBER + "%q = OpSelect %member_ptr %true %p %p",
        },
    ),
    (
        "StoragePushConstant16",
        "storagePushConstant16",
        "OpAccessChain",
        {"declare": block("PushConstant", "%u16"), "body": MEMBER},
    ),
    (
        "GroupNonUniform GroupNonUniformVote",
        "VK_SUBGROUP_FEATURE_BASIC_BIT",
        "OpGroupNonUniformAll",
        {"body": "%x = OpGroupNonUniformAll %bool %u32_3 %true"},
    ),
    (DOT, "shaderIntegerDotProduct", "OpUDot", {"body": "%x = OpUDot %u32 %v4u8_1 %v4u8_1"}),
]


def without(names):
    device = with_names(NEWEST, EVERYTHING.difference(names.split()))
    return spvcheck.Validator(device, ignore=["version/*"])


def opcodes(module, errors):
    lines = [line for line in spvcheck.disassemble(module).splitlines() if line[:1] != ";"]
    return [next(w for w in lines[e.instruction].split() if w.startswith("Op")) for e in errors]


@pytest.mark.parametrize(("needs", "lacks", "opcode", "parts"), USES, ids=[row[0] for row in USES])
def test_a_missing_capability_is_at_its_first_use(needs, lacks, opcode, parts):
    module = shader(needs=needs, **parts)
    errors = [e for e in without(lacks).validate(module).errors if e.rule == "device/capability"]
    assert opcodes(module, errors) == [opcode]
    assert errors[0].vuid.endswith("08740")


def test_an_unused_capability_is_at_its_declaration():
    module = shader(needs="Float64")
    assert opcodes(module, without("shaderFloat64").validate(module).errors) == ["OpCapability"]


def test_an_implied_capability_counts_where_it_is_used():
    device = without("geometryShader")
    assert device.validate(shader("Vertex", needs="MultiViewport"))
    primitive = variable("Input", "%i32", "BuiltIn PrimitiveId", "Flat")
    parts = {"declare": primitive, "body": "%x = OpLoad %i32 %var"}
    module = shader("Fragment", needs="MultiViewport", **parts)
    assert opcodes(module, device.validate(module).errors) == ["OpLoad"]


def test_an_invalid_module_has_the_general_id_on_a_device_only():
    module = shader(body="%x = OpFAdd %u32 %f32_1 %f32_1")
    assert [error.vuid[-5:] for error in without("").validate(module).errors] == ["08737"]
    assert [error.vuid for error in spvcheck.validate(module, "vulkan1.4").errors] == [None]


def test_a_lack_without_an_id_does_not_get_the_general_one():
    module = shader(needs=":KHR_maximal_reconvergence", modes="MaximallyReconvergesKHR")
    errors = without("shaderMaximalReconvergence").validate(module).errors
    assert [(error.rule, error.vuid) for error in errors] == [("device/mode-feature", None)]


def test_an_error_keeps_an_id_of_its_own():
    module = shader(modes="-LocalSize")
    (on_target,) = spvcheck.validate(module, "vulkan1.4").errors
    assert [error.vuid for error in without("").validate(module).errors] == [on_target.vuid]
    assert not on_target.vuid.endswith("08737")
