"""A device judges the locations of an array at its default length."""

import pytest

import spvcheck

MODULE = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main" %weights %color
OpDecorate %count SpecId 0
OpDecorate %weights Location 0
OpDecorate %color Location 2
%void = OpTypeVoid
%signature = OpTypeFunction %void
%float = OpTypeFloat 32
%uint = OpTypeInt 32 0
%count = OpSpecConstant %uint 3
%array = OpTypeArray %float %count
%out_array = OpTypePointer Output %array
%out_float = OpTypePointer Output %float
%weights = OpVariable %out_array Output
%color = OpVariable %out_float Output
%main = OpFunction %void None %signature
%entry = OpLabel
OpReturn
OpFunctionEnd
"""


@pytest.mark.parametrize(("specialize", "rules"), [(None, ["location/overlap"]), ({0: 2}, [])])
def test_outputs_overlap_unless_the_array_is_shortened(specialize, rules):
    module = spvcheck.assemble(MODULE, "vulkan1.1")
    report = spvcheck.validate(module, "VP_KHR_roadmap_2022", specialize=specialize)
    assert [found.rule for found in report.diagnostics] == rules
