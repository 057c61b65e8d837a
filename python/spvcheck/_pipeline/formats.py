"""What a shader sees of a `VkFormat`, read from the format's name."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

_NUMBERS = {
    **dict.fromkeys(("UNORM", "SNORM", "USCALED", "SSCALED", "UFLOAT", "SFLOAT", "SRGB"), "float"),
    "UINT": "uint",
    "SINT": "int",
}
# A format's name spells out its components: each aspect has channels with widths, then a number.
_ASPECT = rf"(?:X8_)?((?:[RGBADSXE](?:[124-689]|1[0-26]|24|32|64)){{1,8}})_({'|'.join(_NUMBERS)})"
_FORMAT = re.compile(rf"{_ASPECT}(?:_{_ASPECT})?(?:_[234]?PACK(?:8|16|32))?(?:_KHR|_EXT|_ARM)?")


class Format(NamedTuple):
    name: str
    #: The kind of number in each aspect.
    numbers: tuple[str, ...]
    components: int
    #: Of the widest component.
    width: int


@lru_cache(maxsize=256)
def parse_format(text: str) -> Format | None:
    name = text.upper().removeprefix("VK_FORMAT_")
    if not (found := _FORMAT.fullmatch(name)):
        return None
    widths = [int(width) for width in re.findall(r"[RGBADS](\d+)", found[1])]
    numbers = tuple(_NUMBERS[number] for number in found.group(2, 4) if number)
    return Format(name, numbers, len(widths), max(widths)) if widths else None


def format_named(text: object) -> Format:
    if not isinstance(text, str):
        raise TypeError(f"a format is named by a str, not by {type(text).__name__}")
    if parsed := parse_format(text):
        return parsed
    channels = text.upper().removeprefix("VK_FORMAT_").partition("_")[0]
    near = [name for number in _NUMBERS if parse_format(name := f"{channels}_{number}")]
    if not near:
        raise ValueError(f"unknown format {text!r}; name a VkFormat, such as 'R32G32B32_SFLOAT'")
    from difflib import get_close_matches

    # A plain FLOAT is as near to UFLOAT as to SFLOAT, and means the second.
    meant = text.upper().replace("_FLOAT", "_SFLOAT")
    [nearest] = get_close_matches(meant, near, n=1, cutoff=0)
    raise ValueError(f"unknown format {text!r}; did you mean {nearest!r}?")
