"""A barrier that only some invocations get to hides no later fault, and adds none."""

import pytest

import spvcheck

BARRIER, RACE = "lint/divergent-barrier", "lint/data-race"
WAIT = "OpControlBarrier %n2 %n2 %semantics\n"
WRITE = "OpStore %cell %i\n"
START = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" %index %cell
OpExecutionMode %main LocalSize 8 1 1
OpDecorate %index BuiltIn LocalInvocationIndex
%void = OpTypeVoid
%action = OpTypeFunction %void
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%n2 = OpConstant %uint 2
%semantics = OpConstant %uint 264
%input = OpTypePointer Input %uint
%index = OpVariable %input Input
%shared = OpTypePointer Workgroup %uint
%cell = OpVariable %shared Workgroup
%main = OpFunction %void None %action
%start = OpLabel
%i = OpLoad %uint %index
"""


def only_if(comparison, body):
    return f"""%is{comparison} = Op{comparison} %bool %i %n2
        OpSelectionMerge %after{comparison} None
        OpBranchConditional %is{comparison} %if{comparison} %after{comparison}
        %if{comparison} = OpLabel
        {body} OpBranch %after{comparison}
        %after{comparison} = OpLabel
        """


@pytest.mark.parametrize(
    ("body", "rules"),
    [
        (only_if("ULessThan", WAIT) + only_if("UGreaterThan", WAIT), [BARRIER, BARRIER]),
        (only_if("ULessThan", WAIT * 3), [BARRIER]),
        (only_if("IEqual", WRITE + WAIT) + WRITE, [BARRIER]),
        (only_if("ULessThan", WAIT) + WAIT + WRITE, [BARRIER, RACE]),
    ],
    ids=["two branches", "one branch", "a consequence", "after all have met"],
)
def test_findings(body, rules):
    module = spvcheck.assemble(f"{START}{body}OpReturn\nOpFunctionEnd", "vulkan1.3")
    report = spvcheck.validate(module, "vulkan1.3", lint=True)
    assert [found.rule for found in report.diagnostics] == rules
