"""The JSON document of docs/output-formats.md."""

from __future__ import annotations

import sys
from typing import Any

from spvcheck._diagnostics.report import Report
from spvcheck._formats.writer import Writer
from spvcheck._formats.writing import write_json
from spvcheck.environments import Environment

#: Raised only when a field is removed or changes its meaning.
VERSION = 1


class JsonDocument(Writer):
    lists_clean_modules = True

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._files: list[dict[str, Any]] = []
        self._unreadable: list[dict[str, str]] = []

    def add(self, report: Report, note: str | None) -> None:
        self._files.append(report.to_dict())

    def add_unreadable(self, path: str, reason: str) -> None:
        self._unreadable.append({"path": path, "message": reason})

    def finish(self) -> None:
        document = {
            "version": VERSION,
            "env": self._env.name,
            "valid": not self._unreadable and all(file["valid"] for file in self._files),
            "files": self._files,
            "unreadable": self._unreadable,
        }
        write_json(document, sys.stdout)
