"""Validation of a pipeline's stages together, and of modules that are linked."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from spvcheck import _native
from spvcheck._api.validator import cached_validator
from spvcheck._diagnostics.report import Report
from spvcheck._pipeline.members import read_members, read_module
from spvcheck._pipeline.report import JointReport
from spvcheck._pipeline.state import KEYWORDS, native_state
from spvcheck._pipeline.target import pipeline_validator, with_switches
from spvcheck._settings.compiled import remember
from spvcheck._settings.options import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from typing_extensions import Unpack

    from spvcheck._api.validator import Validator
    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._diagnostics.subject import Subject
    from spvcheck._pipeline.layout import Layout
    from spvcheck._pipeline.members import Member, Overrides, Reader
    from spvcheck._pipeline.plan import Plan
    from spvcheck._pipeline.stage import Stage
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
    vertex_input: Mapping[int, str | int | None] | None = None,
    attachments: Mapping[int, str | int | None] | None = None,
    input_attachments: Mapping[int, str | int | None] | None = None,
    topology: str | None = None,
    view_mask: int | None = None,
    min_sample_shading: float | None = None,
    tile_depth: int | None = None,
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
        tile_depth: With tile shading, the z of a tile's size.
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
        tile_depth,
        flags,
    )
    state = None
    if described != _UNDESCRIBED:
        state = native_state(**dict(zip(KEYWORDS, described, strict=True)))
    found = (
        _native.check_pipeline(validator._checker, stages, state) if is_known else NotImplemented
    )
    if found is None and not (settings and validator._constant_names):
        return validator._clean
    validator, members = read_members("stages", stages, validator)
    if found is NotImplemented:
        found = _native.check_pipeline(validator._checker, members, state)
    report = validator._whole_run(JointReport(found, validator, members))
    return report if found else validator._clean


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
    return validator._whole_run(check_link(modules, validator))


def check_link(
    modules: Iterable[Buffer | StrPath],
    asked: Validator,
    read: Reader = read_module,
    overrides: Overrides | None = None,
) -> Report:
    validator, members = read_members("modules", modules, asked, read, overrides)
    return JointReport(_native.check_link(validator._checker, members), validator, members)


def check_plans(
    plans: Sequence[Plan], asked: Validator, read: Reader, overrides: Overrides
) -> list[Report]:
    """For plans with the same files and `enabled`. Each file is read and validated once."""

    def suited(validator: Validator) -> Validator:
        return with_switches(pipeline_validator(validator), plans[0].enabled)

    stages = [stage for plan in plans for stage in plan.stages]
    overrides = {path: suited(own) for path, own in overrides.items()}
    validator, members = read_members("stages", stages, suited(asked), read, overrides)
    rest = iter(members)
    pipelines = [(_specialized([*islice(rest, len(it.stages))], it), _state(it)) for it in plans]
    outcomes = _native.check_pipelines(validator._checker, pipelines)
    subjects: dict[object, Subject] = {}
    return [
        JointReport(found, validator, own, plan, subjects)
        for found, (own, _), plan in zip(outcomes, pipelines, plans, strict=True)
    ]


def _state(plan: Plan) -> dict[str, object]:
    return {**native_state(**plan.described), **plan.recorded, "enabled": list(plan.enabled)}


def _specialized(members: list[Member], plan: Plan) -> list[Member]:
    """A validator's own specialization overrides a pipeline file's."""
    for rank, constants in enumerate(plan.constants):
        if constants:
            shared = members[rank].validator._settings.get("specialize") or {}
            members[rank] = replace(
                members[rank], constants=overlaid(constants.items(), shared.items())
            )
    return members
