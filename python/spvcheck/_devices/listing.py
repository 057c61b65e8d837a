"""Works out a module's requirements, from the demands that the device rules state."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from spvcheck import _native
from spvcheck._devices.requirements import Requirements
from spvcheck._devices.switches import needed_switches, with_every_switch
from spvcheck._settings.compiled import CompiledSettings
from spvcheck.environments import Environment, environments
from spvcheck.environments._apis import APIS, catalog
from spvcheck.environments._catalog import is_extension, is_version, more_generous
from spvcheck.environments._description import WANTED
from spvcheck.environments._opencl import ALWAYS_OPTIONAL
from spvcheck.environments._shaping import names_of, with_names
from spvcheck.environments._targets import OPENCL_BASICS

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer

#: Names of which one will do, and what in the module asks for it.
_Demand = tuple[Sequence[str], str]


@cache
def _targets(api: str) -> list[Environment]:
    """One for each version, the oldest first."""
    return [env for env in environments() if env.name == "{}{}.{}".format(api, *env.api_version)]


@cache
def _lister(api: str) -> Environment:
    return replace(
        _targets(api)[-1],
        title=APIS[api],
        spirv_version=(1, 6),
        capabilities=OPENCL_BASICS if api == "opencl" else frozenset(),
        switches=frozenset({"allow_localsizeid"}),
        extensions=frozenset(),
        features=frozenset(),
        _knowledge=WANTED,
    )


def any_device(api: str) -> Environment:
    """A target that takes all that any device does, and lists what a module asks for."""
    return with_every_switch(_lister(api))


def api_of(outline: _native._Outline | None) -> str:
    return "opencl" if outline and outline["is_kernel"] else "vulkan"


def list_requirements(
    data: Buffer, spirv_version: tuple[int, int], settings: CompiledSettings
) -> Requirements:
    """For a module that is valid under `settings`, whose target is `any_device`."""
    api = settings.env.api
    tables = catalog(api)

    def takes(target: Environment) -> bool:
        found = settings._with(env=target)._checker.check(data)
        return found is None or found.valid

    demands: list[_Demand] = [
        (tables.spirv_enablers[spirv_version], "SPIR-V {}.{}".format(*spirv_version))
    ]
    limits: dict[str, int] = {}
    reasons: dict[str, str] = {}
    for demand in settings._checker.demands(data):
        name, value = demand["names"][0], demand["value"]
        if value is None:
            demands.append((demand["names"], demand["reason"]))
        elif more_generous(name, value, limits.get(name, value)) == value:
            limits[name], reasons[name] = value, demand["reason"]
    for switch in needed_switches(_lister(api), takes):
        demands.append((tables.switch_enablers[switch], f"valid only with {switch}"))

    target, chosen = _lowest_target(api, demands, takes)
    others = chosen.keys() - filter(is_extension, chosen)
    return Requirements(
        env=target.name,
        api=api,
        api_version=target.api_version,
        spirv_version=spirv_version,
        extensions=tuple(sorted(chosen.keys() - others)),
        features=tuple(sorted(others.intersection(tables.features))),
        capabilities=tuple(sorted(others.difference(tables.features))),
        limits=dict(sorted(limits.items())),
        reasons=dict(sorted((reasons | chosen).items())),
    )


def _lowest_target(
    api: str, demands: list[_Demand], takes: Callable[[Environment], bool]
) -> tuple[Environment, dict[str, str]]:
    *older, newest = _targets(api)
    for target in older:
        chosen = _choose(target, demands)
        # Some rules depend on the version itself, and state no demand.
        if chosen is not None and takes(_rules_of(target, chosen)):
            return target, chosen
    return newest, _choose(newest, demands) or {}


def _rules_of(target: Environment, chosen: Iterable[str]) -> Environment:
    device = with_names(target, {*names_of(target), *chosen})
    return replace(device, capabilities=None, _knowledge=WANTED)


def _choose(target: Environment, demands: list[_Demand]) -> dict[str, str] | None:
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
        is_settled = is_old_opencl and name in tables.features and name not in ALWAYS_OPTIONAL
        return None if is_settled and name not in given else tables.additions(name, given)

    # Extensions go first, as they settle which of several provides a feature.
    for names, reason in sorted(demands, key=lambda d: (not is_extension(d[0][-1]), len(d[0]))):
        ways = [way for way in map(additions, names) if way is not None]
        if not ways:
            return None
        # Of equally cheap ways the first is taken, which is the most widely supported.
        cheapest = min(ways, key=lambda way: (bool(way), any(map(is_extension, way))))
        chosen |= dict.fromkeys(cheapest, reason)
        given |= cheapest
    return chosen
