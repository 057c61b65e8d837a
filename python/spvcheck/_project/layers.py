"""Layers of settings, from the configuration up to the flags, and the validator that they give."""

from __future__ import annotations

from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._settings.auto import AUTO
from spvcheck._settings.options import severities

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: The settings that describe a device.
DEVICE_KEYS = ("device", "select", "extension", "feature")
_ADDING = ("extension", "feature")


def merged(*layers: dict[str, Any]) -> dict[str, Any]:
    """A later layer wins. Its lists add to earlier ones, and its target replaces a whole target."""
    settings: dict[str, Any] = {}
    for layer in layers:
        settings = kept_under(layer, settings)
        added = {k: [*settings[k], *layer[k]] for k in _ADDING if k in settings and k in layer}
        settings |= layer | added
    return settings | severities(*layers)


def kept_under(layer: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    """The settings, without their whole target if the layer names another."""
    if "env" not in layer and "device" not in layer:
        return settings
    return {key: value for key, value in settings.items() if key not in ("env", *DEVICE_KEYS)}


def validator_of(settings: dict[str, Any]) -> Validator:
    options = dict(settings)
    if any(key in options for key in DEVICE_KEYS):
        if options.get("env") in (AUTO, AUTO.name) and "device" not in options:
            raise ValueError("extensions and features extend a named target, which auto is not")
        from spvcheck._project.target import shaped_target

        options["env"] = shaped_target(options)
    return cached_validator(options.pop("env", DEFAULT_ENV), options)
