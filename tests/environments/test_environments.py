"""Targets that users shape, and what modules require."""

import json
import pickle
from pathlib import Path

import pytest

import spvcheck
from spvcheck import environment, requirements
from support.device_files import CLINFO, PROFILES, VULKANINFO, errors, kernel
from support.device_shaders import block, shader

MISALIGNED = block("StorageBuffer", "%v4f32").replace("Offset 0", "Offset 4")


def test_an_extended_vulkan_target_has_only_what_it_is_given():
    module, base = shader(needs="Int64"), environment("vulkan1.3")
    assert errors(module, base) == []
    assert errors(module, base.extend()) == ["device/capability"]
    assert errors(module, base.extend(features="shaderInt64")) == []
    assert errors(module, base.extend(capabilities=["Int64"])) == []
    assert errors(shader(needs="DemoteToHelperInvocation"), base.extend()) == []


def test_a_feature_brings_its_extension_and_an_extension_what_it_requires():
    module = shader(needs="RayQueryKHR:KHR_ray_query")
    for shape in ({"features": ["rayQuery"]}, {"extensions": ["VK_KHR_ray_query"]}):
        assert errors(module, environment("vulkan1.3").extend(**shape)) == []
    assert environment("vulkan1.1").extend(features=["meshShader"]).spirv_version == (1, 4)


def test_extending_adds_up_and_leaves_the_base_alone():
    base = environment("opencl3.0")
    both = base.extend(extensions=["cl_khr_fp16"]).extend(features=["__opencl_c_pipes"])
    assert both == base.extend(extensions=["cl_khr_fp16"], features=["pipes"])
    assert both == pickle.loads(pickle.dumps(both))
    assert errors(kernel("Pipes", "spv1.2"), both) == []
    assert errors(kernel("Pipes", "spv1.2"), base) == ["device/capability"]


def test_opencl_takes_newer_spirv_by_feature_or_by_extension():
    base = environment("opencl3.0")
    assert base.extend(features=["SPIR-V_1.5"]).spirv_version == (1, 5)
    ballot = base.extend(extensions=["cl_khr_subgroup_ballot"])
    assert errors(kernel("GroupNonUniformBallot"), ballot) == []


@pytest.mark.parametrize(
    ("name", "shape", "message"),
    [
        ("vulkan1.3", {"features": ["shaderint64"]}, "did you mean 'shaderInt64'"),
        ("vulkan1.3", {"extensions": ["VK_KHR_ray_querry"]}, "did you mean 'VK_KHR_ray_query'"),
        ("vulkan1.3", {"capabilities": ["Flaot64"]}, "did you mean 'Float64'"),
        ("vulkan1.3", {"limits": {"maxClipDistance": 1}}, "did you mean 'maxClipDistances'"),
        ("vulkan1.3", {"limits": {"maxComputeWorkGroupSize": 1}}, "has 3 value"),
        ("vulkan1.3", {"extensions": ["rayQuery"]}, "is a feature, not an extension"),
        ("vulkan1.3", {"features": ["VK_KHR_ray_query"]}, "is an extension, not a feature"),
        ("vulkan1.0", {"extensions": ["VK_KHR_ray_query"]}, "needs a newer version"),
        ("opencl3.0", {"extensions": ["cl_khr_fp17"]}, "did you mean 'cl_khr_fp16'"),
        ("spv1.6", {}, "extend a Vulkan or an OpenCL target"),
    ],
)
def test_a_bad_addition(name, shape, message):
    with pytest.raises(ValueError, match=message):
        environment(name).extend(**shape)


@pytest.mark.parametrize(
    "shape", [{"features": [1]}, {"limits": [1]}, {"limits": {"maxClipDistances": "8"}}]
)
def test_an_addition_of_the_wrong_type(shape):
    with pytest.raises(TypeError):
        environment("vulkan1.3").extend(**shape)


def in_version(module, version):
    return spvcheck.assemble(spvcheck.disassemble(module), version)


@pytest.mark.parametrize(
    ("needs", "version", "env", "extensions", "features"),
    [
        ("", "spv1.0", "vulkan1.0", (), ()),
        ("", "spv1.3", "vulkan1.1", (), ()),
        ("", "spv1.4", "vulkan1.1", ("VK_KHR_shader_float_controls", "VK_KHR_spirv_1_4"), ()),
        ("Float16", "spv1.0", "vulkan1.0", ("VK_KHR_shader_float16_int8",), ("shaderFloat16",)),
        ("Float16", "spv1.5", "vulkan1.2", (), ("shaderFloat16",)),
        ("GroupNonUniformVote", "spv1.6", "vulkan1.3", (), ("VK_SUBGROUP_FEATURE_VOTE_BIT",)),
    ],
)
def test_vulkan_requirements(needs, version, env, extensions, features):
    found = requirements(in_version(shader(needs=needs), version))
    assert (found.env, found.extensions, found.features) == (env, extensions, features)


