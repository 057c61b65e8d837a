"""`spvcheck --reflect`: say what modules contain."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from spvcheck._api.reflect import reflect_contents
from spvcheck._base.errors import Error
from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._cli.common import (
    INVALID,
    SUCCESS,
    TROUBLE,
    UsageError,
    complain,
    painter,
    read_input,
)
from spvcheck._cli.job import Job
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck._diagnostics.text import render_report
from spvcheck._formats.writing import write_json
from spvcheck._reflection.reflection import FORMAT_VERSION, Reflection
from spvcheck._reflection.rendering import as_text
from spvcheck._reflection.tables import tables_of


def run(job: Job) -> int:
    if job.names_a_format and job.format not in ("text", "json"):
        raise UsageError(f"--reflect writes text or json, not {job.format}")
    shown = Reflections(job.format, job.color, job.is_quiet)
    return shown.run(job.paths(shown.add_unreadable), job.validator._settings.get("specialize"))


class Reflections:
    """Writes each module's tables as it comes, or one JSON document at the end."""

    def __init__(self, format_: str, color: bool | None, is_quiet: bool) -> None:
        self._is_json, self._color, self._is_quiet = format_ == "json", color, is_quiet
        self._files: list[dict[str, Any]] = []
        self._unreadable: list[dict[str, str]] = []
        self._status = SUCCESS
        self._has_written = False

    def add_unreadable(self, path: str, reason: str) -> None:
        self._status = TROUBLE
        self._unreadable.append({"path": path, "message": reason})
        complain(f"{path}: {reason}")

    def run(self, paths: Sequence[str], specialize: Mapping[int, int | float] | None) -> int:
        for path in paths:
            try:
                contents, path = read_input(path)
                found = reflect_contents(contents, path, specialize)
            except InvalidModuleError as error:
                self._add_untrusted(error.report)
            except OSError as error:
                self.add_unreadable(path, error.strerror or str(error))
            except (Error, MemoryError) as error:
                self.add_unreadable(path, str(error) or "out of memory")
            else:
                self._add(path, found, len(paths) > 1)
        if self._is_json:
            document = {"files": self._files, "unreadable": self._unreadable}
            write_json({"version": FORMAT_VERSION, **document}, sys.stdout)
        return self._status

    def _add(self, path: str, found: Reflection, is_one_of_many: bool) -> None:
        if self._is_json:
            self._files.append({"path": path, "reflection": found.to_dict(), "diagnostics": []})
        elif not self._is_quiet:
            paint = painter(sys.stdout, self._color)
            if is_one_of_many:
                heading = paint("frame", f"==> {printable(path, LONGEST_PATH)} <==")
                print("\n" * self._has_written + heading)
            print(as_text(tables_of(found._data), lambda title: paint("strong", title)))
            self._has_written = True

    def _add_untrusted(self, report: Report) -> None:
        self._status = max(self._status, INVALID)
        if self._is_json:
            errors = [found.to_dict() for found in report.diagnostics]
            self._files.append({"path": report.path, "reflection": None, "diagnostics": errors})
        elif not self._is_quiet:
            print(render_report(report, painter(sys.stderr, self._color)), file=sys.stderr)
