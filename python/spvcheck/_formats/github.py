"""Annotations for GitHub Actions."""

from __future__ import annotations

from spvcheck._base.printable import printable
from spvcheck._diagnostics.diagnostic import Diagnostic
from spvcheck._diagnostics.text import describe_place

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def _command(severity: str, message: str, properties: dict[str, object]) -> str:
    listed = ",".join(
        f"{name}={printable(str(value)).translate(_IN_PROPERTY)}"
        for name, value in properties.items()
        if value
    )
    return f"::{severity} {listed}::{message.translate(_IN_MESSAGE)}"


def annotate(found: Diagnostic) -> str:
    source = found.source
    properties: dict[str, object] = {"file": source.file if source else found._subject.path}
    if source:
        properties |= {"line": source.line, "col": source.column}
    # The log shows the message alone, so it repeats the place.
    lines = [f"{describe_place(found)}: {found.message}", found.vuid]
    lines.append(found.help and f"help: {found.help}")
    message = "\n".join(filter(None, lines))
    return _command(found.severity, message, properties | {"title": f"spvcheck {found.rule}"})


def annotate_unreadable(path: str, reason: str) -> str:
    return _command("error", printable(f"{path}: {reason}"), {"file": path, "title": "spvcheck"})
