"""Vulkan's vocabulary: the generated tables, and the properties that rules read."""

from __future__ import annotations

from spvcheck._native import SETTINGS, VULKAN_STAGES
from spvcheck.environments._catalog import Catalog, generated
from spvcheck.environments._vulkan_limits import LIMITS


def _bits(prefix: str, names: str) -> dict[int, str]:
    return {1 << bit: prefix + name for bit, name in enumerate(names.split()) if name != "-"}


STAGES = {1 << bit: flag for _, flag, bit in VULKAN_STAGES}
STAGE_GROUPS = {"VK_SHADER_STAGE_ALL_GRAPHICS": 0x1F, "VK_SHADER_STAGE_ALL": -1}
SUBGROUP_OPERATIONS = _bits(
    "VK_SUBGROUP_FEATURE_",
    """BASIC_BIT VOTE_BIT ARITHMETIC_BIT BALLOT_BIT SHUFFLE_BIT SHUFFLE_RELATIVE_BIT CLUSTERED_BIT
    QUAD_BIT PARTITIONED_BIT_NV""",
)
#: By value.
INDEPENDENCES = [
    f"VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_{level}" for level in ("32_BIT_ONLY", "ALL", "NONE")
]

#: The properties that are masks of stages, each with what provides it.
STAGE_MASKS = {
    "subgroupSupportedStages": "VK_VERSION_1_1",
    "cooperativeMatrixSupportedStages": "VK_KHR_cooperative_matrix",
    "cooperativeMatrixSupportedStagesNV": "VK_NV_cooperative_matrix",
    "cooperativeVectorSupportedStages": "VK_NV_cooperative_vector",
    "shaderTensorSupportedStages": "VK_ARM_tensors",
}
INDEPENDENCE_PROPERTIES = ("denormBehaviorIndependence", "roundingModeIndependence")

# The most lenient first, which is the order in which a module's need of them is tested.
_SWITCH_ENABLERS = {row["name"]: row["features"] for row in SETTINGS[::-1] if row["features"]}

# What the specification's text requires or equates, and the registry does not.
_ALSO_IMPLIED = {
    "shaderOutputLayer+shaderOutputViewportIndex": ["VK_EXT_shader_viewport_index_layer"],
    "VK_VERSION_1_1": [
        "VK_SUBGROUP_FEATURE_BASIC_BIT",
        "subgroupSupportedStages=VK_SHADER_STAGE_COMPUTE_BIT",
    ],
    "VK_VERSION_1_4": [
        "VK_SUBGROUP_FEATURE_CLUSTERED_BIT",
        "shaderSignedZeroInfNanPreserveFloat16",
        "shaderSignedZeroInfNanPreserveFloat32",
    ],
    **{
        provider: [f"{mask}=VK_SHADER_STAGE_COMPUTE_BIT"]
        for mask, provider in STAGE_MASKS.items()
        if provider != "VK_VERSION_1_1"
    },
}

# The registry lists this extension's capability, but not the extension.
_UNLISTED_EXTENSIONS = {"SPV_AMDX_shader_enqueue": ["VK_AMDX_shader_enqueue"]}

_SPIRV_ENABLERS = {
    (1, 6): ["VK_VERSION_1_3"],
    (1, 5): ["VK_VERSION_1_2"],
    (1, 4): ["VK_VERSION_1_2", "VK_KHR_spirv_1_4"],
    (1, 3): ["VK_VERSION_1_1"],
    (1, 2): ["VK_VERSION_1_1"],
    (1, 1): ["VK_VERSION_1_1"],
    (1, 0): ["VK_VERSION_1_0"],
}


def versions_up_to(version: tuple[int, int]) -> set[str]:
    return {f"VK_VERSION_1_{minor}" for minor in range(version[1] + 1)}


def vulkan_catalog() -> Catalog:
    tables = generated("registry")
    providers = dict(tables["feature_providers"])
    providers |= {name: ["VK_VERSION_1_1"] for name in SUBGROUP_OPERATIONS.values()}
    for mask, provider in STAGE_MASKS.items():
        providers |= {f"{mask}={stage}": [provider] for stage in STAGES.values()}
    for name in INDEPENDENCE_PROPERTIES:
        float_controls = ["VK_VERSION_1_2", "VK_KHR_shader_float_controls"]
        providers |= {f"{name}={level}": float_controls for level in INDEPENDENCES}
    implied = dict(tables["required_features"])
    for condition, names in _ALSO_IMPLIED.items():
        implied[condition] = [*implied.get(condition, ()), *names]
    return Catalog(
        capability_enablers=tables["capability_enablers"],
        extension_enablers=tables["extension_enablers"] | _UNLISTED_EXTENSIONS,
        switch_enablers=_SWITCH_ENABLERS,
        extensions=tables["dependencies"],
        features=providers,
        limits=LIMITS,
        dependencies=tables["dependencies"]
        | {name: [[provider] for provider in found] for name, found in providers.items()},
        implied=implied,
        spirv_enablers=_SPIRV_ENABLERS,
    )
