"""Trial runs take their subgroup sizes from the device."""

import json

import pytest

import spvcheck
from support.device_files import ACCELERATOR

#: It overruns its array where subgroups have more than 32 invocations.
LANES = spvcheck.assemble(
    """OpCapability Shader OpCapability GroupNonUniform OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %lane %tile OpExecutionMode %main LocalSize 128 1 1
    OpDecorate %lane BuiltIn SubgroupLocalInvocationId
    %void = OpTypeVoid %action = OpTypeFunction %void %uint = OpTypeInt 32 0
    %length = OpConstant %uint 32 %array = OpTypeArray %uint %length
    %input = OpTypePointer Input %uint %lane = OpVariable %input Input
    %shared = OpTypePointer Workgroup %array %tile = OpVariable %shared Workgroup
    %element = OpTypePointer Workgroup %uint
    %main = OpFunction %void None %action %entry = OpLabel %index = OpLoad %uint %lane
    %pointer = OpAccessChain %element %tile %index OpStore %pointer %length
    OpReturn OpFunctionEnd""",
    env="vulkan1.3",
)
NAMED = {"deviceName": "Toy"}


@pytest.fixture
def load(tmp_path):
    def load(document):
        (tmp_path / "device.json").write_text(json.dumps(document))
        return spvcheck.Environment.from_file(tmp_path / "device.json")

    return load


@pytest.mark.parametrize(
    ("properties", "overruns"),
    [
        (NAMED | {"subgroupSize": 32}, False),
        (NAMED | {"subgroupSize": 64}, True),
        (NAMED | {"subgroupSize": 32, "minSubgroupSize": 32, "maxSubgroupSize": 64}, True),
        (NAMED | {"subgroupSize": 32, "minSubgroupSize": 0, "maxSubgroupSize": 0}, False),
        ({"minSubgroupSize": 8, "maxSubgroupSize": 32}, False),
        # A profile asks for at least these.
        ({"subgroupSize": 4}, True),
        ({"maxSubgroupSize": 4}, True),
    ],
    ids=str,
)
def test_vulkan(load, properties, overruns):
    profile = {"api-version": "1.3.0", "capabilities": ["all"]}
    block = {"properties": {"VkPhysicalDeviceProperties": properties}}
    device = load({"profiles": {"VP_toy": profile}, "capabilities": {"all": block}})
    report = spvcheck.validate(LANES, device, lint=True)
    assert report.valid and not report.incomplete
    assert ("lint/index-out-of-bounds" in {it.rule for it in report.warnings}) == overruns


@pytest.mark.parametrize(
    ("queries", "sizes"),
    [
        ({}, []),
        ({"CL_DEVICE_SUB_GROUP_SIZES_INTEL": [8, 16, 32]}, [8, 32]),
        ({"CL_DEVICE_WARP_SIZE_NV": 32}, [32, 32]),
        ({"CL_DEVICE_WAVEFRONT_WIDTH_AMD": 64}, [64, 64]),
    ],
    ids=str,
)
def test_opencl(load, queries, sizes):
    device = load({"platforms": [{}], "devices": [{"online": [ACCELERATOR | queries]}]})
    assert sorted(size for name, size in device.limits if "Subgroup" in name) == sizes
