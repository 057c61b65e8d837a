"""Finds the pipelines that the arguments of `--pipeline` name."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse

from spvcheck._base.cached import cached_property
from spvcheck._base.errors import Error
from spvcheck._cli.common import read_input, reason_for
from spvcheck._cli.job import Job
from spvcheck._cli.output import Output
from spvcheck._inputs.folders import SUFFIXES, has_suffix, modules_in
from spvcheck._inputs.loading import Loaded, Malformed, load
from spvcheck._pipeline.configured import stage_named
from spvcheck._pipeline.discovery import files_of, guess_pipelines, shaders_in
from spvcheck._pipeline.grouping import Shader
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.stage import Stage
from spvcheck._pipeline.vulkan_sc.reading import pipeline_file_if_any, read_pipeline_file
from spvcheck.environments import Environment


@contextmanager
def reported(output: Output, path: str) -> Iterator[None]:
    """Trouble with one input leaves the others to be checked."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        output.add_unreadable(error.filename or path, reason_for(error))
    except (Error, ValueError, MemoryError) as error:
        output.add_unreadable(path, reason_for(error).removeprefix(f"{path}: "))


def read_argument(path: str, env: Environment) -> tuple[str, Loaded | Malformed]:
    contents, name = read_input(path)
    return name, load(contents, name, env)


def _is_json(path: str) -> bool:
    return has_suffix(path, ".json")


class Search:
    """The pipelines that the arguments name, and the files that are in none."""

    def __init__(self, job: Job, output: Output) -> None:
        self.plans: list[Plan] = []
        self.ungrouped: dict[str, str] = {}
        self._job, self._output = job, output
        self._has_every_stage = True
        stages = []
        for argument in job.arguments:
            stages += self._stages_of(argument)
        if not job.arguments:
            self.plans += self._listed
        # Without one of its stages, a pipeline would show faults that it does not have.
        if not self._has_every_stage:
            return
        is_one_file = len(stages) == 1 and stages[0].entry_point is None
        if is_one_file and len(shaders := self._shaders_of_file(stages[0].module)) > 1:
            self._guess({shaders[0].path: shaders})
        elif stages:
            self.plans.append(Plan(tuple(stages)))

    def _stages_of(self, argument: str) -> list[Stage]:
        """The modules that it names. Its folders and pipeline files give plans of their own."""
        is_excluded, fail = self._job.config.is_excluded, self._output.add_unreadable
        # A `?` in the name of an entry point is no wildcard.
        if stage_named(argument).entry_point is not None:
            return [] if is_excluded(argument) else [stage_named(argument)]
        suffixes = (*SUFFIXES, ".json")
        named = self._job.named(argument, self._add_unmatched, suffixes)
        found = modules_in(argument, named, fail, is_excluded, suffixes)
        files = dict.fromkeys(filterfalse(os.path.isdir, named))
        in_folders = [path for path in found if path not in files]
        if in_folders and not self._search(in_folders) and not files:
            fail(argument, "the directory holds no module and no pipeline file")
        self.plans += self._described([*filter(_is_json, files)])
        return [*map(stage_named, filterfalse(_is_json, files))]

    def _add_unmatched(self, argument: str, reason: str) -> None:
        self._has_every_stage = False
        self._output.add_unreadable(argument, reason)

    def _described(self, entries: Sequence[Plan | str]) -> list[Plan]:
        plans = []
        for entry in entries:
            with reported(self._output, str(entry)):
                plans.append(read_pipeline_file(entry) if isinstance(entry, str) else entry)
        return plans

    @cached_property
    def _listed(self) -> list[Plan]:
        return self._described(self._job.config.pipelines)

    @cached_property
    def _listed_by_file(self) -> dict[str, list[int]]:
        """The indexes of those that have a module or a pipeline file, by its real path."""
        indexes = defaultdict(list)
        for index, plan in enumerate(self._listed):
            for path in files_of([plan]) | ({os.path.realpath(plan.path)} if plan.path else set()):
                indexes[path].append(index)
        return indexes

    def _search(self, found: list[str]) -> bool:
        """Whether these files of a folder have a module or a pipeline among them."""
        modules = [path for path in found if not _is_json(path)]
        listed = {path: self._listed_by_file.get(os.path.realpath(path), []) for path in found}
        plans = [self._listed[index] for index in sorted(set().union(*listed.values()))]
        for path in found:
            if _is_json(path) and not listed[path]:
                with reported(self._output, path):
                    plans += filter(None, [pipeline_file_if_any(path)])
        taken, files = files_of(plans), {}
        for path in modules:
            if os.path.realpath(path) not in taken:
                with reported(self._output, path):
                    files[path] = shaders_in(*read_argument(path, self._job.validator.env))
        self.plans += plans
        self._guess(files)
        return bool(modules or plans)

    def _shaders_of_file(self, path: str | bytes) -> list[Shader]:
        """None for a pipe, which can be read only once."""
        if not isinstance(path, str) or not os.path.isfile(path) or not os.access(path, os.R_OK):
            return []
        return shaders_in(*read_argument(path, self._job.validator.env))

    def _guess(self, files: dict[str, list[Shader]]) -> None:
        plans, ungrouped = guess_pipelines(files)
        self.plans += plans
        self.ungrouped |= ungrouped
