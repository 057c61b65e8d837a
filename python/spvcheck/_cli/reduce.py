"""`spvcheck --reduce`: shrink a module around a fault, or around what a command looks for."""

from __future__ import annotations

import errno
import os
import sys
import tempfile
from contextlib import nullcontext
from typing import Any

from spvcheck._api.reduction import Reduction, ReductionError
from spvcheck._base.printable import printable
from spvcheck._base.writing import replace_file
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
from spvcheck._cli.progress import Progress
from spvcheck._cli.reduced_assembly import as_test
from spvcheck._inputs.folders import has_suffix
from spvcheck._inputs.loading import Malformed, load
from spvcheck._settings import rules


def run(job: Job, output: str = "-", rule: str | None = None, keep: str | None = None) -> int:
    path = _check_arguments(job, output, rule)
    validator = job.validator_for(path)
    contents, name = read_input(path)
    loaded = load(contents, name, validator.env)
    if isinstance(loaded, Malformed):
        report = validator._validate_loaded(loaded, name)
        print(report._render(painter(sys.stderr, job.color)), file=sys.stderr)
        return TROUBLE

    def say(text: str) -> None:
        if not job.is_quiet:
            print(printable(text), file=sys.stderr)

    job.given_names.add(validator._given_names, [loaded.module])
    if not job.given_names.conclude(lambda text: say(f"note: {text}")):
        return TROUBLE
    with nullcontext() if keep is None else KeepCommand(keep) as command:
        try:
            reduction = Reduction(loaded.module, validator, rule, command, name)
        except ReductionError as error:
            raise UsageError(f"{name}: {error}") from None
        try:
            _run_with_progress(reduction, is_shown=is_terminal(sys.stderr) and not job.is_quiet)
        except KeyboardInterrupt:
            _write(reduction, output, job.settings_for(path))
            say(f"interrupted: the best so far has {len(reduction.best):,} bytes")
            raise
    _write(reduction, output, job.settings_for(path))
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
    if Destination(output).is_stream:
        return path
    if os.path.isdir(output or os.curdir):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), output)
    if os.path.exists(output) and _is_same_file(path, output):
        raise UsageError(f"{output} is the input, which -o would replace")
    try:
        tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(output))).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, output) from None
    return path


def _is_same_file(path: str, output: str) -> bool:
    try:
        return os.path.samestat(os.stat(0 if path == "-" else path), os.stat(output))
    except OSError:
        return False  # Reading it will say why.


def _run_with_progress(reduction: Reduction, *, is_shown: bool) -> None:
    total = len(reduction.best)
    progress = Progress(total)

    def show() -> None:
        left = len(reduction.best)
        progress.show(max(total - left, 0), f"{left:,} of {total:,} bytes left")

    try:
        reduction.run(show) if is_shown else reduction.run()
    finally:
        progress.clear()


def _write(reduction: Reduction, output: str, settings: dict[str, Any]) -> None:
    contents = reduction.best
    if output == "-" or has_suffix(output, ".spvasm"):
        contents = as_test(reduction, settings, os.path.dirname(output)) or b""
    if not contents:
        with tempfile.NamedTemporaryFile(prefix="reduced-", suffix=".spv", delete=False) as file:
            file.write(reduction.best)
        raise UsageError(f"assembly cannot express this module; its binary is in {file.name}")
    with Destination(output) as destination:
        destination.write(contents) if destination.is_stream else replace_file(output, contents)
