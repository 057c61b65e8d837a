"""Trial runs end on any workgroup, and say when they did not get through it."""

import pytest

import spvcheck
from support.hostile import chain

ENDLESS = """OpBranch %loop %loop = OpLabel OpLoopMerge %after %again None OpBranch %again
    %again = OpLabel OpControlBarrier %two %two %of_shared OpBranch %loop %after = OpLabel"""
RACE = "%first = OpAccessChain %shared_uint %tile %zero OpStore %first %i"


def workgroup(body, size="64 1 1", length=64, functions=""):
    return spvcheck.assemble(
        f"""OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %index %tile OpExecutionMode %main LocalSize {size}
        OpDecorate %index BuiltIn LocalInvocationIndex
        %void = OpTypeVoid %action = OpTypeFunction %void %uint = OpTypeInt 32 0
        %zero = OpConstant %uint 0 %two = OpConstant %uint 2 %of_shared = OpConstant %uint 0x108
        %length = OpConstant %uint {length} %row = OpTypeArray %uint %length
        %shared_row = OpTypePointer Workgroup %row %shared_uint = OpTypePointer Workgroup %uint
        %in_uint = OpTypePointer Input %uint
        %index = OpVariable %in_uint Input %tile = OpVariable %shared_row Workgroup
        %main = OpFunction %void None %action %start = OpLabel %i = OpLoad %uint %index
        {body} OpReturn OpFunctionEnd {functions}""",
        "vulkan1.3",
    )


def doubling_calls(count):
    step = """%f{next} = OpFunction %void None %action %l{next} = OpLabel
        %a{next} = OpFunctionCall %void %f{n} %b{next} = OpFunctionCall %void %f{n}
        OpReturn OpFunctionEnd"""
    first = "%f0 = OpFunction %void None %action %l0 = OpLabel OpReturn OpFunctionEnd"
    return workgroup(
        f"%call = OpFunctionCall %void %f{count}", functions=f"{first} {chain(step, count)}"
    )


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: workgroup(ENDLESS), "limit of steps"),
        (lambda: workgroup(RACE, size="65535 65535 65535"), "over 2048 invocations"),
        (lambda: doubling_calls(60), "too large once its calls are inlined"),
    ],
)
def test_a_run_that_cannot_end_is_incomplete(build, reason):
    report = spvcheck.validate(build(), "vulkan1.3", warn="lint/data-race")
    assert report.valid
    assert [reason in sentence for sentence in report.incomplete] == [True]


def test_an_array_of_billions_costs_only_the_elements_that_are_used():
    report = spvcheck.validate(workgroup(RACE, length=4_000_000_000), "vulkan1.3", lint=True)
    assert [found.rule for found in report.diagnostics] == ["lint/data-race"]
    assert report.incomplete == ()


def test_what_was_found_before_the_limit_is_kept():
    report = spvcheck.validate(workgroup(f"{RACE} {ENDLESS}"), "vulkan1.3", lint=True)
    assert [found.rule for found in report.diagnostics] == ["lint/data-race"]
    assert len(report.incomplete) == 1


def test_there_is_no_run_unless_a_lint_asks_for_it():
    assert spvcheck.validate(workgroup(ENDLESS), "vulkan1.3").incomplete == ()


def test_an_overrun_of_an_array_whose_length_is_a_placeholder_asks_for_its_value():
    text = spvcheck.disassemble(
        workgroup("%at = OpAccessChain %shared_uint %tile %i OpStore %at %i")
    )
    text = text.replace("%void =", "OpDecorate %rows SpecId 0 %void =").replace(
        "%uint_64 = OpConstant %uint 64",
        "%rows = OpSpecConstant %uint 1 %uint_64 = OpSpecConstantOp %uint IMul %rows %uint_2",
    )
    data = spvcheck.assemble(text, "vulkan1.3")
    report = spvcheck.validate(data, "vulkan1.3", lint=True)
    assert not report.diagnostics
    assert "specialization constants" in report.incomplete[0]
    for rows, rules in (31, ["lint/index-out-of-bounds"]), (32, []):
        report = spvcheck.validate(data, "vulkan1.3", lint=True, specialize={0: rows})
        assert [found.rule for found in report.diagnostics] == rules
