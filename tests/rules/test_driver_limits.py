"""The limits of SPIR-V 2.17 that take too long a module for a fixture."""

import pytest

import spvcheck

MODULE = """
OpCapability Kernel
OpCapability Addresses
OpCapability Int8
OpCapability DenormPreserve
%std = OpExtInstImport "OpenCL.std"
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %main "main" %format
{modes}
OpName %main "{name}"
%void = OpTypeVoid
%char = OpTypeInt 8 0
%uint = OpTypeInt 32 0
%zero = OpConstant %uint 0
%text = OpTypePointer UniformConstant %char
%format = OpVariable %text UniformConstant
%action = OpTypeFunction %void
%main = OpFunction %void None %action
%entry = OpLabel
%printed = OpExtInst %uint %std printf %format {arguments}
OpReturn
OpFunctionEnd
"""
#: For each rule: its limit, and the fields of a module with that many of what it counts.
LIMITS = {
    "limit/string-length": (65_535, lambda count: {"name": "é" * count}),
    "limit/extended-arguments": (255, lambda count: {"arguments": "%zero " * (count - 1)}),
    "limit/execution-modes": (
        255,
        lambda count: {
            "modes": "\n".join(f"OpExecutionMode %main DenormPreserve {n}" for n in range(count))
        },
    ),
}


@pytest.mark.parametrize("rule", LIMITS)
def test_a_limit_can_be_reached_but_not_passed(rule):
    limit, fields = LIMITS[rule]

    def broken(count):
        text = MODULE.format(**{"modes": "", "name": "", "arguments": ""} | fields(count))
        report = spvcheck.validate(spvcheck.assemble(text), "spv1.6", strict=True)
        return [error.rule for error in report.errors]

    assert (broken(limit), broken(limit + 1)) == ([], [rule])
