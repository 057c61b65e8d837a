"""The default mode: validate each file."""

from __future__ import annotations

from spvcheck._api.validator import DEFAULT_ENV, Validator
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._cli.common import FILE_TROUBLES, read_input, reason_for
from spvcheck._cli.job import Job
from spvcheck._cli.launcher import checked_by_launcher
from spvcheck._cli.output import Output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spvcheck._diagnostics.report import Report


def run(job: Job) -> int:
    with job.output() as output:
        paths, clean = checked_by_launcher() or (job.paths(output.add_unreadable), 0)
        output.add_clean(clean)
        output.expect(len(paths))
        for validator, group in job.groups(paths):
            _check(group, validator, job, output)
        if not job.names_a_target:
            output.suggest_a_target()
        return output.finish()


def resume(flags: dict[str, Any], arguments: list[str]) -> int:
    """Goes on with a run that the launcher began."""
    return run(Job(flags, arguments, DEFAULT_ENV))


def _check(paths: list[str], validator: Validator, job: Job, output: Output) -> None:
    def check_alone(path: str) -> Report:
        contents, name = read_input(path)
        if not contents.startswith(MAGIC_NUMBERS):
            from spvcheck._cli.own_settings import own_settings

            if own := own_settings(job, path, contents):
                output.note_own_settings(f"{name}: {own.remark}")
                return own.validator._validate_loaded(own.loaded, name)
        return validator._validate_contents(contents, name)

    named = (path for path in paths if path != "-")
    files = validator._validate_many(named, job.threads, check_alone)
    for path in paths:
        try:
            report = check_alone(path) if path == "-" else next(files)
        except FILE_TROUBLES as error:
            output.add_unreadable(path, reason_for(error))
        else:
            output.add(report, is_chosen=validator._is_auto)
