"""Guesses which of a folder's shaders form pipelines, from their stages and their names."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field

#: What projects call each stage in the names of files, folders and entry points.
_MARKERS = {
    "vertex": "vert vertex vs vsh vtx v",
    "tess-control": "tesc tcs tc hs hull control",
    "tess-evaluation": "tese tes te ds domain eval evaluation",
    "geometry": "geom geometry geo gs gsh",
    "task": "task as ts amp amplification",
    "mesh": "mesh ms",
    "fragment": "frag fragment fs fsh ps psh pixel f",
    "ray-generation": "rgen raygen",
    "intersection": "rint intersection",
    "any-hit": "rahit ahit anyhit",
    "closest-hit": "rchit chit closesthit",
    "miss": "rmiss miss",
    "callable": "rcall callable",
}
_GRAPHICS = frozenset(list(_MARKERS)[:7])
_RAYS = frozenset(list(_MARKERS)[7:])
_MESH_SHADING = frozenset({"task", "mesh"})
_PRIMITIVE_SHADING = _GRAPHICS - _MESH_SHADING - {"fragment"}
#: The stages that can stand between two others, or before a mesh shader.
_OPTIONAL = frozenset({"tess-control", "tess-evaluation", "geometry", "task"})
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\W_A-Za-z0-9]+")
_FILLERS = frozenset({"spv", "spvasm", "glsl", "hlsl", "slang", "wgsl", "shader", "tess"})


@dataclass(frozen=True)
class Shader:
    """An entry point of a file."""

    path: str
    entry_point: str
    stage: str


@dataclass(frozen=True)
class Group:
    shaders: tuple[Shader, ...]
    #: Files near by that found no group and would fit into this one.
    candidates: tuple[str, ...] = ()

    @property
    def is_guessed(self) -> bool:
        """Whether it is more than all the stages of one kind that a single file has."""
        return len({shader.path for shader in self.shaders}) > 1


@dataclass
class Grouping:
    groups: list[Group] = field(default_factory=list)
    #: The shaders that are in no group, each with a reason that ends in "is named like".
    ungrouped: dict[Shader, str] = field(default_factory=dict)


def group_shaders(shaders: Iterable[Shader]) -> Grouping:
    """Stages are grouped within a folder. A compute shader or a kernel is a group of its own."""
    whole = Grouping()
    for nearby in _split(shaders, lambda shader: _folder_and_name(shader)[0]):
        local = Grouping()
        for same_name in _by_file_name(s for s in nearby if s.stage in _GRAPHICS):
            _group_graphics(same_name, local)
        _group_rays([s for s in nearby if s.stage in _RAYS], local)
        local.groups += (Group((s,)) for s in nearby if s.stage not in _MARKERS)
        spare = _split((s for s in local.ungrouped if s.stage in _OPTIONAL), lambda s: s.stage)
        whole.groups += (Group(g.shaders, _candidates(g, spare)) for g in local.groups)
        whole.ungrouped |= local.ungrouped
    return whole


def _split(shaders: Iterable[Shader], key: Callable[[Shader], Hashable]) -> list[list[Shader]]:
    parts = defaultdict(list)
    for shader in shaders:
        parts[key(shader)].append(shader)
    return list(parts.values())


def _words(name: str) -> list[str]:
    words = (word.lower() for word in _WORD.findall(name))
    return [word for word in words if word not in _FILLERS]


def _without_marker(words: list[str], stage: str) -> tuple[str, ...]:
    """Only the last word for the shader's own stage goes: `mesh.vert` is about a mesh."""
    markers = _MARKERS.get(stage, "").split()
    last = max((index for index, word in enumerate(words) if word in markers), default=-1)
    return tuple(word for index, word in enumerate(words) if index != last)


def _folder_and_name(shader: Shader) -> tuple[str, tuple[str, ...]]:
    """What is left of a path without the stage, which may be a folder's name: `vs/lit.spv`."""
    folder, name = os.path.split(shader.path)
    above, last = os.path.split(folder)
    words = _words(name)
    rest = _without_marker(words, shader.stage)
    is_in_stage_folder = last.lower() in _MARKERS.get(shader.stage, "").split()
    return (above if is_in_stage_folder and len(rest) == len(words) else folder), rest


def _by_file_name(shaders: Iterable[Shader]) -> Iterator[list[Shader]]:
    """A file that has several stages goes by its whole name."""
    files = _split(shaders, lambda shader: shader.path)
    yield from (file for file in files if len(file) > 1)
    yield from _split((f[0] for f in files if len(f) == 1), lambda s: _folder_and_name(s)[1])


def _group_graphics(shaders: list[Shader], into: Grouping) -> None:
    repeated = {stage for stage, n in Counter(s.stage for s in shaders).items() if n > 1}
    is_one_file = len({shader.path for shader in shaders}) == 1
    choices = [shaders]
    if is_one_file and repeated == {"fragment"}:
        shared = [shader for shader in shaders if shader.stage != "fragment"]
        if len(shared) <= len(_GRAPHICS):
            choices = [[*shared, shader] for shader in shaders if shader.stage == "fragment"]
    elif is_one_file and repeated:
        choices = _split(shaders, lambda s: _without_marker(_words(s.entry_point), s.stage))
    for choice in choices:
        for stages in _alternatives(choice):
            _add_group(stages, _graphics_problem(stages), into)


def _alternatives(shaders: list[Shader]) -> list[list[Shader]]:
    """One fragment shader often serves a mesh shader and its fallback, a vertex shader."""
    if not {"vertex", "mesh"} <= {shader.stage for shader in shaders}:
        return [shaders]
    families = (_MESH_SHADING, _PRIMITIVE_SHADING)
    return [[shader for shader in shaders if shader.stage not in other] for other in families]


def _graphics_problem(shaders: list[Shader]) -> str | None:
    stages = Counter(shader.stage for shader in shaders)
    if len(shaders) == 1:
        return "no other stage is named like"
    if repeated := [stage for stage, number in stages.items() if number > 1]:
        return f"several {repeated[0]} shaders are named like"
    needs = [
        ("mesh", "task" in stages),
        ("vertex", "mesh" not in stages or not _PRIMITIVE_SHADING.isdisjoint(stages)),
        ("tess-evaluation", "tess-control" in stages),
        ("tess-control", "tess-evaluation" in stages),
    ]
    missing = [stage for stage, is_needed in needs if is_needed and stage not in stages]
    return f"no {missing[0]} shader is named like" if missing else None


def _group_rays(shaders: list[Shader], into: Grouping) -> None:
    """Ray stages are seldom named alike, so a folder's only ray generation shader takes all."""

    def starts(some: list[Shader]) -> int:
        return sum(shader.stage == "ray-generation" for shader in some)

    for named in [shaders] if starts(shaders) == 1 else _by_file_name(shaders):
        problem = None if starts(named) else "no ray-generation shader is named like"
        _add_group(named, problem, into)


def _add_group(shaders: list[Shader], problem: str | None, into: Grouping) -> None:
    if problem:
        into.ungrouped |= dict.fromkeys(shaders, problem)
    else:
        into.groups.append(Group(tuple(shaders)))


def _candidates(group: Group, spare: list[list[Shader]]) -> tuple[str, ...]:
    """The first few of each stage that the group lacks and could have."""
    stages = {shader.stage for shader in group.shaders}
    family = _PRIMITIVE_SHADING if "vertex" in stages else _MESH_SHADING if "mesh" in stages else ()
    fitting = (some[:2] for some in spare if some[0].stage in set(family) - stages)
    return tuple(dict.fromkeys(shader.path for some in fitting for shader in some))
