"""Finds the pipelines among the files of a folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from spvcheck import _native
from spvcheck._inputs.loading import Loaded, Malformed
from spvcheck._pipeline.grouping import Group, Shader, group_shaders
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.stage import Stage


def shaders_in(path: str, loaded: Loaded | Malformed) -> list[Shader]:
    """Its entry points that can be stages of a pipeline."""
    declared = _native.entry_points(loaded.module) if isinstance(loaded, Loaded) else []
    return [Shader(path, name, stage) for stage, name in declared if stage != "kernel"]


def guess_pipelines(files: Mapping[str, list[Shader]]) -> tuple[list[Plan], dict[str, str]]:
    """The pipelines, and for each file that has a stage in none of them, the reason."""
    grouping = group_shaders(shader for shaders in files.values() for shader in shaders)
    reasons = {path: "it has no stage of a pipeline" for path in files if not files[path]}
    for shader, reason in grouping.ungrouped.items():
        which = f" {shader.entry_point}" * (len(files[shader.path]) > 1)
        reasons.setdefault(shader.path, f"{reason} its {shader.stage} shader{which}")
    return [_plan(group) for group in grouping.groups], reasons


def files_of(plans: Iterable[Plan]) -> set[str]:
    """Real paths, so that they can be compared."""
    return {*map(os.path.realpath, {path for plan in plans for path in plan.files})}


def _plan(group: Group) -> Plan:
    stages = tuple(Stage(each.path, each.entry_point, each.stage) for each in group.shaders)
    if not group.is_guessed:
        return Plan(stages)
    advice = "if the guess is wrong, list the pipelines in [tool.spvcheck]"
    if names := [os.path.basename(path) for path in group.candidates]:
        advice = f"{' or '.join(names)} may belong in this pipeline; {advice}"
    return Plan(stages, guess=advice)
