"""Trial runs give an answer for kernels whose parameters are extreme in number or in value."""

import spvcheck

MANY = 2000
KERNEL = """
OpCapability Addresses
OpCapability Kernel
OpCapability Int64
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %main "main" %local_id
OpExecutionMode %main LocalSize 2 1 1
OpDecorate %local_id BuiltIn LocalInvocationId
%void = OpTypeVoid
%bool = OpTypeBool
%ulong = OpTypeInt 64 0
%ulong3 = OpTypeVector %ulong 3
%constant = OpConstant %ulong {constant}
%many = OpTypeStruct {members}
%in_ulong3 = OpTypePointer Input %ulong3
%global_ulong = OpTypePointer CrossWorkgroup %ulong
%kernel = OpTypeFunction %void %global_ulong {argument}
%local_id = OpVariable %in_ulong3 Input
%main = OpFunction %void None %kernel
%out = OpFunctionParameter %global_ulong
%n = OpFunctionParameter {argument}
%start = OpLabel
%ids = OpLoad %ulong3 %local_id
%t = OpCompositeExtract %ulong %ids 0
{body}
OpStore %out %t
OpReturn
OpFunctionEnd
"""


def rules_of(**parts):
    module = spvcheck.assemble(KERNEL.format(members="%ulong " * MANY, **parts), env="opencl2.0")
    report = spvcheck.validate(module, env="opencl2.0", lint=True)
    return [found.rule for found in report.diagnostics]


def test_a_parameter_can_be_half_the_range_of_its_type_from_a_constant():
    body = "%less = OpULessThan %bool %constant %n"
    assert rules_of(constant=2**63 + 8, argument="%ulong", body=body) == ["lint/data-race"]


def test_a_race_is_found_among_thousands_of_compared_parameters():
    body = "\n".join(
        f"%p{index} = OpCompositeExtract %ulong %n {index}\n"
        f"%c{index} = OpULessThan %bool %t %p{index}"
        for index in range(MANY)
    )
    assert rules_of(constant=0, argument="%many", body=body) == ["lint/data-race"]
