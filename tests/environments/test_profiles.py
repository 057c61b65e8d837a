"""Vulkan profiles: the built-in ones, inheritance, and what a profile has without saying so."""

import json
from pathlib import Path

import pytest

import spvcheck
from spvcheck import DeviceFileError, Environment, environment
from support.device_files import errors, features, limit
from support.device_shaders import array, shader, variable
from support.devices import BUILT_IN_PROFILES


def write(path, capabilities=None, **profiles):
    """Each profile is its version, its capabilities' names, and the profiles that it requires."""
    rows = {
        name: {"api-version": version, "capabilities": own, "profiles": required}
        for name, (version, own, required) in profiles.items()
    }
    Path(path).write_text(json.dumps({"capabilities": capabilities or {}, "profiles": rows}))
    return path


@pytest.fixture
def bare(tmp_path):
    def bare(version, block=None):
        path = write(tmp_path / "p.json", {"c": block or {}}, P=(version, ["c"], []))
        return Environment.from_file(path)

    return bare


@pytest.mark.parametrize("profile", BUILT_IN_PROFILES, ids=lambda profile: profile.name)
def test_a_built_in_profile_goes_by_its_name(profile, cli):
    assert environment(profile.name.lower()) == profile
    assert profile.name in cli("envs").out
    doubles = spvcheck.assemble(spvcheck.disassemble(shader(needs="Float64")), "spv1.0")
    for flag in ("--device", "--target-env"):
        run = cli(flag, profile.name, stdin=doubles)
        assert run.status == 1
        assert f"needs shaderFloat64, which {profile.title} does not have" in run.err


def test_a_built_in_profile_has_what_those_it_requires_have():
    for older, newer in [
        ("VP_KHR_roadmap_2022", "VP_KHR_roadmap_2026"),
        ("VP_ANDROID_vulkan_profile_2022", "VP_ANDROID_16_requirements"),
    ]:
        assert environment(older).features < environment(newer).features


@pytest.mark.parametrize(
    ("flag", "name", "hint"),
    [
        ("--target-env", "android2022", "did you mean 'VP_ANDROID_vulkan_profile_2022'"),
        ("--target-env", "VP_ANDROID_15_minimums", "did you mean 'VP_ANDROID_15_requirements'"),
        ("--target-env", "VP_LUNARG_desktop_baseline_2023", "a profile's file with --device"),
        ("--target-env", "gpu.json", "with --device"),
        ("--device", "roadmap_2022", "did you mean 'VP_KHR_roadmap_2022'"),
        ("--device", "VP_KHR_roadmap", "VP_KHR_roadmap_2022, VP_KHR_roadmap_2024"),
        ("--device", "vulkan1.1", "give it with --target-env"),
    ],
)
def test_a_wrong_name_gets_a_hint(cli, flag, name, hint):
    run = cli(flag, name, stdin=shader())
    assert run.status == 2
    assert hint in run.err


def test_a_profile_requires_one_in_a_sibling_file_whose_capabilities_are_its_own(tmp_path):
    write(tmp_path / "base.json", {"c": features("shaderInt16")}, Base=("1.1.0", ["c"], []))
    top = write(
        tmp_path / "top.json", {"c": features("shaderInt64")}, Top=("1.0.0", ["c"], ["Base"])
    )
    (tmp_path / "other.json").write_text("[not JSON")
    device = Environment.from_file(top)
    assert {"shaderInt16", "shaderInt64"} <= device.features
    assert device.api_version == (1, 1)
    (tmp_path / "base.json").unlink()
    with pytest.raises(DeviceFileError, match="requires Base"):
        Environment.from_file(top)


def test_a_profile_requires_a_built_in_one_or_itself(tmp_path):
    path = write(tmp_path / "p.json", P=("1.3.0", [], ["P", "VP_KHR_roadmap_2024"]))
    assert Environment.from_file(path).features == environment("VP_KHR_roadmap_2024").features


@pytest.mark.parametrize(("select", "status"), [("2022", 1), ("2024", 0), ("1", 0), ("2023", 2)])
def test_a_year_selects(cli, select, status):
    write("p.json", VP_2022=("1.2.0", [], []), VP_2024=("1.3.0", [], []))
    assert cli("--device=p.json", f"--select={select}", stdin=shader()).status == status


@pytest.mark.parametrize(
    ("version", "name", "least"),
    [
        ("1.0.0", "maxComputeSharedMemorySize", 16384),
        ("1.3.0", "maxPushConstantsSize", 128),
        ("1.4.0", "maxPushConstantsSize", 256),
        ("1.3.0", "minTexelOffset", -8),
        ("1.3.0", "maxDescriptorSetSamplers", 3 * 16),
    ],
)
def test_an_omitted_limit_is_the_least_of_the_version(bare, version, name, least):
    assert dict(bare(version).limits)[name] == least


def test_omitted_limits_follow_features_and_stated_limits(bare):
    stages = bare("1.3.0", features("geometryShader", "tessellationShader"))
    assert dict(stages.limits)["maxDescriptorSetSamplers"] == 6 * 16
    many = bare("1.3.0", limit(maxPerStageDescriptorSamplers=500))
    assert dict(many.limits)["maxDescriptorSetSamplers"] == 500
    short = bare("1.3.0", limit(maxPushConstantsSize=64))
    assert dict(short.limits)["maxPushConstantsSize"] == 64


def test_an_omitted_limit_is_checked(bare):
    def shared(words):
        return shader(declare=array("%u32", words) + variable("Workgroup", "%array"))

    assert errors(shared(4096), bare("1.3.0")) == []
    assert errors(shared(4097), bare("1.3.0")) == ["device/shared-memory"]


def test_a_feature_brings_those_that_it_requires(bare):
    for device in (
        bare("1.2.0", features("descriptorIndexing")),
        environment("vulkan1.2").extend(features="descriptorIndexing"),
    ):
        assert {
            "runtimeDescriptorArray",
            "shaderSampledImageArrayDynamicIndexing",
        } <= device.features


def test_two_features_equal_their_extension(bare):
    module = shader("Vertex", needs="ShaderViewportIndexLayerEXT:EXT_shader_viewport_index_layer")
    assert errors(module, bare("1.3.0", features("shaderOutputLayer")))
    both = features("shaderOutputLayer", "shaderOutputViewportIndex")
    assert errors(module, bare("1.3.0", both)) == []
