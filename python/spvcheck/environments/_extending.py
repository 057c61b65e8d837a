"""Targets that are described in full: by a user's additions, or by a device's file."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from spvcheck import _native
from spvcheck._base.suggest import unknown
from spvcheck._base.values import as_names, one_of, whole_number
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import LIMIT_RANGE, Catalog, flattened, is_extension, is_version
from spvcheck.environments._description import COMPLETE, Description
from spvcheck.environments._opencl import MACRO_PREFIX, float_atomics
from spvcheck.environments._vulkan import versions_up_to

Target = TypeVar("Target", bound=Description)


def names_of(env: Description) -> set[str]:
    """The versions, extensions and features that a target is sure to have."""
    names = {*env.extensions, *env.features}
    if env.api == "vulkan" and env._knowledge != COMPLETE:
        names = catalog("vulkan").with_implied(versions_up_to(env.api_version))
        if env.spirv_version == (1, 4):
            names |= {"VK_KHR_spirv_1_4", "VK_KHR_shader_float_controls"}
    return names


def with_names(env: Target, names: Collection[str], **changes: Any) -> Target:
    """`env` as a device with exactly these versions, extensions and features."""
    present, tables = set(names), catalog(env.api)
    versions = [v for v, any_of in tables.spirv_enablers.items() if present.intersection(any_of)]
    switches = {s for s, any_of in tables.switch_enablers.items() if present.intersection(any_of)}
    if env.api == "vulkan":
        # The device rules ask for maintenance4 themselves, with the VUID.
        switches.add("allow_localsizeid")
    return env._replace(
        spirv_version=max(versions, default=(1, 0)),
        unlocked_capabilities=frozenset(),
        switches=frozenset(switches),
        extensions=frozenset(filter(is_extension, present)),
        features=frozenset(name for name in present if not is_extension(name)),
        _knowledge=COMPLETE,
        **changes,
    )


def extended(
    env: Target,
    extensions: Iterable[str],
    capabilities: Iterable[str],
    features: Iterable[str],
    limits: Mapping[str, int | Sequence[int]] | None,
) -> Target:
    if env.api not in ("vulkan", "opencl"):
        raise ValueError(f"{env.name} has no devices; extend a Vulkan or an OpenCL target")
    tables = catalog(env.api)
    values = dict(_native.capabilities())
    granted = [one_of("capability", it, values) for it in _strings("capabilities", capabilities)]
    known = {*tables.extensions, *tables.extension_enablers, *_native.extensions()}
    wanted = [_extension(tables, known, env, name) for name in _strings("extensions", extensions)]
    wanted += [_feature(tables, env, name) for name in _strings("features", features)]
    for name, optional in tables.default_features.items():
        wanted += optional if name in wanted and set(optional).isdisjoint(wanted) else []
    present = names_of(env)
    for name in wanted:
        additions = tables.additions(name, present)
        if additions is None:
            raise ValueError(f"{name} needs a newer version than {env.title}")
        present |= tables.with_implied(additions, present)
    for name in (name for capability in granted for name in _brought_by(tables, env, capability)):
        present |= tables.with_implied(tables.additions(name, present) or (), present)
    # A named Vulkan target's capabilities are those that some device has, not every one.
    if env.api == "opencl" or env._knowledge == COMPLETE:
        granted += [*(env.capabilities or ()), *(name for name, _ in env.unlocked_capabilities)]
    return with_names(
        env,
        present,
        name=env.name.removesuffix("+") + "+",
        title=env.title.removesuffix(" as extended") + " as extended",
        capabilities=frozenset(granted),
        limits=frozenset((dict(env.limits) | _limits(tables, limits or {})).items()),
    )


def _brought_by(tables: Catalog, env: Description, capability: str) -> list[str]:
    """The features that make a capability usable, as rules ask for those too."""
    values = dict(_native.capabilities())
    enablers = [
        enabler
        for name, any_of in tables.capability_enablers.items()
        if values.get(name) == values[capability]
        for enabler in any_of
        if not is_version(enabler)
    ]
    if env.api == "opencl" and set(enablers).isdisjoint(float_atomics()):
        return enablers[:1]
    return [enabler for enabler in enablers if not is_extension(enabler)]


def _strings(argument: str, names: Iterable[str]) -> tuple[str, ...]:
    listed = as_names(names)
    for name in listed:
        if not isinstance(name, str):
            raise TypeError(f"{argument} must hold names, not {type(name).__name__}")
    return listed


def _extension(tables: Catalog, known: set[str], env: Description, name: str) -> str:
    # Vendors' OpenCL extensions are in no one registry.
    is_of_a_vendor = (
        env.api == "opencl" and name.startswith("cl_") and not name.startswith("cl_khr_")
    )
    if name in known or is_of_a_vendor:
        return name
    if name in tables.features:
        raise ValueError(f"{name} is a feature, not an extension")
    raise ValueError(unknown("extension", name, known))


def _feature(tables: Catalog, env: Description, name: str) -> str:
    short = name.removeprefix(MACRO_PREFIX) if env.api == "opencl" else name
    if short in tables.features:
        return short
    if name in tables.extensions:
        raise ValueError(f"{name} is an extension, not a feature")
    raise ValueError(unknown("feature", short, tables.features))


def _limits(tables: Catalog, given: Mapping[str, int | Sequence[int]]) -> dict[str, int]:
    if not isinstance(given, Mapping):
        raise TypeError(f"limits must map names to numbers, and cannot be {type(given).__name__}")
    counts = dict(tables.limits)
    for name, count in tables.limits.items():
        counts |= dict.fromkeys(flattened(name, [0] * count), 1)
    limits: dict[str, int] = {}
    for name, value in given.items():
        if name not in counts:
            raise ValueError(unknown("limit", str(name), counts))
        values = list(value) if isinstance(value, list | tuple) else [value]
        if len(values) != counts[name]:
            raise ValueError(f"{name} has {counts[name]} value(s), not {len(values)}")
        limits |= flattened(name, [whole_number(name, part, *LIMIT_RANGE) for part in values])
    return limits
