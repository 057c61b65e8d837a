"""What the commands share that say something other than a verdict about each of many files."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from spvcheck._api.validator import Validator
from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._cli.common import (
    FILE_TROUBLES,
    INVALID,
    SUCCESS,
    TROUBLE,
    complain,
    painter,
    read_input,
    reason_for,
)
from spvcheck._cli.job import Job
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck._diagnostics.text import Paint
from spvcheck._inputs.loading import modules_of


class _Description(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


_T = TypeVar("_T")
_D = TypeVar("_D", bound=_Description)

#: It takes a file's contents, its name, and the validator that the settings give it.
Work = Callable[[bytes, str, Validator], _T]


class Reading:
    """Goes through a job's files, and on past those that are invalid or cannot be read."""

    def __init__(self, job: Job) -> None:
        self._job, self._paint, self._gap = job, painter(sys.stdout, job.color), ""
        self.status = SUCCESS
        self.unreadable: list[dict[str, str]] = []
        self.paths = job.paths(self._add_unreadable)

    def _add_unreadable(self, path: str, reason: str) -> None:
        self.status = TROUBLE
        self.unreadable.append({"path": path, "message": reason})
        complain(f"{path}: {reason}")

    def results(self, work: Work[_T]) -> Iterator[tuple[str, _T | Report]]:
        """Each file's name, with the result of `work` or the report that it raised."""
        for path in self.paths:
            validator = self._job.validator_for(path)
            result: _T | Report
            try:
                contents, path = read_input(path)
                modules = modules_of(contents, path, validator.env)
                constants = (it for it in validator._given_names if it[0] == "specialize")
                self._job.given_names.add(constants, modules)
                result = work(contents, path, validator)
            except InvalidModuleError as error:
                self.status, result = max(self.status, INVALID), error.report
            except FILE_TROUBLES as error:
                self._add_unreadable(path, reason_for(error))
                continue
            yield path, result
        if not self._job.given_names.conclude(self._remark):
            self.status = TROUBLE

    def _remark(self, text: str) -> None:
        if not self._job.is_quiet:
            print(f"note: {printable(text)}", file=sys.stderr)

    def valid_results(self, work: Work[_T]) -> Iterator[tuple[str, _T]]:
        """Like `results`, with the reports sent to standard error."""
        for path, found in self.results(work):
            if not isinstance(found, Report):
                yield path, found
            elif not self._job.is_quiet:
                print(found._render(painter(sys.stderr, self._job.color)), file=sys.stderr)

    def print_each(self, work: Work[_T], as_text: Callable[[_T, Paint], str]) -> None:
        """Writes each description as it comes, under its file's name if there are several."""
        for path, found in self.valid_results(work):
            self.print_section(path, as_text(found, self._paint))

    def print_section(self, heading: str, text: str) -> None:
        if self._job.is_quiet:
            return
        if len(self.paths) > 1:
            print(self._gap + self._paint("frame", f"==> {printable(heading, LONGEST_PATH)} <=="))
        print(text)
        self._gap = "\n"

    def document(self, work: Work[_D], key: str, version: int) -> dict[str, Any]:
        """JSON-ready data in which each file has its description under `key`, or its errors."""
        files = [
            {"path": path, key: None, "diagnostics": found.to_dict()["diagnostics"]}
            if isinstance(found, Report)
            else {"path": path, key: found.to_dict(), "diagnostics": []}
            for path, found in self.results(work)
        ]
        return {"version": version, "files": files, "unreadable": self.unreadable}
