"""Checks the keywords that describe a pipeline, and puts them as the extension takes them."""

from __future__ import annotations

from spvcheck._base.values import one_of, subset_of, uint32
from spvcheck._native import PIPELINE_FLAGS, TOPOLOGIES
from spvcheck._pipeline.formats import Format, format_named
from spvcheck._pipeline.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any


def _formats(name: str, formats: Mapping[int, object]) -> list[tuple[int, Format | None]]:
    if not hasattr(formats, "items"):
        raise TypeError(f"{name} must map numbers to formats, not be a {type(formats).__name__}")
    what = f"a key of {name}"
    return [
        (uint32(what, key), None if text is None else format_named(text))
        for key, text in formats.items()
    ]


def _layout(name: str, layout: object) -> object:
    if not isinstance(layout, Layout):
        raise TypeError(f"{name} must be a Layout, not {type(layout).__name__}")
    return layout._native


def _topology(name: str, text: object) -> str:
    short = text.lower().removeprefix("vk_primitive_topology_") if isinstance(text, str) else text
    return one_of(name, short, TOPOLOGIES)


def _fraction(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be between 0 and 1, not {value}")
    return float(value)


def _flags(_: str, names: Iterable[str]) -> list[tuple[str, bool]]:
    given = subset_of("flag", names, PIPELINE_FLAGS)
    return [(flag, flag in given) for flag in PIPELINE_FLAGS]


#: Those of `validate_pipeline`, each with its conversion.
KEYWORDS: dict[str, Callable[[str, Any], object]] = {
    "layout": _layout,
    "vertex_input": _formats,
    "attachments": _formats,
    "input_attachments": _formats,
    "topology": _topology,
    "view_mask": uint32,
    "min_sample_shading": _fraction,
    "tile_depth": uint32,
    "flags": _flags,
}


def native_state(**described: object) -> dict[str, object]:
    """What is None is not described."""
    return {key: KEYWORDS[key](key, value) for key, value in described.items() if value is not None}
