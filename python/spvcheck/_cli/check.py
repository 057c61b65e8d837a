"""The default mode: validate each file."""

from __future__ import annotations

from itertools import groupby

from spvcheck._base.errors import Error
from spvcheck._cli.common import read_input
from spvcheck._cli.job import Job


def run(job: Job) -> int:
    with job.output() as output:
        paths = job.paths(output.add_unreadable)
        output.expect(len(paths))
        for validator, group in groupby(paths, job.validator_for):
            files = list(group)
            reports = validator.validate_many((p for p in files if p != "-"), jobs=job.threads)
            for path in files:
                try:
                    is_stdin = path == "-"
                    report = (
                        validator._validate_contents(*read_input(path))
                        if is_stdin
                        else next(reports)
                    )
                except OSError as error:
                    output.add_unreadable(path, error.strerror or str(error))
                except (Error, MemoryError) as error:
                    output.add_unreadable(path, str(error) or "out of memory")
                else:
                    output.add(report, is_chosen=validator._is_auto)
        if not job.names_a_target:
            output.suggest_a_target()
        return output.finish()
