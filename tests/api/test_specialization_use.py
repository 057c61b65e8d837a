"""Specialization constants by name, and the defaults that a verdict on a device rests on."""

import json
import pickle
from pathlib import Path

import pytest

import spvcheck
from spvcheck import AssumedConstant
from support.device_shaders import shader, variable

PROFILE = "VP_ANDROID_vulkan_profile_2022"
# As glslang writes it: the width and a named constant share a SpecId. MODE bears on no limit.
SOURCE = """; Version: 1.3
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpName %block "BLOCK"
OpName %tile "TILE"
OpName %mode "MODE"
OpDecorate %width SpecId 0
OpDecorate %block SpecId 0
OpDecorate %tile SpecId 1
OpDecorate %mode SpecId 2
OpDecorate %size BuiltIn WorkgroupSize
%void = OpTypeVoid
%fn = OpTypeFunction %void
%uint = OpTypeInt 32 0
%v3uint = OpTypeVector %uint 3
%one = OpConstant %uint 1
%width = OpSpecConstant %uint 1
%block = OpSpecConstant %uint 32
%tile = OpSpecConstant %uint 2
%mode = OpSpecConstant %uint 0
%size = OpSpecConstantComposite %v3uint %width %one %one
%length = OpSpecConstantOp %uint IMul %tile %tile
%row = OpTypeArray %uint %length
%to_row = OpTypePointer Workgroup %row
%shared = OpVariable %to_row Workgroup
%main = OpFunction %void None %fn
%entry = OpLabel
%all = OpLoad %row %shared
OpReturn
OpFunctionEnd
"""
MODULE = spvcheck.assemble(SOURCE, "spv1.3")
OTHER = spvcheck.assemble(SOURCE.replace("TILE", "ROWS"), "spv1.3")
WIDTH = AssumedConstant(0, "BLOCK", 1, ("workgroup size",))
TILE = AssumedConstant(1, "TILE", 2, ("shared memory",))


def broken(**settings):
    return {error.rule for error in spvcheck.validate(MODULE, PROFILE, **settings).errors}


@pytest.fixture
def project(cli):
    Path("a.spv").write_bytes(MODULE)
    Path("b.spv").write_bytes(OTHER)
    return cli


def test_a_name_stands_for_its_spec_id():
    assert broken(specialize={"TILE": 100}) == {"device/shared-memory"}
    assert "device/workgroup-size" in broken(specialize={"BLOCK": 4096})
    (entry,) = spvcheck.reflect(MODULE, specialize={"BLOCK": 8}).entry_points
    assert entry.workgroup_size == (8, 1, 1)
    limits = spvcheck.requirements(MODULE, specialize={"TILE": 10}).limits
    assert limits["maxComputeSharedMemorySize"] == 400
    assert not spvcheck.validate_pipeline(
        [spvcheck.Stage(MODULE, specialize={"TILE": 100})], PROFILE
    )


def test_the_later_of_a_name_and_its_spec_id_wins():
    assert broken(specialize={1: 2, "TILE": 100})
    assert not broken(specialize={"TILE": 100, 1: 2})


@pytest.mark.parametrize(
    "call",
    [
        lambda values: spvcheck.validate(MODULE, specialize=values),
        lambda values: list(spvcheck.validate_many([MODULE, OTHER], specialize=values)),
        lambda values: spvcheck.reflect(MODULE, specialize=values),
        lambda values: spvcheck.requirements(MODULE, specialize=values),
        lambda values: spvcheck.compatibility([MODULE, OTHER], [PROFILE], specialize=values),
        lambda values: spvcheck.validate_pipeline([MODULE], PROFILE, specialize=values),
        lambda values: spvcheck.validate_pipeline(
            [spvcheck.Stage(MODULE, specialize=values)], PROFILE
        ),
        lambda values: spvcheck.validate_link([MODULE], "spv1.3", specialize=values),
    ],
)
def test_some_module_of_a_call_must_have_the_name(call):
    call({"TILE": 4})
    with pytest.raises(ValueError, match="constant 'tile'; did you mean 'TILE'"):
        call({"tile": 4})


def test_a_module_that_cannot_be_decoded_is_reported_as_such():
    assert not spvcheck.validate(MODULE[:26], specialize={"TILE": 4}).valid