def test_an_extension_raises_the_version():
    found = requirements(in_version(shader(needs="RayQueryKHR:KHR_ray_query"), "spv1.0"))
    assert (found.env, found.features) == ("vulkan1.1", ("rayQuery",))
    assert {"VK_KHR_ray_query", "VK_KHR_acceleration_structure"} <= {*found.extensions}


def test_a_layout_is_a_requirement():
    assert requirements(shader(declare=MISALIGNED)).features == ("scalarBlockLayout",)


@pytest.mark.parametrize(
    ("capability", "version", "env", "names"),
    [
        ("Float16", "spv1.0", "opencl1.2", {"cl_khr_il_program", "cl_khr_fp16"}),
        ("Pipes", "spv1.0", "opencl2.0", {"cl_khr_il_program"}),
        ("ImageBasic", "spv1.2", "opencl2.2", {"images"}),
        ("Pipes", "spv1.4", "opencl3.0", {"pipes", "SPIR-V_1.4"}),
    ],
)
def test_opencl_requirements(capability, version, env, names):
    module = kernel(capability, version)
    found = requirements(module)
    assert (found.env, {*found.extensions, *found.features}) == (env, names)
    target = environment(env).extend(
        extensions=found.extensions, features=found.features, limits=found.limits
    )
    assert errors(module, target) == []


def test_requirements_in_either_byte_order():
    module = shader()
    swapped = b"".join(module[at : at + 4][::-1] for at in range(0, len(module), 4))
    assert requirements(swapped) == requirements(bytearray(module))


def test_a_capability_that_the_api_lacks():
    assert requirements(shader(needs="Linkage")).capabilities == ("Linkage",)


def test_requirements_of_bad_input():
    with pytest.raises(spvcheck.InvalidModuleError):
        requirements(shader()[:-4])
    with pytest.raises(TypeError, match="buffer"):
        requirements("shader.spv")
    with pytest.raises(ValueError, match="'vulkan' or 'opencl'"):
        requirements(shader(), "metal")


def test_extension_and_feature_flags(cli):
    module = shader(needs="Int64 :KHR_shader_clock")
    flags = ("--target-env=vulkan1.3", "--feature=shaderInt16,shaderInt64")
    assert cli(*flags, stdin=module).status == 1
    assert cli(*flags, "--extension", "VK_KHR_shader_clock", stdin=module).status == 0
    run = cli("--target-env=vulkan1.3", "--feature=shaderInt46", stdin=module)
    assert run.status == 2
    assert "did you mean" in run.err


def test_device_flag(cli):
    for name, document in {"toy": VULKANINFO, "profiles": PROFILES, "cl": CLINFO}.items():
        Path(f"{name}.json").write_text(json.dumps(document))
    module = in_version(shader(needs="Int64"), "spv1.0")
    assert cli("--device=toy.json", stdin=module).status == 0
    assert cli("--device=profiles.json", "--select=low", stdin=module).status == 1
    assert (
        cli("--device=profiles.json", "--select=0", "--feature=shaderInt64", stdin=module).status
        == 0
    )
    assert "accepts no SPIR-V" in cli("--device=cl.json", "--select=1", stdin=kernel()).err
    for flags in (
        "--device=profiles.json",
        "--device=none.json",
        "--select=0",
        "--device=toy.json --target-env=spv1.0",
    ):
        assert cli(*flags.split(), stdin=module).status == 2


def test_device_settings_in_the_configuration(cli, monkeypatch):
    Path("toy.json").write_text(json.dumps(VULKANINFO))
    Path("pyproject.toml").write_text(
        '[tool.spvcheck]\ndevice = "toy.json"\nfeature = ["shaderInt16"]\n'
    )
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert cli(stdin=shader(needs="Int16 Int64")).status == 0
    assert cli(stdin=shader(needs="Float64")).status == 1
    assert cli("--feature=shaderFloat64", stdin=shader(needs="Int16 Float64")).status == 0
    assert cli("--target-env=vulkan1.3", stdin=shader(needs="Float64")).status == 0


def test_requirements_command(cli):
    module = shader(needs="Int64", modes="LocalSize 8 8 1")
    assert "shaderInt64" in cli("requirements", stdin=module).out
    found = json.loads(cli("requirements", "--format=json", stdin=module).out)
    assert found == requirements(module).to_dict()
    assert found["limits"]["maxComputeWorkGroupInvocations"] == 64
    assert cli("requirements", stdin=spvcheck.disassemble(module).encode()).status == 0
    assert cli("requirements", stdin=module[:-4]).status == 1
    assert cli("requirements", stdin=b"OpNonsense").status == 1


def test_requirements_follow_specialization():
    declare = "%x = OpSpecConstant %u32 4; OpDecorate %x SpecId 7"
    module = shader(modes="-LocalSize; LocalSizeId %x %u32_2 %u32_1", declare=declare)
    limit = "maxComputeWorkGroupInvocations"
    assert requirements(module).limits[limit] == 8
    assert requirements(module, specialize={7: 512}).limits[limit] == 1024
