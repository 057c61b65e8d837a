"""Limits and requirements measure types as the layout and interface rules do."""

import pytest

import spvcheck
from support.hostile import module


@pytest.mark.parametrize(
    ("members", "size"), [("%float %double", 16), ("%double %float", 16), ("%float %float", 8)]
)
def test_a_captured_struct_has_its_padding(members, size):
    notes = ["Location 0", "XfbBuffer 0", "XfbStride 16", "Offset 0"]
    data = module(
        " ".join(f"OpDecorate %v {note}" for note in notes),
        f"""%double = OpTypeFloat 64 %s = OpTypeStruct {members} %p = OpTypePointer Output %s
        %v = OpVariable %p Output""",
        uses="%v",
        head="OpCapability TransformFeedback OpCapability Float64",
    )
    assert spvcheck.requirements(data).limits["maxTransformFeedbackBufferDataSize"] == size


def test_computed_lengths_and_workgroup_sizes_count_at_their_defaults():
    data = module(
        "OpExecutionModeId %main LocalSizeId %square %one %one OpDecorate %side SpecId 0",
        """%side = OpSpecConstant %t0 8 %square = OpSpecConstantOp %t0 IMul %side %side
        %tile = OpTypeArray %float %square %p = OpTypePointer Workgroup %tile
        %v = OpVariable %p Workgroup""",
        "%x = OpLoad %tile %v",
        entries='OpEntryPoint GLCompute %main "main" %v',
    )
    limits = spvcheck.requirements(data).limits
    assert limits["maxComputeSharedMemorySize"] == 256
    assert limits["maxComputeWorkGroupInvocations"] == 64
