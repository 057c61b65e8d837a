"""A rule that spirv-val skips for an instruction only warns there, and fails in strict mode."""

import pytest

import spvcheck

KERNEL = """
OpCapability Kernel
OpCapability Addresses
OpCapability Groups
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %main "main"
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%pointer = OpTypePointer CrossWorkgroup %uint
%signature = OpTypeFunction %void %pointer
%true = OpConstantTrue %bool
%zero = OpConstant %uint 0
%nine = OpConstant %uint 9
%main = OpFunction %void None %signature
%data = OpFunctionParameter %pointer
%start = OpLabel
{}
OpReturn
OpFunctionEnd
"""


@pytest.mark.parametrize(
    ("rule", "tolerated", "rejected"),
    [
        (
            "scope/unknown-value",
            "%x = OpGroupAll %bool %nine %true",
            "OpControlBarrier %nine %zero %zero",
        ),
        (
            "access-chain/index-type",
            "%x = OpInBoundsPtrAccessChain %pointer %data %true",
            "%x = OpPtrAccessChain %pointer %data %true",
        ),
    ],
)
def test_severity_depends_on_the_instruction(rule, tolerated, rejected):
    module = spvcheck.assemble(KERNEL.format(tolerated))
    report = spvcheck.validate(module)
    assert report.valid
    assert [warning.rule for warning in report.warnings] == [rule]
    assert [error.rule for error in spvcheck.validate(module, strict=True).errors] == [rule]
    errors = spvcheck.validate(spvcheck.assemble(KERNEL.format(rejected))).errors
    assert [error.rule for error in errors] == [rule]
