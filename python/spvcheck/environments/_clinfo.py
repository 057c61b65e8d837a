"""Reads what `clinfo --json` writes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from spvcheck._base.printable import printable
from spvcheck.environments._apis import catalog
from spvcheck.environments._description import Description
from spvcheck.environments._extending import names_of, with_names
from spvcheck.environments._fields import Field, brief
from spvcheck.environments._opencl import ATOMIC_BITS, MACRO_PREFIX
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
    "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": dict(enumerate(f"atomic_{b}" for b in ATOMIC_BITS)),
    "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES": dict(enumerate(f"fence_{b}" for b in ATOMIC_BITS)),
    **{
        f"CL_DEVICE_{precision}_FP_ATOMIC_CAPABILITIES_EXT": {
            first + bit: f"ext_fp{width}_{memory}_atomic_{operation}"
            for first, memory in ((0, "global"), (16, "local"))
            for bit, operation in enumerate(("load_store", "add", "min_max"))
        }
        for precision, width in (("HALF", 16), ("SINGLE", 32), ("DOUBLE", 64))
    },
}


def clinfo_readers(root: Field) -> Iterator[tuple[str, Callable[[], Description]]]:
    """For each device of each platform, its name and what reads it."""
    for platform in root.get("devices").items():
        for device in platform.get("online", []).items():
            if isinstance(device.value, str):
                device.fail("is only a name; run `clinfo --json` without --list")
            yield device.get("CL_DEVICE_NAME").text(), partial(_read_device, device)


def _query(device: Field, name: str, default: object) -> Field:
    """A query's value, or `default` where it failed, which clinfo notes in angle brackets."""
    found = device.get(name, default)
    has_failed = isinstance(found.value, str) and re.fullmatch(r"(?s)<.* : .*>", found.value)
    return Field(default, found.file, found.path) if has_failed else found


def _number(device: Field, name: str) -> int:
    """A number, a truth value, or the bits of a mask."""
    found = _query(device, name, 0)
    found = found.get("raw", 0) if isinstance(found.value, dict) else found
    return int(found.value) if isinstance(found.value, bool) else found.number()


def _named_target(device: Field) -> Description:
    """The newest one that is not newer than the device, and 1.2 at least."""
    version = max(device.get("CL_DEVICE_VERSION").version("OpenCL "), (1, 2))
    is_embedded = device.get("CL_DEVICE_PROFILE", "").text() == "EMBEDDED_PROFILE"
    known = (target.api_version for target in TARGETS.values() if target.api == "opencl")
    major, minor = max(each for each in known if each <= version)
    return TARGETS[f"opencl{major}.{minor}{'embedded' if is_embedded else ''}"]


def _features(device: Field) -> set[str]:
    """A device before 3.0 has no list of macros, and a later one need not have a compiler."""
    macros = _query(device, "CL_DEVICE_OPENCL_C_FEATURES", {}).members()
    features = {macro.removeprefix(MACRO_PREFIX) for macro in macros}
    features.update(feature for query, feature in _QUERIES.items() if _number(device, query))
    for query, bits in _MASKS.items():
        features.update(name for bit, name in bits.items() if _number(device, query) >> bit & 1)
    return features.intersection(catalog("opencl").features)


def _subgroup_limits(device: Field) -> dict[str, int]:
    sizes = [
        size.number() for size in _query(device, "CL_DEVICE_SUB_GROUP_SIZES_INTEL", []).items()
    ]
    widths = (_number(device, f"CL_DEVICE_{it}") for it in ("WARP_SIZE_NV", "WAVEFRONT_WIDTH_AMD"))
    sizes = sizes or [*filter(None, widths)]
    return {"minSubgroupSize": min(sizes), "maxSubgroupSize": max(sizes)} if sizes else {}


def _read_device(device: Field) -> Description:
    target, tables = _named_target(device), catalog("opencl")
    names = {name for name in names_of(target) if not name.startswith("SPIR-V")}
    names.update(_query(device, "CL_DEVICE_EXTENSIONS", "").text().split(), _features(device))
    if "images" not in names:
        names.discard("read_write_images")
    if "3d_image_writes" in names:
        names.add("cl_khr_3d_image_writes")
    languages = _query(device, "CL_DEVICE_IL_VERSION", "").text()
    names |= tables.with_implied(re.findall(r"SPIR-V_1\.[0-6]\b", languages))
    limits = _subgroup_limits(device)
    for name, count in tables.limits.items():
        if (found := _query(device, name, "")).value != "":
            limits |= found.limit(name, count)
    name = device.get("CL_DEVICE_NAME").text()
    return with_names(
        target,
        names,
        name=printable(name),
        title=brief(name),
        capabilities=OPENCL_BASICS,
        limits=frozenset(limits.items()),
        _is_given=True,
    )
