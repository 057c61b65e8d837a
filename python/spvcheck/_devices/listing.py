"""Lists what a module needs, from the demands that the device rules state."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from spvcheck import _native
from spvcheck._devices.choosing import Demands, choose, versions
from spvcheck._devices.needs import Needs
from spvcheck._devices.switches import needed_switches, with_every_switch
from spvcheck._settings.compiled import CompiledSettings
from spvcheck.environments import Environment
from spvcheck.environments._apis import APIS, catalog
from spvcheck.environments._catalog import more_generous
from spvcheck.environments._description import WANTED, Version
from spvcheck.environments._extending import names_of, with_names
from spvcheck.environments._targets import OPENCL_BASICS

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer
    from spvcheck._diagnostics.assumed import AssumedConstant


@cache
def _bare_target(api: str) -> Environment:
    """It has no feature, and notes each that a module asks for in place of refusing it."""
    return versions(api)[-1]._replace(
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
    return with_every_switch(_bare_target(api))


def api_of(preamble: _native._Preamble | None) -> str:
    return "opencl" if preamble and preamble["is_kernel"] else "vulkan"


def list_needs(
    data: Buffer,
    spirv_version: Version,
    settings: CompiledSettings,
    assumed: tuple[AssumedConstant, ...],
) -> Needs:
    """For a module that is valid under `settings`, whose target is `any_device`."""
    api = settings.env.api
    tables = catalog(api)

    def takes(target: Environment) -> bool:
        found = settings._with(env=target)._checker.check(data)
        return found is None or found.valid

    demands = {(*tables.spirv_enablers[spirv_version],): "SPIR-V {}.{}".format(*spirv_version)}
    limits: dict[str, int] = {}
    reasons: dict[str, str] = {}
    for demand in settings._checker.demands(data):
        name, value = demand["names"][0], demand["value"]
        if value is None:
            demands.setdefault((*demand["names"],), demand["reason"])
        elif more_generous(name, value, limits.get(name, value)) == value:
            limits[name], reasons[name] = value, demand["reason"]
    for switch in needed_switches(_bare_target(api), takes):
        demands[(*tables.switch_enablers[switch],)] = f"valid only with {switch}"
    return Needs(
        api, _oldest(api, demands, takes), spirv_version, demands, limits, reasons, assumed
    )


def _oldest(api: str, demands: Demands, takes: Callable[[Environment], bool]) -> Version:
    """Some rules depend on the version itself, and state no demand."""
    *older, newest = versions(api)
    for target in older:
        if (chosen := choose(target, demands)) is not None:
            device = with_names(target, {*names_of(target), *chosen})
            if takes(device._replace(capabilities=None, _knowledge=WANTED)):
                return target.api_version
    return newest.api_version
