"""Reads what `clinfo --json` writes."""

from __future__ import annotations

import re

from spvcheck import _native
from spvcheck._base.printable import printable
from spvcheck.environments._catalog import catalog
from spvcheck.environments._environment import Environment
from spvcheck.environments._fields import Field
from spvcheck.environments._opencl import ATOMIC_BITS, CLOCK_BITS
from spvcheck.environments._shaping import names_of, with_names
from spvcheck.environments._targets import OPENCL_BASICS, TARGETS

# The features that a query's value stands for, unless that is false or 0.
_QUERIES = {
    "CL_DEVICE_IMAGE_SUPPORT": "images",
    "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS": "read_write_images",
    "CL_DEVICE_DOUBLE_FP_CONFIG": "fp64",
    "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT": "generic_address_space",
    "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES": "device_enqueue",
    "CL_DEVICE_PIPE_SUPPORT": "pipes",
    "CL_DEVICE_MAX_NUM_SUB_GROUPS": "subgroups",
    "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT": "work_group_collective_functions",
}
# The features that the bits of a query's value stand for.
_MASKS = {
    "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": [f"atomic_{bit}" for bit in ATOMIC_BITS],
    "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES": [f"fence_{bit}" for bit in ATOMIC_BITS],
    "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR": CLOCK_BITS,
    "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES": [
        "integer_dot_product_input_4x8bit_packed",
        "integer_dot_product_input_4x8bit",
    ],
}


def read_clinfo(root: Field, select: str | int | None) -> Environment:
    devices: dict[str, Field] = {}
    for platform in root.get("devices").items():
        for device in platform.get("online", []).items():
            name = device.get("CL_DEVICE_NAME").text()
            devices[f"{name} #{len(devices)}" if name in devices else name] = device
    return _read_device(root.get("devices").choose("device", devices, select))


def _query(device: Field, name: str, default: object) -> Field:
    """A query's value under any of its names; `default` where clinfo notes that it failed."""
    members = device.members()
    found = members.get(name) or members.get(f"{name}_KHR") or device.get(name, default)
    has_failed = isinstance(found.value, dict) and "error" in found.value
    return Field(default, found.file, found.path) if has_failed else found


def _number(device: Field, name: str) -> int:
    found = _query(device, name, 0)
    found = found.get("raw") if isinstance(found.value, dict) else found
    return int(found.value) if isinstance(found.value, bool) else found.number()


def _words(device: Field, name: str) -> list[str]:
    found = _query(device, name, "")
    if isinstance(found.value, list):
        return [str(item.value) for item in found.items()]
    return found.text().split()


def _named_target(device: Field) -> Environment:
    """The newest one that is not newer than the device, and 1.2 at least."""
    version = max(device.get("CL_DEVICE_VERSION").version("OpenCL "), (1, 2))
    is_embedded = device.get("CL_DEVICE_PROFILE", "").text() == "EMBEDDED_PROFILE"
    return [
        target
        for target in TARGETS.values()
        if target.api == "opencl"
        and target.api_version <= version
        and target.name.endswith("embedded") == is_embedded
    ][-1]


def _read_device(device: Field) -> Environment:
    target, tables = _named_target(device), catalog("opencl")
    names = {name for name in names_of(target) if not name.startswith("SPIR-V")}
    names.update(device.get("CL_DEVICE_EXTENSIONS").text().split())
    names.update(_words(device, "CL_DEVICE_SPIRV_EXTENSIONS"))
    names.update(feature for query, feature in _QUERIES.items() if _number(device, query))
    for query, features in _MASKS.items():
        names.update(f for bit, f in enumerate(features) if _number(device, query) >> bit & 1)
    if "images" not in names:
        names.discard("read_write_images")
    languages = " ".join(_words(device, "CL_DEVICE_IL_VERSION"))
    names |= tables.with_implied(re.findall(r"SPIR-V_1\.[0-6]\b", languages))

    listed = set(_words(device, "CL_DEVICE_SPIRV_CAPABILITIES"))
    granted = {name for name, value in _native.capabilities() if listed & {name, str(value)}}
    limits: dict[str, int] = {}
    for name, count in tables.limits.items():
        if (found := _query(device, name, "")).value != "":
            limits |= found.limit(name, count)
    name = printable(device.get("CL_DEVICE_NAME").text())
    return with_names(
        target,
        names,
        name=name,
        title=name,
        capabilities=OPENCL_BASICS | granted,
        limits=frozenset(limits.items()),
    )
