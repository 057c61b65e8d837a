"""Validation of a pipeline's stages together, and of modules that are linked."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from spvcheck import _native
from spvcheck._api.validator import cached_validator
from spvcheck._diagnostics.report import Report
from spvcheck._pipeline.members import read_members, read_module
from spvcheck._pipeline.report import ModuleSetReport
from spvcheck._pipeline.state import native_state
from spvcheck._pipeline.target import pipeline_validator, with_switches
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
    from spvcheck._pipeline.report import Check
    from spvcheck._pipeline.stage import Stage
    from spvcheck._settings.keywords import Settings
    from spvcheck.environments import Environment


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
    validator = pipeline_validator(cached_validator(env, dict(settings)))
    state = native_state(
        layout=layout,
        vertex_input=vertex_input,
        attachments=attachments,
        input_attachments=input_attachments,
        topology=topology,
        view_mask=view_mask,
        min_sample_shading=min_sample_shading,
        tile_depth=tile_depth,
        flags=flags,
    )
    return check_pipeline(stages, validator, state)


def check_pipeline(
    stages: Iterable[Stage | Buffer | StrPath],
    asked: Validator,
    state: dict[str, object],
    read: Reader = read_module,
) -> Report:
    is_bytes = isinstance(stages, list | tuple) and {*map(type, stages)} == {bytes}
    if is_bytes and not asked._is_auto and not asked._given_names:
        # Fast path: wrapping small modules takes longer than checking them.
        if (found := _native.check_pipeline(asked._checker, [*stages], state)) is None:
            return asked._clean
        return ModuleSetReport(found, *read_members("stages", stages, asked), check=_in(state))
    validator, members = read_members("stages", stages, asked, read)
    found = _native.check_pipeline(validator._checker, members, state)
    report = ModuleSetReport(found, validator, members, check=_in(state))
    validator._check_names(report)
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
    return validator._check_names(check_link(modules, validator))


def check_link(
    modules: Iterable[Buffer | StrPath],
    asked: Validator,
    read: Reader = read_module,
    overrides: Overrides | None = None,
) -> Report:
    validator, members = read_members("modules", modules, asked, read, overrides)
    found = _native.check_link(validator._checker, members)
    return ModuleSetReport(found, validator, members, check=_native.check_link)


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
        ModuleSetReport(found, validator, own, plan, subjects, _in(state))
        for found, (own, state), plan in zip(outcomes, pipelines, plans, strict=True)
    ]


def _in(state: dict[str, object]) -> Check:
    return lambda checker, members: _native.check_pipeline(checker, members, state)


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
