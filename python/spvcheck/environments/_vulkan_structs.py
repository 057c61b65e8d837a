"""Reads the members of Vulkan's feature and property structs, whichever file holds them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import reduce

from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import merge_limits
from spvcheck.environments._fields import Field
from spvcheck.environments._profile import Support
from spvcheck.environments._vulkan import (
    INDEPENDENCE_PROPERTIES,
    INDEPENDENCES,
    STAGE_GROUPS,
    STAGE_MASKS,
    STAGES,
    SUBGROUP_OPERATIONS,
)

#: The structs whose members share their names with those of another, by their extensions.
NV_STRUCTS = {
    "VK_NV_mesh_shader": "VkPhysicalDeviceMeshShaderPropertiesNV",
    "VK_NV_cooperative_matrix": "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
}
SUBGROUP_STRUCT = "VkPhysicalDeviceSubgroupProperties"
_SUBGROUP_MEMBERS = ("supportedStages", "supportedOperations", "quadOperationsInAllStages")


def read_features(support: Support, members: Mapping[str, Field]) -> None:
    for name, member in members.items():
        (support.names if member.flag() else support.denied).add(name)


def read_properties(support: Support, members: Mapping[str, Field], struct: str = "") -> None:
    for name, member in members.items():
        if struct in NV_STRUCTS.values():
            name += "NV"
        elif struct == SUBGROUP_STRUCT and name in _SUBGROUP_MEMBERS:
            name = "subgroup" + name[0].upper() + name[1:]
        _read_property(support, name, member)


def _read_property(support: Support, name: str, member: Field) -> None:
    tables = catalog("vulkan")
    if name in tables.limits:
        merge_limits(support.limits, member.limit(name, tables.limits[name]))
    elif name in STAGE_MASKS:
        support.names.update(f"{name}={stage}" for stage in _bits(member, STAGES))
    elif name == "subgroupSupportedOperations":
        support.names.update(_bits(member, SUBGROUP_OPERATIONS))
    elif name in INDEPENDENCE_PROPERTIES:
        levels = INDEPENDENCES
        is_number = member.value in range(len(levels))
        level = levels[member.number()] if is_number else member.text().removesuffix("_KHR")
        if level not in levels:
            member.fail(f"must be one of {', '.join(levels)}")
        support.names.add(f"{name}={level}")
    elif name in tables.features:
        read_features(support, {name: member})


def _bits(member: Field, known: dict[int, str]) -> list[str]:
    """The known bits of a mask that is a number, or a list of names with any vendor's suffix."""

    def stem(name: str) -> str:
        return re.sub(r"_BIT_[A-Z]+$", "_BIT", name)

    if isinstance(member.value, int):
        mask = member.number()
    else:
        values = {stem(name): bit for bit, name in known.items()}
        listed = {stem(item.text()) for item in member.items()}
        mask = reduce(int.__or__, (values.get(name, 0) for name in listed), 0)
        # gpuinfo.org lists a group wherever one of its stages is set, beside that stage.
        for name, group in STAGE_GROUPS.items():
            if name in listed and not mask & group:
                mask |= group
    return [name for bit, name in known.items() if mask & bit]
