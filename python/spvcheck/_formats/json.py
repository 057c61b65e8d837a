"""The JSON document of docs/output-formats.md, and how any JSON is printed."""

from __future__ import annotations

import json
import sys
from itertools import islice
from typing import Any

from spvcheck._base.printable import without_log_commands
from spvcheck._diagnostics.report import Report
from spvcheck._formats.writer import Writer
from spvcheck.environments import Environment

#: Raised only when a field is removed or changes its meaning.
VERSION = 1
_PIECES_AT_ONCE = 4096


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
        write_json(document)


def write_json(document: object) -> None:
    """A part at a time: the text is many times the size of the data, which shares its strings."""
    pieces = json.JSONEncoder(indent=2).iterencode(document)
    while part := "".join(islice(pieces, _PIECES_AT_ONCE)):
        sys.stdout.write(without_log_commands(part, r"\u005b"))
    sys.stdout.write("\n")
