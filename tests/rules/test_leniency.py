"""An error only warns in the cases that must be tolerated, and fails there in strict mode."""

import pytest

import spvcheck

KERNEL = """
OpCapability Kernel
OpCapability Addresses
OpCapability Int8
OpCapability Int64
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %main "main"
%void = OpTypeVoid
%uchar = OpTypeInt 8 0
%ulong = OpTypeInt 64 0
%uint = OpTypeInt 32 0
%pointer = OpTypePointer CrossWorkgroup %uint
%signature = OpTypeFunction %void %pointer
%zero = OpConstant %uint 0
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
            "conversion/bitcast-pointer-size",
            "%x = OpBitcast %ulong %data",
            "%x = OpBitcast %uchar %data",
        ),
        (
            "switch/duplicate-case",
            "OpSwitch %zero %end 1 %end 1 %end %end = OpLabel",
            "OpSwitch %zero %end 1 %end 1 %one %one = OpLabel OpReturn %end = OpLabel",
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
