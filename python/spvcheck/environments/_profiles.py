"""Reads Vulkan Profiles files, which is also what `vulkaninfo --json` writes."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import reduce

from spvcheck._base.printable import printable
from spvcheck.environments import _vulkan
from spvcheck.environments._catalog import catalog, more_generous
from spvcheck.environments._environment import Environment
from spvcheck.environments._fields import Field
from spvcheck.environments._shaping import with_names

# Structs whose members share their names with those of another struct.
_NV_STRUCTS = (
    "VkPhysicalDeviceMeshShaderPropertiesNV",
    "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
)
_SUBGROUP_MEMBERS = ("supportedStages", "supportedOperations", "quadOperationsInAllStages")
_STAGE_GROUPS = {"VK_SHADER_STAGE_ALL_GRAPHICS": 0x1F, "VK_SHADER_STAGE_ALL": -1}


@dataclass
class _Support:
    """What a part of a profile says."""

    names: set[str] = field(default_factory=set)
    #: Features that it gives as false.
    denied: set[str] = field(default_factory=set)
    limits: dict[str, int] = field(default_factory=dict)

    def add(self, other: _Support) -> None:
        self.names |= other.names
        self.denied |= other.denied
        for name, value in other.limits.items():
            self.limits[name] = more_generous(name, value, self.limits.get(name, value))

    def shared_with(self, other: _Support) -> _Support:
        """What is sure where a device has either."""
        limits = {}
        for name in self.limits.keys() & other.limits.keys():
            one, another = self.limits[name], other.limits[name]
            limits[name] = one + another - more_generous(name, one, another)
        return _Support(self.names & other.names, self.denied | other.denied, limits)


def read_profile(root: Field, select: str | int | None) -> Environment:
    profiles = root.get("profiles").members()
    name = root.get("profiles").choose("profile", {name: name for name in profiles}, select)
    version = profiles[name].get("api-version").version()
    if version[0] != 1:
        profiles[name].get("api-version").fail("must be a version of Vulkan 1")
    support = _Support()
    for profile in _with_required(profiles, name):
        for entry in profile.get("capabilities").items():
            # A list holds alternatives.
            options = entry.items() if isinstance(entry.value, list) else [entry]
            blocks = [_read_block(root.get("capabilities").get(part.text())) for part in options]
            support.add(reduce(_Support.shared_with, blocks) if blocks else _Support())
    listed = support.names | _vulkan.versions_up_to(version)
    names = listed | (catalog("vulkan").with_implied(listed) - support.denied)
    title = printable(profiles[name].get("label", name).text())
    base = Environment(printable(name), title, "vulkan", version, (1, 0), frozenset())
    return with_names(base, names, limits=frozenset(support.limits.items()))


def _with_required(profiles: dict[str, Field], first: str) -> list[Field]:
    found, pending = {first: profiles[first]}, [first]
    while pending:
        for required in profiles[pending.pop()].get("profiles", []).items():
            name = required.text()
            if name not in profiles:
                required.fail(f"names the profile {name}, which must be in the same file")
            if name not in found:
                found[name] = profiles[name]
                pending.append(name)
    return list(found.values())


def _read_block(block: Field) -> _Support:
    support = _Support(set(block.get("extensions", {}).members()))
    for struct in block.get("features", {}).members().values():
        for name, member in struct.members().items():
            (support.names if member.flag() else support.denied).add(name)
    for struct_name, struct in block.get("properties", {}).members().items():
        members = struct.members() | struct.get("limits", {}).members()
        for name, member in members.items():
            if struct_name in _NV_STRUCTS:
                name += "NV"
            elif struct_name == "VkPhysicalDeviceSubgroupProperties" and name in _SUBGROUP_MEMBERS:
                name = "subgroup" + name[0].upper() + name[1:]
            _read_property(support, name, member)
    return support


def _read_property(support: _Support, name: str, member: Field) -> None:
    tables = catalog("vulkan")
    if name in tables.limits:
        support.limits |= member.limit(name, tables.limits[name])
    elif name in _vulkan.STAGE_MASKS:
        support.names.update(f"{name}={stage}" for stage in _bits(member, _vulkan.STAGES))
    elif name == "subgroupSupportedOperations":
        support.names.update(_bits(member, _vulkan.SUBGROUP_OPERATIONS))
    elif name in _vulkan.INDEPENDENCE_PROPERTIES:
        levels = _vulkan.INDEPENDENCES
        is_number = member.value in range(len(levels))
        level = levels[member.number()] if is_number else member.text().removesuffix("_KHR")
        if level not in levels:
            member.fail(f"must be one of {', '.join(levels)}")
        support.names.add(f"{name}={level}")
    elif name in tables.features:
        (support.names if member.flag() else support.denied).add(name)


def _bits(member: Field, known: dict[int, str]) -> list[str]:
    """The known bits of a mask that is a number, or a list of names with any vendor's suffix."""

    def stem(name: str) -> str:
        return re.sub(r"_BIT_[A-Z]+$", "_BIT", name)

    if isinstance(member.value, int):
        mask = member.number()
    else:
        values = {stem(name): bit for bit, name in known.items()} | _STAGE_GROUPS
        mask = reduce(int.__or__, (values.get(stem(item.text()), 0) for item in member.items()), 0)
    return [name for bit, name in known.items() if mask & bit]
