"""Reads the reports of Android's vkjson and of VulkanCapsViewer.

They describe a device alike, but for the structs of extensions: vkjson keeps them under each
extension's name, and VulkanCapsViewer lists their members under "extended".
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from spvcheck._base.printable import printable
from spvcheck.environments._description import Description
from spvcheck.environments._fields import Field, brief
from spvcheck.environments._profile import Profile, Support, device_with
from spvcheck.environments._vulkan_structs import (
    NV_STRUCTS,
    SUBGROUP_STRUCT,
    read_features,
    read_properties,
)

#: Early reports of VulkanCapsViewer hold another struct's number for it. No rule reads it.
_MISREPORTED = "perViewPositionAllComponents"


def report_readers(devices: list[Field]) -> Iterator[tuple[str, Callable[[], Description]]]:
    """For each device, its name and what reads it."""
    for device in devices:
        if not device.members():
            device.fail("is empty, as vkjson leaves a device whose Vulkan is newer than it knows")
        name = device.get("properties").get("deviceName").text()
        yield name, partial(_read_device, device, name)


def _read_device(device: Field, name: str) -> Description:
    packed = _normalized(device.get("properties").get("apiVersion"))
    if packed.number() >> 22 != 1:
        packed.fail("must be a version of Vulkan 1")
    version = (1, packed.number() >> 12 & 0x3FF)
    support = Support({ext.get("extensionName").text() for ext in device.get("extensions").items()})
    _read_structs(support, device)
    for key, holder in device.members().items():
        if re.fullmatch(r"core1\d|VK_\w+", key):
            _read_structs(support, holder, NV_STRUCTS.get(key, ""))
    _read_extended(support, device.get("extended", {}))
    return device_with(Profile(printable(name), brief(name) or "the device", version, support, []))


def _read_structs(support: Support, holder: Field, struct_name: str = "") -> None:
    """Their keys are such as "features", "multiviewProperties" and "meshShaderFeaturesEXT"."""
    for key, struct in holder.members().items():
        if re.search(r"[fF]eatures[A-Z]{0,8}$", key):
            read_features(support, _members(struct))
        # Those of external fences and semaphores are lists.
        elif re.search(r"[pP]roperties[A-Z]{0,8}$", key) and not key.startswith("external"):
            name = SUBGROUP_STRUCT if key == "subgroupProperties" else struct_name
            read_properties(support, _members(struct) | _members(struct.get("limits", {})), name)
            subgroups = struct.get("subgroupProperties", {})
            read_properties(support, _members(subgroups), SUBGROUP_STRUCT)


def _read_extended(support: Support, extended: Field) -> None:
    for entry in extended.get("devicefeatures2", []).items():
        read_features(support, {entry.get("name").text(): entry.get("supported")})
    for entry in extended.get("deviceproperties2", []).items():
        name, value = entry.get("name").text(), _normalized(entry.get("value"))
        # Older versions write an array as an empty string.
        if value.value != "" and name != _MISREPORTED:
            read_properties(
                support, {name: value}, NV_STRUCTS.get(entry.get("extension").text(), "")
            )


def _members(struct: Field) -> dict[str, Field]:
    return {name: _normalized(member) for name, member in struct.members().items()}


def _normalized(field: Field) -> Field:
    """With the values that JSON has for what these tools write otherwise."""
    value = field.value
    if isinstance(value, list):
        return replace(field, value=[*map(_scalar, value)])
    if isinstance(value, dict):
        return replace(field, value={key: _scalar(item) for key, item in value.items()})
    return replace(field, value=_scalar(value))


def _scalar(value: object) -> object:
    """vkjson writes integers as doubles or in hexadecimal, and VulkanCapsViewer much as text."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"0x[0-9a-fA-F]{1,16}|-?[0-9]{1,20}", value):
        return int(value, 16 if value.startswith("0x") else 10)
    return value == "true" if value in ("true", "false") else value
