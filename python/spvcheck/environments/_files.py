"""Reads the file that describes a device."""

from __future__ import annotations

import json
import os

from spvcheck._base.reading import read_file
from spvcheck.environments._clinfo import read_clinfo
from spvcheck.environments._environment import Environment
from spvcheck.environments._fields import Field
from spvcheck.environments._profiles import read_profile


def read_device(path: str | os.PathLike[str], select: str | int | None) -> Environment:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a str or a path, not {type(path).__name__}")
    if isinstance(select, bool) or not isinstance(select, str | int | None):
        raise TypeError(f"select must be a name or a number, not {type(select).__name__}")
    name, contents = os.fsdecode(path), read_file(path)
    try:
        root = Field(json.loads(contents), name)
    except (ValueError, RecursionError) as error:
        Field(None, name).fail(f"is not JSON: {error}")
    keys = root.members().keys()
    if keys & {"profiles", "capabilities"}:
        return read_profile(root, select)
    if keys & {"devices", "platforms"}:
        return read_clinfo(root, select)
    root.fail(
        'has neither "profiles", like a Vulkan profile or the output of `vulkaninfo --json`,'
        ' nor "devices", like the output of `clinfo --json`'
    )
