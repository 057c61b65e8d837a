"""What a shader sees of each `VkFormat`."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spvcheck._base.suggest import unknown


class Format(NamedTuple):
    name: str
    #: The kinds of number: two for depth and stencil.
    numbers: list[str]
    components: int
    #: The bits of its widest component.
    width: int


@cache
def _formats() -> dict[str, Format]:
    """By name without the prefix, by alias, and by value in decimal."""
    tables = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    named = {name: Format(name, *facts) for name, facts in tables["formats"].items()}
    return named | {other: named[name] for other, name in tables["other_names"].items()}


def format_named(given: object) -> Format:
    """From its name, in either case and with or without `VK_FORMAT_`, or from its value."""
    if isinstance(given, bool) or not isinstance(given, str | int):
        raise TypeError(f"a format is a name or a number, not a {type(given).__name__}")
    key = given.upper().removeprefix("VK_FORMAT_") if isinstance(given, str) else str(int(given))
    if found := _formats().get(key):
        return found
    names = [name for name in _formats() if not name.isdecimal()]
    # Direct3D's FLOAT is as near to UFLOAT as to SFLOAT, and means the second.
    if (meant := key.replace("_FLOAT", "_SFLOAT")) in names:
        names = [meant]
    message = unknown("format", key, names)
    raise ValueError(
        message + "; name a VkFormat, such as 'R32G32B32_SFLOAT'" * ("?" not in message)
    )
