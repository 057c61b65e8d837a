"""`--scan`: validate the modules inside each file."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

from spvcheck._base.printable import count
from spvcheck._base.reading import STDIN_NAME
from spvcheck._cli.common import FILE_TROUBLES, is_terminal, read_input, reason_for
from spvcheck._cli.job import Job
from spvcheck._cli.output import Output
from spvcheck._diagnostics.report import Report
from spvcheck._inputs.folders import files_in, has_suffix
from spvcheck._inputs.scanning import find_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._settings.baseline import Matched

_NO_MODULE = "no module was found in it"


def run(job: Job) -> int:
    with job.output() as output:
        found = 0
        fail, is_excluded = output.add_unreadable, job.config.is_excluded
        for argument in job.arguments or ["-"]:
            counts, has_folder = Counter[str](), False
            for path in job.named(argument, fail, suffixes=("",)):
                is_folder = path != "-" and os.path.isdir(path)
                files = files_in(path, fail, is_excluded) if is_folder else [path]
                own = sum((_scan(file, job, output) for file in files), Counter[str]())
                if not own and not is_folder:
                    fail(_name(path), _NO_MODULE)
                counts, has_folder = counts + own, has_folder or is_folder
            if has_folder and not counts:
                fail(argument, _NO_MODULE)
            found += counts["modules"]
        # A pass means little without this: what is packed in an unknown way is not found.
        if found and is_terminal(sys.stderr):
            output.remark(f"found {count(found, 'module')}")
        if not job.names_a_target:
            output.suggest_a_target()
        return output.finish()


def _name(path: str) -> str:
    return STDIN_NAME if path == "-" else path


def _scan(path: str, job: Job, output: Output) -> Counter[str]:
    """Returns how many modules and failures it reported."""
    counts = Counter[str]()
    for outcome in _outcomes(path, job):
        if isinstance(outcome, str):
            output.add_unreadable(_name(path), outcome)
            counts["failures"] += 1
        else:
            output.add(outcome, is_chosen=job.validator_for(path)._is_auto)
            counts["modules"] += 1
    return counts


def _outcomes(path: str, job: Job) -> Iterator[Report | str]:
    """A report on each module, and last the reason if not all of the file could be read."""
    validator = job.validator_for(path)
    try:
        contents, name = read_input(path)
        if has_suffix(name, ".spvasm"):
            yield validator._validate_contents(contents, name)
            return
        matched: Matched = {}
        for found in find_modules(contents, name, partial(job.config.excludes_member, name)):
            yield validator._validate_loaded(found.load(validator.env), name, matched)
    except FILE_TROUBLES as error:
        yield reason_for(error)
