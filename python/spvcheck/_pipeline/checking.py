"""Validation of a pipeline's stages together, and of modules that are linked."""

from __future__ import annotations

import os

from spvcheck import _native
from spvcheck._api.validator import cached_validator
from spvcheck._diagnostics.report import Report
from spvcheck._inputs.loading import Loaded, Malformed, load_assembly
from spvcheck._pipeline.description import Binding, Layout, PushRange, Stage
from spvcheck._pipeline.members import Member, members_of, read_module
from spvcheck._pipeline.report import JointReport
from spvcheck._pipeline.state import KEYWORDS, native_state
from spvcheck._settings.compiled import remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    from typing_extensions import Unpack

    from spvcheck._api.validator import Validator
    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._pipeline.members import Reader
    from spvcheck._settings.keywords import Settings
    from spvcheck.environments import Environment

# Validators with default settings that can check pipelines, by environment.
_plain_validators: dict[object, Validator] = {}
_UNDESCRIBED = (None,) * len(KEYWORDS)


def validate_pipeline(
    stages: Iterable[Stage | Buffer | StrPath],
    env: str | Environment,
    *,
    layout: Layout | None = None,
    vertex_input: Mapping[int, str | None] | None = None,
    attachments: Mapping[int, str | None] | None = None,
    input_attachments: Mapping[int, str | None] | None = None,
    topology: str | None = None,
    view_mask: int | None = None,
    min_sample_shading: float | None = None,
    flags: Iterable[str] | None = None,
    **settings: Unpack[Settings],
) -> Report:
    """Validate each stage of a Vulkan pipeline, then all together. What is None is not checked.

    Args:
        stages: Buffers, paths or `Stage`s, in any order.
        env: The target, by name or as an `Environment`.
        layout: The descriptor bindings and push constant ranges.
        vertex_input: The format of the attribute at each location, such as "R32G32B32_SFLOAT".
        attachments: The format of the colour attachment at each location.
        input_attachments: The format of each input attachment, by index.
        topology: Such as "triangle_list".
        view_mask: The subpass's views, or 0 without multiview.
        min_sample_shading: Given where sample shading is enabled.
        flags: Those that are set, such as "alpha_to_coverage"; the others are then clear.
        settings: As for `spvcheck.validate`.

    Raises:
        OSError: If a file cannot be read.
        ValueError: For no stages, an unknown name, or a target that has no Vulkan pipelines.
    """
    validator = None if settings else _plain_validators.get(env)
    is_known = validator is not None
    if validator is None:
        validator = pipeline_validator(cached_validator(env, dict(settings)))
        if (is_known := not validator._is_auto) and not settings:
            remember(_plain_validators, env, validator)
    # A pair of small modules takes a few microseconds, so this path makes no Python call.
    described = (
        layout,
        vertex_input,
        attachments,
        input_attachments,
        topology,
        view_mask,
        min_sample_shading,
        flags,
    )
    state = None
    if described != _UNDESCRIBED:
        state = native_state(**dict(zip(KEYWORDS, described, strict=True)))
    found = (
        _native.check_pipeline(validator._checker, stages, state) if is_known else NotImplemented
    )
    if found is None:
        return validator._clean
    validator, members = read_members("stages", stages, validator)
    if found is NotImplemented:
        found = _native.check_pipeline(validator._checker, members, state)
    return JointReport(found, validator, members) if found else validator._clean


def validate_link(
    modules: Iterable[Buffer | StrPath], env: str | Environment, **settings: Unpack[Settings]
) -> Report:
    """Validate each module, then check that every import finds one definition of its own type.

    Args:
        modules: Buffers or paths.
        env: The target, by name or as an `Environment`.
        settings: As for `spvcheck.validate`.

    Raises:
        OSError: If a file cannot be read.
        ValueError: For no modules.
    """
    validator = cached_validator(env, dict(settings))
    validator, members = read_members("modules", modules, validator)
    found = _native.check_link(validator._checker, members)
    return JointReport(found, validator, members) if found else validator._clean


def validate_with_assembly(
    stages: Iterable[Stage | Buffer | StrPath], env: str | Environment, keywords: dict[str, Any]
) -> Report:
    """`validate_pipeline` for tests, where a `str` of several lines is assembly."""

    def read(text: str, target: Environment) -> tuple[str, Loaded | Malformed]:
        is_assembly = "\n" in text
        return (
            ("<assembly>", load_assembly(text, target))
            if is_assembly
            else read_module(text, target)
        )

    state = native_state(**{key: keywords[key] for key in keywords if key in KEYWORDS})
    settings = {key: keywords[key] for key in keywords if key not in KEYWORDS}
    asked = pipeline_validator(cached_validator(env, settings))
    validator, members = read_members("stages", stages, asked, read)
    return JointReport(
        _native.check_pipeline(validator._checker, members, state), validator, members
    )


def pipeline_validator(validator: Validator) -> Validator:
    if validator.env.api not in ("vulkan", "universal"):
        advice = "; its modules are linked instead" * (validator.env.api == "opencl")
        raise ValueError(f"pipelines are Vulkan's, and {validator.env.name} has none{advice}")
    return validator


def smallest_layout(
    stages: Iterable[Stage | Buffer | StrPath], env: str | Environment, settings: dict[str, Any]
) -> Layout:
    validator = pipeline_validator(cached_validator(env, settings))
    validator, members = read_members("stages", stages, validator)
    found, (bindings, ranges) = _native.smallest_layout(validator._checker, members)
    JointReport(found, validator, members).raise_if_invalid()
    return Layout([Binding(*each) for each in bindings], [PushRange(*each) for each in ranges])


def read_members(
    name: str,
    items: Iterable[Stage | Buffer | StrPath],
    validator: Validator,
    read: Reader = read_module,
) -> tuple[Validator, list[Member]]:
    """The modules, and the validator for them, which differs where the target is "auto"."""
    if isinstance(items, str | bytes | bytearray | memoryview | os.PathLike | Stage):
        raise TypeError(f"{name} must be a list of modules, not one {type(items).__name__}")
    members = members_of(items, validator.env, validator._settings.get("specialize"), read)
    if not members:
        raise ValueError(f"{name} is empty")
    return validator._for(member.module for member in members), members
