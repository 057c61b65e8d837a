"""What the commands share that say something other than a verdict about each of many files."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from spvcheck._api.validator import Validator
from spvcheck._base.errors import Error
from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._cli.common import INVALID, SUCCESS, TROUBLE, complain, painter, read_input
from spvcheck._cli.job import Job
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck._diagnostics.text import render_report
from spvcheck._formats.writing import write_json

if TYPE_CHECKING:
    from spvcheck._diagnostics.text import Paint


class _Description(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


_T = TypeVar("_T")
_D = TypeVar("_D", bound=_Description)

#: It takes a file's contents, its name, and the validator that the settings give it.
Work = Callable[[bytes, str, Validator], _T]


class Reading:
    """Goes through a job's files, and on past those that are invalid or cannot be read."""

    def __init__(self, job: Job) -> None:
        self.job = job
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
            validator = self.job.validator_for(path)
            result: _T | Report
            try:
                contents, path = read_input(path)
                result = work(contents, path, validator)
            except InvalidModuleError as error:
                self.status, result = max(self.status, INVALID), error.report
            except OSError as error:
                self._add_unreadable(path, error.strerror or str(error))
                continue
            except (Error, MemoryError) as error:
                self._add_unreadable(path, str(error) or "out of memory")
                continue
            yield path, result

    def print_each(self, work: Work[_T], as_text: Callable[[_T, Paint], str]) -> int:
        """Writes each description as it comes, under its file's name if there are several."""
        paint, gap = painter(sys.stdout, self.job.color), ""
        for path, found in self.results(work):
            if self.job.is_quiet:
                continue
            if isinstance(found, Report):
                print(render_report(found, painter(sys.stderr, self.job.color)), file=sys.stderr)
                continue
            if len(self.paths) > 1:
                print(gap + paint("frame", f"==> {printable(path, LONGEST_PATH)} <=="))
            print(as_text(found, paint))
            gap = "\n"
        return self.status

    def write_document(self, work: Work[_D], key: str, version: int) -> int:
        """Writes JSON in which each file has its description under `key`, or else its errors."""
        files = [
            {"path": path, key: None, "diagnostics": found.to_dict()["diagnostics"]}
            if isinstance(found, Report)
            else {"path": path, key: found.to_dict(), "diagnostics": []}
            for path, found in self.results(work)
        ]
        write_json({"version": version, "files": files, "unreadable": self.unreadable}, sys.stdout)
        return self.status
