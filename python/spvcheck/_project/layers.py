"""Layers of settings, from the configuration up to the flags, and the validator that they give."""

from __future__ import annotations

from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._settings.auto import AUTO
from spvcheck._settings.options import overlaid, severities

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: The settings that describe a device.
DEVICE_KEYS = ("device", "select", "extension", "feature")
#: The keyword for each setting whose flag has another name.
SYNONYMS = {"target_env": "env", "spec": "specialize"}
_ADDING = ("extension", "feature")


def merged(*layers: dict[str, Any]) -> dict[str, Any]:
    """A later layer wins. Its lists and values add to earlier ones; its target replaces one."""
    settings: dict[str, Any] = {}
    for layer in layers:
        settings = kept_under(layer, settings)
        both = settings.keys() & layer.keys()
        added: dict[str, Any] = {k: [*settings[k], *layer[k]] for k in _ADDING if k in both}
        if "specialize" in both:
            added["specialize"] = overlaid(*(it["specialize"].items() for it in (settings, layer)))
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
