"""What holds for the findings of every lint, and lints that depend on more than the module."""

import pytest

import spvcheck

SHADER = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main"
OpExecutionMode %main OriginUpperLeft
%one = OpString "one.frag"
%other = OpString "other.glsl"
%void = OpTypeVoid
%action = OpTypeFunction %void
%int = OpTypeInt 32 1
%zero = OpConstant %int 0
%negative = OpConstant %int -7
%main = OpFunction %void None %action
%top = OpLabel
{}
OpReturn
OpFunctionEnd
"""


def rules(lines, **settings):
    module = spvcheck.assemble(SHADER.format("\n".join(lines)), "vulkan1.1")
    report = spvcheck.validate(module, "vulkan1.1", lint=True, **settings)
    return [found.rule for found in report.diagnostics]


@pytest.mark.parametrize(
    ("places", "count"),
    [
        (["OpLine %one 5 1", "OpLine %one 5 9", "OpLine %one 5 1"], 1),
        (["OpLine %one 5 0", "OpLine %one 6 0", "OpLine %one 5 0"], 2),
        (["OpLine %one 5 0", "OpLine %other 5 0"], 2),
        (["OpLine %one 0 0", "OpLine %one 0 0"], 2),
        (["OpNoLine", "OpNoLine"], 2),
    ],
)
def test_a_source_line_has_one_finding_of_a_lint(places, count):
    lines = [f"{place}\n%r{n} = OpSDiv %int %zero %zero" for n, place in enumerate(places)]
    assert rules(lines) == ["lint/undefined-division"] * count


def test_a_line_can_have_several_lints():
    lines = ["OpLine %one 5 0", "%a = OpSDiv %int %zero %zero", "%b = OpSRem %int %zero %negative"]
    assert rules(lines) == ["lint/undefined-division", "lint/undefined-remainder"]


def test_maintenance8_defines_a_negative_remainder():
    assert rules(["%a = OpSRem %int %zero %negative"], allow_offset_texture_operand=True) == []


def test_an_inserted_bit_field_counts_in_a_value():
    lines = [
        "%seven = OpISub %int %zero %negative",
        "%set = OpBitFieldInsert %int %zero %negative %zero %seven",
        "%a = OpSDiv %int %zero %set",
    ]
    assert rules(lines) == []
