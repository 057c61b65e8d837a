"""Chooses the extensions and features that meet a module's demands on one version of an API."""

from __future__ import annotations

from functools import cache

from spvcheck.environments import Environment, environments
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import is_extension, is_version
from spvcheck.environments._extending import names_of
from spvcheck.environments._opencl import ALWAYS_OPTIONAL

#: For names of which one will do, what asks for it.
Demands = dict[tuple[str, ...], str]


@cache
def versions(api: str) -> list[Environment]:
    """A target for each version, the oldest first."""
    return [env for env in environments() if env.name == "{}{}.{}".format(api, *env.api_version)]


def _extensions_first(demand: tuple[tuple[str, ...], str]) -> tuple[bool, int]:
    """They decide which of several provides a feature. Then come the demands with least choice."""
    return not is_extension(demand[0][-1]), len(demand[0])


def choose(target: Environment, demands: Demands) -> dict[str, str] | None:
    """Names that meet all demands on a version, each with its reason; None if there are none."""
    tables, given = catalog(target.api), names_of(target)
    if target.api == "vulkan":
        # An application enables even the features that every device has.
        given = set(filter(is_version, given))
    elif target.api_version == (3, 0):
        given = {name for name in given if not name.startswith("SPIR-V")}
    is_old_opencl = target.api == "opencl" and target.api_version < (3, 0)
    chosen = (
        {"cl_khr_il_program": "SPIR-V"} if is_old_opencl and target.api_version < (2, 1) else {}
    )
    given.update(chosen)

    def additions(name: str) -> set[str] | None:
        # Before OpenCL 3.0, the version decides most features.
        is_fixed = is_old_opencl and name in tables.features and name not in ALWAYS_OPTIONAL
        return None if is_fixed and name not in given else tables.additions(name, given)

    for names, reason in sorted(demands.items(), key=_extensions_first):
        ways = [way for way in map(additions, names) if way is not None]
        if not ways:
            return None
        # Of equally cheap ways the first is taken, which is the most widely supported.
        cheapest = min(ways, key=lambda way: (bool(way), any(map(is_extension, way))))
        chosen |= dict.fromkeys(cheapest, reason)
        given |= cheapest
    return chosen
