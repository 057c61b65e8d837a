"""Turns the errors of many modules on one device into what the device lacks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from spvcheck import _native
from spvcheck._devices.compatibility import DeviceFit, Kind, Shortfall
from spvcheck._devices.listing import api_of
from spvcheck._devices.switches import needed_switches, with_every_switch
from spvcheck._diagnostics.assumed import AssumedConstant
from spvcheck._diagnostics.report import Report
from spvcheck._settings.compiled import CompiledSettings
from spvcheck.environments import Environment
from spvcheck.environments._apis import APIS, catalog
from spvcheck.environments._catalog import merge_limits

# Many errors of one cause must not hide the next.
_MOST_ERRORS = 10_000

#: A shortfall's kind and names, and the value that a limit must allow.
_Cause = tuple[Kind, tuple[str, ...], int | None]


class Tally:
    """Takes the reports for one device, and keeps only what its summary needs."""

    def __init__(self, device: Environment) -> None:
        self.device = device
        self._fitting: list[str] = []
        self._failing: list[str] = []
        self._modules: dict[tuple[Kind, tuple[str, ...]], list[str]] = defaultdict(list)
        self._needed: dict[str, int] = {}
        self._assumed: dict[str, tuple[AssumedConstant, ...]] = {}

    def add(self, name: str, report: Report) -> None:
        (self._fitting if report.valid else self._failing).append(name)
        if assumed := report.assumed_constants:
            self._assumed[name] = assumed
        causes = [] if report.valid else list(_causes(report))
        for key in dict.fromkeys((kind, names) for kind, names, _ in causes):
            self._modules[key].append(name)
        for _, names, value in causes:
            merge_limits(self._needed, {} if value is None else {names[0]: value})

    def result(self) -> DeviceFit:
        limits = dict(self.device.limits)
        shortfalls = [
            Shortfall(kind, names, self._needed.get(names[0]), limits.get(names[0]), (*modules,))
            for (kind, names), modules in self._modules.items()
        ]
        shortfalls.sort(key=lambda shortfall: (-len(shortfall.modules), shortfall.names))
        name, title = self.device.name, self.device.title
        fitting, failing = (*self._fitting,), (*self._failing,)
        return DeviceFit(name, title, fitting, failing, (*shortfalls,), dict(self._assumed))


def _causes(report: Report) -> Iterator[_Cause]:
    module = report._found.module if report._found else b""
    settings, preamble = report._validator, _native.preamble(module)
    if preamble is None or settings is None:
        yield from (("rule", (error.rule,), None) for error in report.errors)
    elif (api := api_of(preamble)) != settings.env.api:
        yield "version", (APIS[api],), None
    else:
        device, version = settings.env, preamble["version"]
        if device.spirv_version < version and version in catalog(api).spirv_enablers:
            yield "version", ("SPIR-V {}.{}".format(*version),), None
            device = device._replace(spirv_version=version)
        yield from _unmet(module, settings._with(env=device, max_errors=_MOST_ERRORS))


def _unmet(module: bytes, settings: CompiledSettings) -> Iterator[_Cause]:
    """Each demand that the device does not meet, and each rule that fails whatever its features."""
    device = settings.env
    demands = settings._checker.demands(module)
    for demand in demands:
        value = demand["value"]
        yield "feature" if value is None else "limit", tuple(demand["names"]), value

    def errors(target: Environment) -> list[tuple[str, int | None]]:
        found = settings._with(env=target)._checker.check(module)
        return found.error_keys() if found else []

    # Each unmet demand is one error, so most often there is no other.
    if len(errors(device)) == len(demands):
        return
    remaining = set(errors(with_every_switch(device)))
    for switch in needed_switches(device, lambda target: remaining.issuperset(errors(target))):
        yield "feature", tuple(catalog(device.api).switch_enablers[switch]), None
    for rule in {rule for rule, _ in remaining}.difference(demand["rule"] for demand in demands):
        yield "rule", (rule,), None
