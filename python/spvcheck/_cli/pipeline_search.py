"""Finds the pipelines that the arguments of `--pipeline` name."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spvcheck._base.errors import Error
from spvcheck._cli.common import read_input, reason_for
from spvcheck._cli.job import Job
from spvcheck._cli.output import Output
from spvcheck._inputs.folders import SUFFIXES, has_suffix, modules_in
from spvcheck._inputs.loading import Loaded, Malformed, load
from spvcheck._pipeline.discovery import files_of, guess_pipelines, shaders_in
from spvcheck._pipeline.grouping import Shader
from spvcheck._pipeline.listed import stage_named
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.vulkan_sc.reading import is_pipeline_file, read_pipeline_file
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


class Search:
    """The pipelines that the arguments name, and the files that are in none."""

    def __init__(self, job: Job, output: Output) -> None:
        self.plans: list[Plan] = []
        self.ungrouped: dict[str, str] = {}
        self._job, self._output = job, output
        stages = []
        for argument in job.arguments:
            if argument != "-" and job.is_excluded(argument):
                continue
            if os.path.isdir(argument):
                self._search(argument)
            elif argument.lower().endswith(".json"):
                self.plans += self._described([argument])
            else:
                stages.append(stage_named(argument))
        if not job.arguments:
            self.plans += self._described(job.config.pipelines)
        is_one_file = len(stages) == 1 and stages[0].entry_point is None
        if is_one_file and len(shaders := self._shaders_of_file(stages[0].module)) > 1:
            self._guess({shaders[0].path: shaders})
        elif stages:
            self.plans.append(Plan(tuple(stages)))

    def _described(self, entries: Sequence[Plan | str]) -> list[Plan]:
        plans = []
        for entry in entries:
            with reported(self._output, str(entry)):
                plans.append(read_pipeline_file(entry) if isinstance(entry, str) else entry)
        return plans

    def _search(self, folder: str) -> None:
        job, fail = self._job, self._output.add_unreadable
        found = modules_in(folder, fail, job.is_excluded, (*SUFFIXES, ".json"))
        modules = [path for path in found if has_suffix(path, SUFFIXES)]
        real = {os.path.realpath(path) for path in modules}
        plans = [plan for plan in self._described(job.config.pipelines) if files_of([plan]) & real]
        listed = {os.path.realpath(plan.path) for plan in plans if plan.path}
        for path in found:
            with reported(self._output, path):
                if (
                    has_suffix(path, ".json")
                    and os.path.realpath(path) not in listed
                    and is_pipeline_file(path)
                ):
                    plans.append(read_pipeline_file(path))
        if found and not modules and not plans:
            fail(folder, "the directory holds no module and no pipeline file")
        taken, files = files_of(plans), {}
        for path in modules:
            if os.path.realpath(path) not in taken:
                with reported(self._output, path):
                    files[path] = shaders_in(*read_argument(path, job.validator.env))
        self.plans += plans
        self._guess(files)

    def _shaders_of_file(self, path: str | bytes) -> list[Shader]:
        """None for a pipe, which can be read only once."""
        if not isinstance(path, str) or not os.path.isfile(path) or not os.access(path, os.R_OK):
            return []
        return shaders_in(*read_argument(path, self._job.validator.env))

    def _guess(self, files: dict[str, list[Shader]]) -> None:
        plans, ungrouped = guess_pipelines(files)
        self.plans += plans
        self.ungrouped |= ungrouped
