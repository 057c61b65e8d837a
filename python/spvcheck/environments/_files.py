"""Reads the file that describes a device."""

from __future__ import annotations

import os
from collections.abc import Callable

from spvcheck.environments._clinfo import clinfo_readers
from spvcheck.environments._description import Description
from spvcheck.environments._fields import Field, read_json
from spvcheck.environments._profile_files import profile_readers
from spvcheck.environments._vulkan_reports import report_readers


def read_device(path: str | os.PathLike[str], select: str | int | None) -> Description:
    if isinstance(select, bool) or not isinstance(select, str | int | None):
        raise TypeError(f"select must be a name or a number, not {type(select).__name__}")
    listing, noun, readers = _open(path)
    return listing.choose(noun, readers, select)()


def read_devices(path: str | os.PathLike[str], select: str | int | None) -> list[Description]:
    listing, noun, readers = _open(path)
    if select is None or len(readers) == 1:
        return [read() for read in readers.values()]
    return [listing.choose(noun, readers, select)()]


def _open(path: str | os.PathLike[str]) -> tuple[Field, str, dict[str, Callable[[], Description]]]:
    """The field that lists a file's devices, what it calls one, and what reads each."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a str or a path, not {type(path).__name__}")
    root = read_json(path)
    keys = root.members().keys()
    # VulkanCapsViewer's reports have "profiles" too, and vkjson's have "devices" like clinfo's.
    if keys >= {"properties", "features"}:
        listing, noun, readers = root, "device", report_readers([root])
    elif keys >= {"devices", "layers"}:
        listing = root.get("devices")
        noun, readers = "device", report_readers(listing.items())
    elif keys & {"profiles", "capabilities"}:
        listing, noun, readers = root.get("profiles"), "profile", profile_readers(root)
    elif keys & {"devices", "platforms"}:
        listing, noun, readers = root.get("devices"), "device", clinfo_readers(root)
    else:
        root.fail(
            'has neither "profiles", like a Vulkan profile or the output of `vulkaninfo --json`,'
            ' nor "devices", like the output of vkjson or `clinfo --json`,'
            ' nor "properties" and "features", like a report of VulkanCapsViewer'
        )
    if not readers:
        listing.fail(f"holds no {noun}")
    return listing, noun, readers
