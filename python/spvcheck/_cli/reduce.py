"""`spvcheck --reduce`: shrink a module around a fault, or around what a command looks for."""

from __future__ import annotations

import sys
from contextlib import nullcontext

from spvcheck._api.reduction import Reduction, ReductionError
from spvcheck._base.printable import printable
from spvcheck._cli.common import (
    SUCCESS,
    TROUBLE,
    UsageError,
    is_terminal,
    one_file,
    painter,
    read_input,
)
from spvcheck._cli.destination import Destination
from spvcheck._cli.job import Job
from spvcheck._cli.keep_command import KeepCommand
from spvcheck._cli.own_settings import own_settings
from spvcheck._cli.progress import Progress
from spvcheck._cli.reduce_output import ReduceOutput, signals_as_exits
from spvcheck._fixtures import EXPECT, FixtureError
from spvcheck._inputs.loading import Malformed, load
from spvcheck._settings import rules


def run(job: Job, output: str = "-", rule: str | None = None, keep: str | None = None) -> int:
    def say(text: str) -> None:
        if not job.is_quiet:
            print(printable(text), file=sys.stderr)

    path = _check_arguments(job, output, rule)
    validator, settings = job.validator_for(path), job.settings_for(path)
    contents, name = read_input(path)
    try:
        own = own_settings(job, path, contents)
    except FixtureError as error:
        raise UsageError(f"{name}: {error}") from None
    if own:
        say(f"note: {name}: {own.remark}")
        validator, settings = own.validator, own.settings
        rule = settings[EXPECT] if rule is None and keep is None else rule
    loaded = own.loaded if own else load(contents, name, validator.env)
    if isinstance(loaded, Malformed):
        report = validator._validate_loaded(loaded, name)
        print(report._render(painter(sys.stderr, job.color)), file=sys.stderr)
        return TROUBLE
    job.given_names.add(validator._given_names, [loaded.module])
    if not job.given_names.conclude(lambda text: say(f"note: {text}")):
        return TROUBLE
    with signals_as_exits(), nullcontext() if keep is None else KeepCommand(keep) as command:
        try:
            reduction = Reduction(loaded.module, validator, rule, command, name)
        except ReductionError as error:
            raise UsageError(f"{name}: {error}") from None
        result = ReduceOutput(reduction, output, settings)
        is_shown = is_terminal(sys.stderr) and not job.is_quiet
        try:
            _run_with_progress(reduction, result, is_shown=is_shown)
        except BaseException:
            result.save()
            say(f"interrupted: the best so far has {len(reduction.best):,} bytes")
            raise
    result.save()
    kept = f", which still break {reduction.fault.rule}" if reduction.fault else ""
    say(f"{name}: reduced from {len(loaded.module):,} to {len(reduction.best):,} bytes{kept}")
    return SUCCESS


def _check_arguments(job: Job, output: str, rule: str | None) -> str:
    """Gives the input's path. A mistake has to show before the long run, not after it."""
    if len(job.arguments) > 1:
        raise UsageError("--reduce takes one file")
    if job.names_a_format:
        raise UsageError("--reduce takes no --format; it writes assembly if OUT ends in .spvasm")
    try:
        _ = rule is None or rules.rule(rule)
    except ValueError as error:
        raise UsageError(str(error)) from None
    path = one_file(job.arguments[0]) if job.arguments else "-"
    Destination(output).check_replaceable(path)
    return path


def _run_with_progress(reduction: Reduction, result: ReduceOutput, *, is_shown: bool) -> None:
    total = len(reduction.best)
    progress = Progress(total)

    def watch() -> None:
        result.save_if_due()
        if is_shown:
            left = len(reduction.best)
            progress.show(max(total - left, 0), f"{left:,} of {total:,} bytes left")

    try:
        reduction.run(watch)
    finally:
        progress.clear()
