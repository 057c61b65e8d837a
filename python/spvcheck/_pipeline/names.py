"""The names and numbers with which a pipeline is described, and the checks on them."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from spvcheck._base.values import whole_number

#: In the order in which they run.
STAGES = (
    *("vertex", "tess-control", "tess-evaluation", "geometry", "task", "mesh", "fragment"),
    *("compute", "ray-generation", "intersection", "any-hit", "closest-hit", "miss", "callable"),
)
KINDS = (
    *("sampler", "combined_image_sampler", "sampled_image", "storage_image"),
    *("uniform_texel_buffer", "storage_texel_buffer", "uniform_buffer", "storage_buffer"),
    *("uniform_buffer_dynamic", "storage_buffer_dynamic", "input_attachment"),
    *("inline_uniform_block", "acceleration_structure", "tensor", "mutable"),
    *("sample_weight_image", "block_match_image"),
)
TOPOLOGIES = (
    *("point_list", "line_list", "line_strip", "triangle_list", "triangle_strip", "triangle_fan"),
    *("line_list_with_adjacency", "line_strip_with_adjacency"),
    *("triangle_list_with_adjacency", "triangle_strip_with_adjacency", "patch_list"),
)
FLAGS = (
    *("64_bit_indexing", "allow_motion", "alpha_to_coverage", "disallow_opacity_micromap"),
    *("fragment_region", "require_full_subgroups", "skip_aabbs", "skip_triangles"),
    *("per_tile_execution", "rasterizer_discard", "tile_shading"),
)


def word(name: str, value: object) -> int:
    return whole_number(name, value, 0, 2**32 - 1)


def one_of(what: str, name: object, known: Collection[str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a {what} is named by a str, not by {type(name).__name__}")
    if name not in known:
        from spvcheck._base.suggest import unknown

        raise ValueError(unknown(what, name, known))
    return name


def some_of(what: str, names: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    """In the order of `known`. One name stands for itself, not for its characters."""
    if not hasattr(names, "__iter__"):
        raise TypeError(f"{what}s must be a list of names, not {type(names).__name__}")
    given = {one_of(what, name, known) for name in ([names] if isinstance(names, str) else names)}
    return tuple(name for name in known if name in given)