@pytest.mark.parametrize("mode", [[], ["--scan"], ["--reflect"], ["requirements"]])
def test_the_command_refuses_a_name_that_no_module_has(project, mode):
    assert project(*mode, "--spec", "TILE=4", "a.spv", "b.spv").status == 0
    result = project(*mode, "--spec", "TILES=4", "a.spv", "b.spv")
    assert result.status == 2
    assert "did you mean 'TILE'" in result.err


@pytest.mark.parametrize("key", ["spec", "specialize"])
def test_values_add_up_from_the_table_through_overrides_to_the_flags(project, key):
    Path("pyproject.toml").write_text(
        f'[tool.spvcheck]\ndevice = "{PROFILE}"\n{key} = {{ TILE = 100 }}\n'
        f'[[tool.spvcheck.overrides]]\npaths = "a.spv"\n{key} = {{ 0 = 4096 }}\n'
    )
    both = project("--format", "short", "a.spv").err
    assert "device/shared-memory" in both
    assert "device/workgroup-size" in both
    assert project("--spec", "1=4", "--spec", "BLOCK=64", "a.spv").status == 0
    # A hook checks a part of the project.
    partial = project("b.spv")
    assert partial.status == 0
    assert "no module of this run has the specialization constant 'TILE'" in partial.err


def test_pytest_settings_take_names(pytester):
    pytester.makeini(f"[pytest]\nspvcheck_settings = env={PROFILE} specialize=TILE=100,TYPO=1")
    pytester.makefile(
        ".spvasm",
        large=SOURCE,
        small=f"; spvcheck: spec=TILE=4\n{SOURCE}",
        wrong=f"; spvcheck: specialize=TILE=4,ROWS=4\n{SOURCE}",
    )
    result = pytester.runpytest("-p", "spvcheck.pytest_plugin")
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(["wrong.spvasm*constant 'ROWS'*", "spvcheck: *constant 'TYPO'*"])


def test_a_verdict_names_the_defaults_that_it_rests_on():
    report = spvcheck.validate(MODULE, PROFILE)
    assert report.valid
    assert report.assumed_constants == (WIDTH, TILE)
    assert str(report).endswith("BLOCK=1, TILE=2")
    assert pickle.loads(pickle.dumps(report)) == report
    assert list(spvcheck.validate_many([MODULE], PROFILE)) == [report]
    assert spvcheck.requirements(MODULE).assumed_constants == (WIDTH, TILE)
    (fit,) = spvcheck.compatibility([MODULE, shader()], [PROFILE]).devices
    assert fit.assumed_constants == {"#0": (WIDTH, TILE)}


def test_a_pipeline_names_the_defaults_that_its_stages_leave():
    report = spvcheck.validate_pipeline([MODULE], PROFILE)
    assert report.assumed_constants == (WIDTH, TILE)
    assert pickle.loads(pickle.dumps(report)) == report
    stage = spvcheck.Stage(MODULE, specialize={0: 8})
    assert spvcheck.validate_pipeline([stage], PROFILE).assumed_constants == (TILE,)


def test_nothing_is_assumed_of_a_given_value_or_without_limits():
    assert spvcheck.validate(MODULE, PROFILE, specialize={0: 8}).assumed_constants == (TILE,)
    assert not spvcheck.validate(MODULE, PROFILE, specialize={0: 8, "TILE": 4}).assumed_constants
    assert not spvcheck.validate(MODULE, "vulkan1.1").assumed_constants


def test_an_array_of_descriptors_is_told_from_what_it_holds():
    sized = "%n = OpSpecConstant %u32 3; OpDecorate %n SpecId 7; %s = OpTypeSampler;"
    held = variable("UniformConstant", "%many", "DescriptorSet 0", "Binding 0")
    module = shader(declare=f"{sized} %many = OpTypeArray %s %n; {held}")
    (assumed,) = spvcheck.requirements(module).assumed_constants
    assert (str(assumed), assumed.decides) == ("7=3", ("descriptor count",))


@pytest.mark.parametrize(
    "mode", [["--device", PROFILE], ["requirements"], ["requirements", "--against", PROFILE]]
)
def test_the_command_says_what_it_assumed(project, mode):
    result = project(*mode, "a.spv")
    assert result.status == 0
    assert "specialization constants at their defaults" in result.out + result.err
    assert "TILE=2" in result.out + result.err
    assert json.dumps(TILE.to_dict()) in json.dumps(
        json.loads(project(*mode, "--format", "json", "a.spv").out)
    )
    given = project(*mode, "--spec", "0=8", "--spec", "TILE=4", "a.spv")
    assert "specialization" not in given.out + given.err
