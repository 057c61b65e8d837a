"""The settings that describe a device."""

from __future__ import annotations

from typing import Any

from spvcheck._api.validator import DEFAULT_ENV
from spvcheck.environments import Environment, environment
from spvcheck.environments._lookup import device as find_device


def shaped_target(settings: dict[str, Any]) -> Environment:
    """Takes the target, and all that shapes it, out of `settings`."""
    env, device, select = (settings.pop(name, None) for name in ("env", "device", "select"))
    if device is None and select is not None:
        raise ValueError("--select picks from the file of --device, which is not given")
    if device is not None and env is not None:
        raise ValueError("--device and --target-env each name a target; give one of them")
    if device is None:
        target = environment(env or DEFAULT_ENV)
    else:
        target = find_device(device, selection(select))
    extensions, features = (_names(key, settings.pop(key, [])) for key in ("extension", "feature"))
    return (
        target.extend(extensions=extensions, features=features)
        if extensions or features
        else target
    )


def selection(given: str | int | None) -> str | int | None:
    return int(given) if isinstance(given, str) and given.isdecimal() else given


def _names(key: str, given: object) -> list[str]:
    if not isinstance(given, list) or not all(isinstance(names, str) for names in given):
        raise TypeError(f"{key} must be a list of names")
    return [name.strip() for names in given for name in names.split(",")]
