"""The limits of Vulkan's that rules read, and the least that a device has of each."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from spvcheck.environments._catalog import LIMIT_RANGE, flattened, generated

_BY_COUNT = {
    1: """maxComputeWorkGroupInvocations maxComputeSharedMemorySize maxPushConstantsSize
    maxPushDataSize maxBoundDescriptorSets maxVertexInputAttributes maxVertexOutputComponents
    maxTessellationPatchSize maxTessellationControlPerVertexInputComponents
    maxTessellationControlPerVertexOutputComponents maxTessellationEvaluationInputComponents
    maxTessellationEvaluationOutputComponents maxGeometryInputComponents
    maxGeometryOutputComponents maxGeometryOutputVertices maxGeometryShaderInvocations
    maxFragmentInputComponents maxFragmentOutputAttachments maxClipDistances maxCullDistances
    maxCombinedClipAndCullDistances maxSampleMaskWords minTexelOffset maxTexelOffset
    minTexelGatherOffset maxTexelGatherOffset maxTransformFeedbackStreams
    maxTransformFeedbackBuffers maxTransformFeedbackBufferDataSize
    maxTransformFeedbackBufferDataStride maxTransformFeedbackStreamDataSize
    maxTaskWorkGroupInvocations maxTaskPayloadSize maxTaskSharedMemorySize
    maxTaskPayloadAndSharedMemorySize maxMeshWorkGroupInvocations maxMeshWorkGroupTotalCount
    maxMeshSharedMemorySize maxMeshPayloadAndSharedMemorySize maxMeshOutputMemorySize
    maxMeshPayloadAndOutputMemorySize maxMeshOutputComponents maxMeshOutputVertices
    maxMeshOutputPrimitives meshOutputPerVertexGranularity meshOutputPerPrimitiveGranularity
    maxTaskWorkGroupInvocationsNV maxMeshWorkGroupInvocationsNV maxMeshOutputVerticesNV
    maxMeshOutputPrimitivesNV cooperativeMatrixFlexibleDimensionsMaxDimension
    cooperativeMatrixWorkgroupScopeReservedSharedMemory splitBarrierReservedSharedMemory
    maxCooperativeVectorComponents maxVectorComponents maxTensorShaderAccessArrayLength
    maxTensorShaderAccessSize maxShaderBindingTableRecordIndex maxShaderWaitQueues
    maxUniformBufferRange maxStorageBufferRange maxPerStageResources
    maxPerStageUpdateAfterBindResources maxFragmentCombinedOutputResources
    maxTessellationControlPerPatchOutputComponents maxTessellationControlTotalOutputComponents
    maxGeometryTotalOutputComponents maxTaskTotalMemorySizeNV maxMeshTotalMemorySizeNV
    maxRayHitAttributeSize maxShaderAbortMessageSize cooperativeMatrixWorkgroupScopeMaxWorkgroupSize
    maxTensorDimensionCount maxTensorElements maxPerDimensionTensorElements maxExecutionGraphDepth
    maxExecutionGraphShaderOutputNodes maxExecutionGraphShaderPayloadSize
    maxExecutionGraphShaderPayloadCount maxExecutionGraphWorkgroups samplerDescriptorAlignment
    imageDescriptorAlignment bufferDescriptorAlignment tensorDescriptorAlignment
    minSubgroupSize maxSubgroupSize subgroupSize
    maxPerStageDescriptorInlineUniformBlocks maxInlineUniformTotalSize maxInlineUniformBlockSize
    maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks""",
    2: "maxTileShadingRate maxBlockMatchRegion maxBoxFilterBlockSize",
    3: """maxComputeWorkGroupSize maxTaskWorkGroupSize maxMeshWorkGroupSize maxMeshWorkGroupCount
    maxTaskWorkGroupSizeNV maxMeshWorkGroupSizeNV maxExecutionGraphWorkgroupCount""",
}

_RESOURCES = (
    "UniformBuffers",
    "StorageBuffers",
    "SampledImages",
    "StorageImages",
    "InputAttachments",
)
_DESCRIPTORS = (*_RESOURCES, "Samplers", "AccelerationStructures", "StorageTensors")
#: Those that only a described layout has, and only limits on the whole of it bound.
_IN_LAYOUTS = (
    *("InlineUniformBlocks", "UniformBuffersDynamic", "StorageBuffersDynamic"),
    *("TotalBuffersDynamic", "TotalUniformBuffersDynamic", "TotalStorageBuffersDynamic"),
)


def _per_stage(descriptors: str) -> str:
    return f"maxPerStageDescriptor{'Set' if descriptors == 'StorageTensors' else ''}{descriptors}"


#: Each with the number of values that it has.
LIMITS = {name: count for count, names in _BY_COUNT.items() for name in names.split()} | {
    name: 1
    for descriptors in _DESCRIPTORS
    for name in (
        _per_stage(descriptors),
        f"maxPerStageDescriptorUpdateAfterBind{descriptors}",
        f"maxDescriptorSet{descriptors}",
        f"maxDescriptorSetUpdateAfterBind{descriptors}",
    )
}
LIMITS |= {
    f"maxDescriptorSet{sets}{descriptors}": 1
    for descriptors in _IN_LAYOUTS
    for sets in ("", "UpdateAfterBind")
}


def _tabulated(names: Collection[str]) -> dict[str, int]:
    """What the table of required limits gives a device with these versions and features.

    A limit of a feature that it lacks gets the value that comes with the feature, so that the
    feature alone is reported. The exceptions are those that no declaration asks for.
    """
    least: dict[str, int] = {}
    for name, by_version in generated("registry")["limits"].items():
        if name in LIMITS:
            for version in sorted(by_version.keys() & names):
                least |= flattened(name, by_version[version])
    if "shaderImageGatherExtended" not in names:
        least |= {"minTexelGatherOffset": 0, "maxTexelGatherOffset": 0}
    return least


def _dynamic_totals(limits: Mapping[str, int]) -> dict[str, int]:
    """maintenance7's limits on dynamic buffers, which the table gives in terms of the others."""
    totals = {}
    for prefix in ("maxDescriptorSet", "maxDescriptorSetUpdateAfterBind"):
        own = {kind: limits[f"{prefix}{kind}BuffersDynamic"] for kind in ("Uniform", "Storage")}
        for kind, value in (*own.items(), ("", min(sum(own.values()), LIMIT_RANGE[1]))):
            totals[f"{prefix}Total{kind}BuffersDynamic"] = max(value, 0)
    return totals


def guaranteed(names: Collection[str], known: Mapping[str, int]) -> dict[str, int]:
    """The least limits of a device that has `names`, and limits at least as good as `known`."""
    least = _tabulated(names)

    def per_stage(descriptors: str) -> int:
        name = _per_stage(descriptors)
        return max(least[name], known.get(name, 0))

    # The table's notes tie these to the limits of a stage, and before 1.4 to the stages there are.
    is_old = "VK_VERSION_1_4" not in names
    stages = 3 + ("geometryShader" in names) + 2 * ("tessellationShader" in names)
    for descriptors in _DESCRIPTORS:
        total = f"maxDescriptorSet{descriptors}"
        if is_old and least[total] == 6 * least[_per_stage(descriptors)]:
            least[total] = stages * least[_per_stage(descriptors)]
        least[total] = max(least[total], per_stage(descriptors))
    if is_old:
        colour_attachments = 4
        resources = sum(map(per_stage, _RESOURCES)) + colour_attachments
        least["maxPerStageResources"] = min(least["maxPerStageResources"], resources)
    return least | _dynamic_totals(least | dict(known))
