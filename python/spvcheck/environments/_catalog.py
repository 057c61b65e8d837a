"""The names by which an API describes devices, and how they depend on each other."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from spvcheck._base.cached import cached_property

Table = Mapping[str, Sequence[str]]

LIMIT_RANGE = (-(2**63), 2**63 - 1)


@cache
def generated(name: str) -> dict[str, dict[str, Any]]:
    """The tables that a script wrote: "registry" or "profiles"."""
    text = Path(__file__).with_name(f"_{name}.json").read_text(encoding="utf-8")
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
    #: What always comes with a version, extension or feature, or with several joined by +.
    implied: Table
    #: For each SPIR-V version, the names of which one takes it.
    spirv_enablers: Mapping[tuple[int, int], Sequence[str]]
    #: The optional features that a user means by an extension, unless some of them are named.
    default_features: Table = field(default_factory=dict)

    def additions(
        self, name: str, present: Container[str], path: tuple[str, ...] = ()
    ) -> set[str] | None:
        """The names that give a device `name`, or None if that takes a newer version."""
        if name in present or name in path:
            return set()
        if is_version(name):
            return None
        ways = []
        for way in self.dependencies.get(name, [[]]):
            parts = [self.additions(part, present, (*path, name)) for part in way]
            if None not in parts:
                ways.append({name}.union(*filter(None, parts)))
        return min(ways, key=lambda names: len(names) > 1, default=None)

    def with_implied(
        self, names: Iterable[str], beside: Container[str] = (), denied: Container[str] = ()
    ) -> set[str]:
        """`names` and what they bring to a device that has `beside`, except for `denied`."""
        found = set(names)
        pending = list(found)
        while pending:
            for condition, brought in self._implications.get(pending.pop(), ()):
                if all(name in found or name in beside for name in condition):
                    new = [name for name in brought if name not in found and name not in denied]
                    found.update(new)
                    pending += new
        return found

    @cached_property
    def _implications(self) -> dict[str, list[tuple[list[str], Sequence[str]]]]:
        """The rows of `implied`, by each name in their conditions."""
        rows = defaultdict(list)
        for joined, brought in self.implied.items():
            for name in (condition := joined.split("+")):
                rows[name].append((condition, brought))
        return rows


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
    """Of two values of a limit, the one that allows all that the other does."""
    is_cost = name.endswith(("Alignment", "Granularity", "ReservedSharedMemory"))
    return min(one, other) if is_cost or name.startswith("min") else max(one, other)


def merge_limits(into: dict[str, int], limits: Mapping[str, int]) -> None:
    """Keeps the more generous value of each."""
    for name, value in limits.items():
        into[name] = more_generous(name, value, into.get(name, value))
