"""Types for editors and type checkers. The package never imports this at run time."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from spvcheck._base.reading import StrPath

#: By SpecId or by name. The keys of a mapping are invariant, hence the three.
SpecValues = Mapping[int, float] | Mapping[str, float] | Mapping[int | str, float] | None

#: By name or by position: a value, several or a range. Or text, as `--assume` takes it.
Assumptions = Mapping[Any, float | Iterable[float] | str] | Iterable[str] | None


class Options(TypedDict, total=False):
    """What is reported, spirv-val's switches and limits, specialization values and assumptions."""

    warnings_as_errors: bool
    lint: bool
    warn: Iterable[str]
    deny: Iterable[str]
    baseline: StrPath | None
    source_root: StrPath | Iterable[StrPath]
    relax_struct_store: bool
    relax_logical_pointer: bool
    relax_block_layout: bool
    uniform_buffer_standard_layout: bool
    scalar_block_layout: bool
    workgroup_scalar_block_layout: bool
    skip_block_layout: bool
    allow_localsizeid: bool
    allow_offset_texture_operand: bool
    allow_vulkan_32_bit_bitwise: bool
    before_hlsl_legalization: bool
    max_struct_members: int
    max_struct_depth: int
    max_local_variables: int
    max_global_variables: int
    max_switch_branches: int
    max_function_args: int
    max_control_flow_nesting_depth: int
    max_access_chain_indexes: int
    max_id_bound: int
    buffer_descriptor_layout: tuple[int, int] | str | None
    image_descriptor_layout: tuple[int, int] | str | None
    sampler_descriptor_layout: tuple[int, int] | str | None
    tensor_descriptor_layout: tuple[int, int] | str | None
    specialize: SpecValues
    assume: Assumptions


class Settings(Options, total=False):
    """Every keyword of `validate`."""

    strict: bool
    max_errors: int
    ignore: Iterable[str]
