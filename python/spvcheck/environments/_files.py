"""Reads the file that describes a device."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from spvcheck.environments._clinfo import clinfo_readers
from spvcheck.environments._description import Description
from spvcheck.environments._fields import Field, read_json
from spvcheck.environments._profile_files import profile_readers
from spvcheck.environments._vulkan_reports import report_readers

#: For the name of each device in a file, what reads it.
_Readers = dict[str, Callable[[], Description]]


def read_device(path: str | os.PathLike[str], select: str | int | None) -> Description:
    if isinstance(select, bool) or not isinstance(select, str | int | None):
        raise TypeError(f"select must be a name or a number, not {type(select).__name__}")
    listing, noun, readers = _open(path)
    return _choose(listing, noun, readers, select)


def read_devices(path: str | os.PathLike[str], select: str | int | None) -> list[Description]:
    listing, noun, readers = _open(path)
    if select is None or len(readers) == 1:
        return [read() for read in readers.values()]
    return [_choose(listing, noun, readers, select)]


def _open(path: str | os.PathLike[str]) -> tuple[Field, str, _Readers]:
    """The field that lists a file's devices, what it calls one, and what reads each."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a str or a path, not {type(path).__name__}")
    root = read_json(path)
    keys = root.members().keys()
    # VulkanCapsViewer's reports have "profiles" too, and vkjson's have "devices" like clinfo's.
    if keys >= {"properties", "features"}:
        listing, noun, found = root, "device", report_readers([root])
    elif keys >= {"devices", "layers"}:
        listing = root.get("devices")
        noun, found = "device", report_readers(listing.items())
    elif keys & {"profiles", "capabilities"}:
        listing, noun, found = root.get("profiles"), "profile", profile_readers(root)
    elif keys & {"devices", "platforms"}:
        listing, noun, found = root.get("devices"), "device", clinfo_readers(root)
    else:
        root.fail(
            'has neither "profiles", like a Vulkan profile or the output of `vulkaninfo --json`,'
            ' nor "devices", like the output of vkjson or `clinfo --json`,'
            ' nor "properties" and "features", like a report of VulkanCapsViewer'
        )
    readers: _Readers = {}
    for name, read in found:
        readers[f"{name} #{len(readers)}" if name in readers else name] = read
    if not readers:
        listing.fail(f"holds no {noun}")
    return listing, noun, readers


def _choose(field: Field, noun: str, choices: _Readers, select: str | int | None) -> Description:
    """The device that `select` numbers, names, or is a part of the name of."""
    names = list(choices)
    if select is None or select in choices:
        matches = names if select is None else [str(select)]
    elif isinstance(select, int) and 0 <= select < len(names):
        matches = [names[select]]
    elif isinstance(select, int):
        # Past the end it is a number in a name, such as a year.
        matches = [name for name in names if str(select) in re.findall(r"\d+", name)]
    else:
        matches = [name for name in names if select.lower() in name.lower()]
    if len(matches) == 1:
        return choices[matches[0]]()
    listing = ", ".join(f"{index} ({name})" for index, name in enumerate(names))
    count = "several" if matches else "no"
    matching = "" if select is None else f" that match {select!r}"
    field.fail(f"holds {count} {noun}s{matching}; select one by number or name: {listing}")
