"""The validator that a project's settings describe, with its device."""

from __future__ import annotations

from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._settings.auto import AUTO
from spvcheck._settings.options import TARGET_KEYS
from spvcheck.environments import Environment, environment
from spvcheck.environments._lookup import device as find_device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def validator_of(settings: dict[str, Any]) -> Validator:
    options = dict(settings)
    target = {key: options.pop(key) for key in TARGET_KEYS if key in options}
    env = _described_target(**target) if target.keys() - {"env"} else target.get("env", DEFAULT_ENV)
    return cached_validator(env, options)


def _described_target(
    env: str | None = None,
    device: str | None = None,
    select: str | int | None = None,
    extension: Sequence[str] = (),
    feature: Sequence[str] = (),
) -> Environment:
    if device is None and select is not None:
        raise ValueError("--select picks from the file of --device, which is not given")
    if device is not None and env is not None:
        raise ValueError("--device and --target-env each name a target; give one of them")
    if env == AUTO.name:
        raise ValueError("extensions and features extend a named target, which auto is not")
    if device is None:
        target = environment(env or DEFAULT_ENV)
    else:
        target = find_device(device, selection(select))
    return target.extend(extensions=extension, features=feature) if extension or feature else target


def selection(given: str | int | None) -> str | int | None:
    return int(given) if isinstance(given, str) and given.isdecimal() else given
