"""`--pipeline` and `--link`: the main command, on modules that work together."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from spvcheck import _native
from spvcheck._api.validator import Validator
from spvcheck._base.errors import Error
from spvcheck._cli.common import UsageError, read_input
from spvcheck._cli.job import Job
from spvcheck._cli.output import Output
from spvcheck._inputs.folders import SUFFIXES, modules_in
from spvcheck._inputs.loading import Loaded, Malformed, load
from spvcheck._pipeline.checking import pipeline_validator, read_members
from spvcheck._pipeline.discovery import files_of, guess_pipelines, shaders_in
from spvcheck._pipeline.grouping import Shader
from spvcheck._pipeline.listed import stage_named
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.report import JointReport
from spvcheck._pipeline.state import native_state
from spvcheck._pipeline.vulkan_sc import is_pipeline_file, read_pipeline_file
from spvcheck.environments import Environment
from spvcheck.environments._apis import catalog


def run_link(job: Job) -> int:
    with job.output() as output:
        paths = job.paths(output.add_unreadable)
        # A link without some of its modules would only report what those define.
        if paths and not output.has_trouble:
            with _reported(output, paths[0]):
                asked = job.validator_for(paths[0])
                validator, members = read_members("modules", paths, asked, _read)
                found = _native.check_link(validator._checker, members)
                output.add(JointReport(found, validator, members), asked._is_auto, "link")
        return output.finish()


def run_pipelines(job: Job) -> int:
    try:
        pipeline_validator(job.validator)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if not job.arguments and not job.config.pipelines:
        raise UsageError("give --pipeline files or a folder, or list pipelines in [tool.spvcheck]")
    with job.output() as output:
        search = _Search(job, output)
        output.expect(len(search.plans) + len(search.ungrouped))
        for plan in search.plans:
            with _reported(output, plan.path or _first_path(plan)):
                _check(job, output, plan)
        for path, reason in search.ungrouped.items():
            output.remark(f"could not group {path}, so it was checked alone: {reason}")
            with _reported(output, path):
                validator = job.validator_for(path)
                output.add(validator.validate_file(path), validator._is_auto)
        return output.finish()


@contextmanager
def _reported(output: Output, path: str) -> Iterator[None]:
    """Trouble with one input leaves the others to be checked."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        output.add_unreadable(error.filename or path, error.strerror or str(error))
    except (Error, ValueError, MemoryError) as error:
        output.add_unreadable(path, str(error).removeprefix(f"{path}: ") or "out of memory")


def _read(path: str, env: Environment) -> tuple[str, Loaded | Malformed]:
    contents, name = read_input(path)
    return name, load(contents, name, env)


def _first_path(plan: Plan) -> str:
    return str(plan.stages[0].module)


def _check(job: Job, output: Output, plan: Plan) -> None:
    asked = pipeline_validator(job.validator_for(_first_path(plan)))
    validator, members = read_members("stages", plan.stages, asked, _read)
    state = native_state(**plan.described)
    if plan.enabled is not None:
        state["enabled"] = list(plan.enabled)
        validator = _with_switches(validator, plan.enabled)
    for rank, constants in enumerate(plan.constants):
        if constants:
            shared = validator._settings.get("specialize", {})
            members[rank] = replace(members[rank], constants={**constants, **shared})
    found = _native.check_pipeline(validator._checker, members, state)
    output.add(JointReport(found, validator, members, plan), asked._is_auto, "pipeline")


def _with_switches(validator: Validator, enabled: frozenset[str]) -> Validator:
    """Those that the application's features turn on, such as that for the scalar block layout."""
    enablers = catalog("vulkan").switch_enablers
    return validator._with(**{name: True for name in enablers if enabled & set(enablers[name])})


class _Search:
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
            with _reported(self._output, str(entry)):
                plans.append(read_pipeline_file(entry) if isinstance(entry, str) else entry)
        return plans

    def _search(self, folder: str) -> None:
        job, fail = self._job, self._output.add_unreadable
        found = modules_in(folder, fail, job.is_excluded, (*SUFFIXES, ".json"))
        modules = [path for path in found if path.endswith(SUFFIXES)]
        real = {os.path.realpath(path) for path in modules}
        plans = [plan for plan in self._described(job.config.pipelines) if files_of([plan]) & real]
        listed = {os.path.realpath(plan.path) for plan in plans if plan.path}
        for path in found:
            with _reported(self._output, path):
                if (
                    path.endswith(".json")
                    and os.path.realpath(path) not in listed
                    and is_pipeline_file(path)
                ):
                    plans.append(read_pipeline_file(path))
        if found and not modules and not plans:
            fail(folder, "the directory holds no module and no pipeline file")
        taken, files = files_of(plans), {}
        for path in modules:
            if os.path.realpath(path) not in taken:
                with _reported(self._output, path):
                    files[path] = shaders_in(*_read(path, job.validator.env))
        self.plans += plans
        self._guess(files)

    def _shaders_of_file(self, path: str | bytes) -> list[Shader]:
        """None for a pipe, which can be read only once."""
        if not isinstance(path, str) or not os.path.isfile(path) or not os.access(path, os.R_OK):
            return []
        return shaders_in(*_read(path, self._job.validator.env))

    def _guess(self, files: dict[str, list[Shader]]) -> None:
        plans, ungrouped = guess_pipelines(files)
        self.plans += plans
        self.ungrouped |= ungrouped
