"""Checks the keywords that describe a pipeline, and puts them as the core takes them."""

from __future__ import annotations

import re

from spvcheck._pipeline.description import Layout, one_of, some_of, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    #: A format's name, the kind of number in each aspect, and its components' number and width.
    Format = tuple[str, list[str], int, int]

TOPOLOGIES = (
    *("point_list", "line_list", "line_strip", "triangle_list", "triangle_strip", "triangle_fan"),
    *("line_list_with_adjacency", "line_strip_with_adjacency"),
    *("triangle_list_with_adjacency", "triangle_strip_with_adjacency", "patch_list"),
)
FLAGS = (
    *("64_bit_indexing", "allow_motion", "alpha_to_coverage", "disallow_opacity_micromap"),
    *("fragment_region", "require_full_subgroups", "skip_aabbs", "skip_triangles"),
)
_NUMBERS = {
    **dict.fromkeys(("UNORM", "SNORM", "USCALED", "SSCALED", "UFLOAT", "SFLOAT", "SRGB"), "float"),
    "UINT": "uint",
    "SINT": "int",
}
# A format's name spells out its components: each aspect has channels with widths, then a number.
_ASPECT = rf"(?:X8_)?((?:[RGBADSXE](?:[124-689]|1[0-26]|24|32|64)){{1,8}})_({'|'.join(_NUMBERS)})"
_FORMAT = re.compile(rf"{_ASPECT}(?:_{_ASPECT})?(?:_[234]?PACK(?:8|16|32))?(?:_KHR|_EXT|_ARM)?")


def parse_format(text: str) -> Format | None:
    name = text.upper().removeprefix("VK_FORMAT_")
    if not (found := _FORMAT.fullmatch(name)):
        return None
    widths = [int(width) for width in re.findall(r"[RGBADS](\d+)", found[1])]
    numbers = [_NUMBERS[number] for number in found.group(2, 4) if number]
    return (name, numbers, len(widths), max(widths)) if widths else None


def _format(text: object) -> Format | None:
    if not isinstance(text, str | None):
        raise TypeError(f"a format is named by a str, not by {type(text).__name__}")
    if text is None or (parsed := parse_format(text)):
        return None if text is None else parsed
    channels = text.upper().removeprefix("VK_FORMAT_").partition("_")[0]
    near = [name for number in _NUMBERS if parse_format(name := f"{channels}_{number}")]
    if not near:
        raise ValueError(f"unknown format {text!r}; name a VkFormat, such as 'R32G32B32_SFLOAT'")
    from difflib import get_close_matches

    # A plain FLOAT is as near to UFLOAT as to SFLOAT, and means the second.
    meant = text.upper().replace("_FLOAT", "_SFLOAT")
    [nearest] = get_close_matches(meant, near, n=1, cutoff=0)
    raise ValueError(f"unknown format {text!r}; did you mean {nearest!r}?")


def _formats(name: str, formats: Mapping[int, str | None]) -> list[tuple[int, Format | None]]:
    if not hasattr(formats, "items"):
        raise TypeError(f"{name} must map numbers to formats, not be a {type(formats).__name__}")
    return [(word(f"a key of {name}", key), _format(text)) for key, text in formats.items()]


def _layout(name: str, layout: object) -> tuple[list[Any], list[Any]]:
    if not isinstance(layout, Layout):
        raise TypeError(f"{name} must be a Layout, not {type(layout).__name__}")
    bindings = [(b.set, b.binding, b.kind, b.count, b.stages) for b in layout.bindings]
    return bindings, [(each.offset, each.size, each.stages) for each in layout.ranges]


def _topology(name: str, text: object) -> str:
    short = text.lower().removeprefix("vk_primitive_topology_") if isinstance(text, str) else text
    return one_of(name, short, TOPOLOGIES)


def _fraction(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be between 0 and 1, not {value}")
    return float(value)


KEYWORDS: dict[str, Callable[[str, Any], object]] = {
    "layout": _layout,
    "vertex_input": _formats,
    "attachments": _formats,
    "input_attachments": _formats,
    "topology": _topology,
    "view_mask": word,
    "min_sample_shading": _fraction,
    "flags": lambda _, names: some_of("flag", names, FLAGS),
}


def native_state(**described: object) -> dict[str, object]:
    """What is None is not described."""
    return {key: KEYWORDS[key](key, value) for key, value in described.items() if value is not None}
