"""Annotations for GitHub Actions."""

from __future__ import annotations

from collections.abc import Mapping

from spvcheck._base.printable import file_name, printable
from spvcheck._diagnostics.finding import Finding
from spvcheck._diagnostics.report import Report
from spvcheck._diagnostics.source_files import SourceFinder
from spvcheck._formats.writer import Writer

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


class Annotations(Writer):
    def __init__(self, finder: SourceFinder) -> None:
        self._finder = finder

    def add(self, report: Report, note: str | None) -> None:
        for found in report._findings:
            print(_annotation(found, self._finder))
        for analysis in report._incomplete:
            properties = {"file": self._finder.name(analysis), "title": "spvcheck"}
            print(_command("notice", str(analysis), properties))

    def add_unreadable(self, path: str, reason: str) -> None:
        properties = {"file": self._finder.module_name(path), "title": "spvcheck"}
        print(_command("error", printable(f"{path}: {reason}"), properties))


def _command(severity: str, message: str, properties: Mapping[str, object]) -> str:
    listed = ",".join(
        f"{name}={file_name(str(value)).translate(_IN_PROPERTY)}"
        for name, value in properties.items()
        if value
    )
    return f"::{severity} {listed}::{message.translate(_IN_MESSAGE)}"


def _annotation(found: Finding, finder: SourceFinder) -> str:
    source = found.anchor.source
    properties: dict[str, object] = {"file": finder.name(found.anchor)}
    if source:
        properties |= {"line": source.line, "col": source.column}
    # The log shows the message alone, so it repeats the place.
    elsewhere = [f"{note}: {note.message}" for note in found.notes_elsewhere]
    advice = found.help and f"help: {found.help}"
    lines = [f"{found.place}: {found.message}", *elsewhere, found.vuid, advice]
    message = "\n".join(filter(None, lines))
    return _command(found.severity, message, properties | {"title": f"spvcheck {found.rule}"})
