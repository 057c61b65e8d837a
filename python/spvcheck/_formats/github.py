"""Annotations for GitHub Actions."""

from __future__ import annotations

from spvcheck._base.printable import file_name, printable
from spvcheck._diagnostics.finding import Finding
from spvcheck._formats.sources import SourceFinder

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def _command(severity: str, message: str, properties: dict[str, object]) -> str:
    listed = ",".join(
        f"{name}={file_name(str(value)).translate(_IN_PROPERTY)}"
        for name, value in properties.items()
        if value
    )
    return f"::{severity} {listed}::{message.translate(_IN_MESSAGE)}"


def annotate(found: Finding, finder: SourceFinder) -> str:
    source = found.place.source
    properties: dict[str, object] = {"file": finder.name(found.place)}
    if source:
        properties |= {"line": source.line, "col": source.column}
    # The log shows the message alone, so it repeats the place.
    elsewhere = [f"{note}: {note.message}" for note in found.notes_elsewhere]
    advice = found.help and f"help: {found.help}"
    lines = [f"{found.place}: {found.message}", *elsewhere, found.vuid, advice]
    message = "\n".join(filter(None, lines))
    return _command(found.severity, message, properties | {"title": f"spvcheck {found.rule}"})


def annotate_unreadable(path: str, reason: str, finder: SourceFinder) -> str:
    properties: dict[str, object] = {"file": finder.module_name(path), "title": "spvcheck"}
    return _command("error", printable(f"{path}: {reason}"), properties)
