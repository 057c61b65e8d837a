"""What a module needs of a device."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from spvcheck._api.validator import cached_validator
from spvcheck._base.printable import printable
from spvcheck.environments import Environment, environments
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import is_extension, is_version, more_generous
from spvcheck.environments._description import WANTED
from spvcheck.environments._opencl import ALWAYS_OPTIONAL
from spvcheck.environments._shaping import names_of, with_names
from spvcheck.environments._targets import OPENCL_BASICS

if TYPE_CHECKING:
    from typing_extensions import Buffer

#: Names of which one will do, and what in the module asks for it.
_Demand = tuple[list[str], str]

APIS = {"vulkan": "Vulkan", "opencl": "OpenCL"}
#: A module can name an extension of any length, which must not widen every row.
WIDEST_COLUMN = 60


@dataclass(frozen=True)
class Requirements:
    """The least that a device must offer to take a module. `print` shows it as a table."""

    #: The oldest named target that can take the module, such as "vulkan1.1".
    env: str
    #: "vulkan" or "opencl".
    api: str
    api_version: tuple[int, int]
    #: The module's own.
    spirv_version: tuple[int, int]
    #: The API's extensions, and any SPIR-V extension that none of them is known to enable.
    extensions: tuple[str, ...]
    #: Features and properties, by the names that `Environment.extend` takes.
    features: tuple[str, ...]
    #: Capabilities that no version, extension or feature of the API enables.
    capabilities: tuple[str, ...]
    #: The value that each limit must allow.
    limits: dict[str, int]
    #: For each name above, what in the module asks for it.
    reasons: dict[str, str]

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}

    def __str__(self) -> str:
        api = APIS[self.api]
        sections = {
            "extensions": {name: name for name in self.extensions},
            "features": {name: name for name in self.features},
            f"capabilities that {api} does not define": {name: name for name in self.capabilities},
            "limits": {name: f"{name} {value}" for name, value in self.limits.items()},
        }
        width = max((len(text) for rows in sections.values() for text in rows.values()), default=0)
        width = min(width, WIDEST_COLUMN)
        lines = ["{} {}.{}, SPIR-V {}.{}".format(api, *self.api_version, *self.spirv_version)]
        for heading, rows in sections.items():
            lines += [f"{heading}:"] if rows else []
            lines += [f"  {text:{width}}  {self.reasons[name]}" for name, text in rows.items()]
        return "\n".join(map(printable, lines))


def requirements(
    data: Buffer, api: str | None = None, *, specialize: Mapping[int, float] | None = None
) -> Requirements:
    """The lowest version, and the extensions, features and limits, that a binary module needs.

    Args:
        data: Any buffer.
        api: "vulkan" or "opencl". By default, OpenCL for a kernel and Vulkan for the rest.
        specialize: Values of specialization constants by SpecId, as for `validate`.

    Raises:
        InvalidModuleError: If no device of that API can take the module.
    """
    return requirements_and_switches(data, api, checked_options(api, specialize))[0]


def checked_options(api: str | None, specialize: Mapping[int, float] | None) -> dict[str, Any]:
    if api is not None and api not in APIS:
        raise ValueError(f"api must be 'vulkan' or 'opencl', not {api!r}")
    return {} if specialize is None else {"specialize": specialize}


def requirements_and_switches(
    data: Buffer, api: str | None, options: dict[str, Any]
) -> tuple[Requirements, set[str]]:
    """With the switches that the module is not valid without, which `features` has by name."""
    api = api or _natural_api(data)
    switches = set(catalog(api).switch_enablers)
    lister = cached_validator(_lister(api, switches), options)
    lister.validate(data).raise_if_invalid()

    spirv_version = _spirv_version(data)
    demands = [
        (list(catalog(api).spirv_enablers[spirv_version]), "SPIR-V {}.{}".format(*spirv_version))
    ]
    limits: dict[str, int] = {}
    reasons: dict[str, str] = {}
    for names, value, reason in lister._checker.demands(data):
        if value is None:
            demands.append((names, reason))
        elif (name := names[0]) not in limits or more_generous(name, value, limits[name]) == value:
            limits[name], reasons[name] = value, reason
    for switch, enablers in catalog(api).switch_enablers.items():
        if cached_validator(_lister(api, switches - {switch}), options).validate(data):
            switches.remove(switch)
        else:
            demands.append((list(enablers), f"valid only with {switch}"))

    target, chosen = _lowest_target(api, demands, data, options)
    known = catalog(api).features
    found = Requirements(
        env=target.name,
        api=api,
        api_version=target.api_version,
        spirv_version=spirv_version,
        extensions=tuple(sorted(filter(is_extension, chosen))),
        features=tuple(sorted(name for name in chosen if name in known)),
        capabilities=tuple(sorted(n for n in chosen if n not in known and not is_extension(n))),
        limits=dict(sorted(limits.items())),
        reasons=dict(sorted((reasons | chosen).items())),
    )
    return found, switches


@cache
def _targets(api: str) -> list[Environment]:
    """One for each version, the oldest first."""
    return [env for env in environments() if env.name == "{}{}.{}".format(api, *env.api_version)]


def _lister(api: str, switches: Iterable[str]) -> Environment:
    """A target that takes all that any device does, and lists what a module asks for."""
    return replace(
        _targets(api)[-1],
        title=APIS[api],
        spirv_version=(1, 6),
        capabilities=OPENCL_BASICS if api == "opencl" else frozenset(),
        switches=frozenset({*switches, "allow_localsizeid"}),
        extensions=frozenset(),
        features=frozenset(),
        _knowledge=WANTED,
    )


def _natural_api(data: Buffer) -> str:
    lister = cached_validator(_lister("vulkan", ()), {})
    # It words the error for what is not a buffer.
    lister.validate(data)
    asked = [names for names, _, _ in lister._checker.demands(data)]
    return "opencl" if ["Kernel"] in asked or ["Addresses"] in asked else "vulkan"


def _spirv_version(data: Buffer) -> tuple[int, int]:
    header = memoryview(data).tobytes()[:8]
    return (header[6], header[5]) if header[0] == 3 else (header[5], header[6])


def _lowest_target(
    api: str, demands: list[_Demand], data: Buffer, options: dict[str, Any]
) -> tuple[Environment, dict[str, str]]:
    *older, newest = _targets(api)
    for target in older:
        chosen = _choose(target, demands)
        if chosen is not None and _takes(target, chosen, data, options):
            return target, chosen
    return newest, _choose(newest, demands) or {}


def _takes(
    target: Environment, chosen: Iterable[str], data: Buffer, options: dict[str, Any]
) -> bool:
    """Some rules depend on the version itself, and state no demand."""
    device = with_names(target, {*names_of(target), *chosen})
    rules = replace(device, capabilities=None, _knowledge=WANTED)
    return cached_validator(rules, options).validate(data).valid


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
