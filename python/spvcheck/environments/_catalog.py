"""The names by which an API describes devices, and how they depend on each other."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

Table = Mapping[str, Sequence[str]]


@cache
def registry() -> dict[str, dict[str, Any]]:
    """The tables generated from Khronos's registries."""
    text = files("spvcheck.environments").joinpath("_registry.json").read_text(encoding="utf-8")
    tables: dict[str, dict[str, Any]] = json.loads(text)
    return tables


@dataclass(frozen=True)
class Catalog:
    """One API's vocabulary."""

    #: For each SPIR-V capability, the versions, extensions and features of which one enables it.
    capability_enablers: Table
    #: The same for SPIR-V extensions, and for the validator's switches.
    extension_enablers: Table
    switch_enablers: Table
    extensions: Collection[str]
    features: Collection[str]
    #: The limits that rules read, with the number of values that each has.
    limits: Mapping[str, int]
    #: For an extension or feature, lists of names of which a device that has it has one whole.
    dependencies: Mapping[str, Sequence[Sequence[str]]]
    #: What always comes with a version, extension or feature.
    implied: Table

    def additions(self, name: str, present: Collection[str]) -> set[str] | None:
        """The names that give a device `name`, or None if that takes a newer version."""
        if name in present:
            return set()
        if is_version(name):
            return None
        ways = []
        for way in self.dependencies.get(name, [[]]):
            parts = [self.additions(part, {*present, name}) for part in way]
            if None not in parts:
                ways.append({name}.union(*filter(None, parts)))
        return min(ways, key=lambda names: len(names) > 1, default=None)

    def with_implied(self, names: Collection[str]) -> set[str]:
        found, pending = set(), list(names)
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += self.implied.get(name, ())
        return found


def is_version(name: str) -> bool:
    return name.startswith(("VK_VERSION_", "CL_VERSION_"))


def is_extension(name: str) -> bool:
    is_value = name.startswith("VK_SUBGROUP_FEATURE_") or is_version(name)
    return name.startswith(("VK_", "cl_", "cles_", "SPV_")) and not is_value


def flattened(name: str, values: Sequence[int]) -> dict[str, int]:
    """A limit with several values is as many limits: `name[0]` and so on."""
    if len(values) == 1:
        return {name: values[0]}
    return {f"{name}[{index}]": value for index, value in enumerate(values)}


def more_generous(name: str, one: int, other: int) -> int:
    return min(one, other) if name.startswith("min") else max(one, other)


@cache
def catalog(api: str) -> Catalog:
    from spvcheck.environments import _opencl, _vulkan

    return _vulkan.make_catalog() if api == "vulkan" else _opencl.make_catalog()
