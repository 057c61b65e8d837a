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


def test_a_variable_that_only_a_constant_names_is_used():
    data = spvcheck.assemble(
        """OpCapability Kernel OpCapability Addresses OpMemoryModel Physical32 OpenCL
        OpEntryPoint Kernel %main "main"
        %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0
        %n = OpConstant %uint 100 %array = OpTypeArray %uint %n
        %whole = OpTypePointer Workgroup %array %part = OpTypePointer Workgroup %uint
        %tile = OpVariable %whole Workgroup %first = OpSpecConstantOp %part Bitcast %tile
        %main = OpFunction %void None %fn %entry = OpLabel OpStore %first %n
        OpReturn OpFunctionEnd""",
        "spv1.0",
    )
    assert spvcheck.requirements(data).limits["CL_DEVICE_LOCAL_MEM_SIZE"] == 400
