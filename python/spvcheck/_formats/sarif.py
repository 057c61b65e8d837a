"""SARIF 2.1.0, for code scanning."""

from __future__ import annotations

import os
from pathlib import PurePath, PureWindowsPath
from typing import Any
from urllib.parse import quote

from spvcheck._diagnostics.finding import Finding, Place
from spvcheck._diagnostics.report import Report
from spvcheck._diagnostics.source_files import SourceFinder
from spvcheck._diagnostics.subject import SourceLocation
from spvcheck._formats.fingerprints import Fingerprints
from spvcheck._formats.json import write_json
from spvcheck._formats.writer import Writer
from spvcheck._inputs.origin import Embedding
from spvcheck._native import __version__
from spvcheck._settings.rules import LEVELS, rule

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# Square brackets would make a link of untrusted text, and braces a placeholder.
_IN_MESSAGE = str.maketrans({"[": "\\[", "]": "\\]", "\\": "\\\\", "{": "{{", "}": "}}"})


class SarifDocument(Writer):
    lists_clean_modules = True

    def __init__(self, finder: SourceFinder) -> None:
        self._finder = finder
        self._fingerprints = Fingerprints()
        self._rule_indexes: dict[str, int] = {}
        self._results: list[dict[str, Any]] = []
        self._notifications: list[dict[str, Any]] = []

    def add(self, report: Report, note: str | None) -> None:
        self._results += map(self._result, report._findings)
        for analysis in report._incomplete:
            self._notify("warning", analysis.subject.path or "", str(analysis))

    def add_unreadable(self, path: str, reason: str) -> None:
        self._notify("error", path, reason)

    def _notify(self, level: str, path: str, text: str) -> None:
        where = [_location(self._finder.module_name(path), None, None)]
        self._notifications.append({"level": level, "message": _message(text), "locations": where})

    def finish(self) -> None:
        rules = [_describe_rule(name) for name in self._rule_indexes]
        invocation = {
            "executionSuccessful": all(it["level"] != "error" for it in self._notifications),
            "toolExecutionNotifications": self._notifications,
        }
        run = {
            "tool": {"driver": {"name": "spvcheck", "version": __version__, "rules": rules}},
            "invocations": [invocation],
            "columnKind": "unicodeCodePoints",
            "results": self._results,
        }
        write_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})

    def _result(self, found: Finding) -> dict[str, Any]:
        related = [
            self._locate(note) | {"id": index, "message": _message(note.message)}
            for index, note in enumerate(found.notes)
        ]
        return {
            "ruleId": found.rule,
            "ruleIndex": self._rule_indexes.setdefault(found.rule, len(self._rule_indexes)),
            "level": found.severity,
            "message": _message(_whole_message(found)),
            "analysisTarget": {
                "uri": _uri(self._finder.module_name(found.place.subject.path or ""))
            },
            "locations": [self._locate(found.anchor)],
            "partialFingerprints": {"primaryLocationLineHash": self._fingerprint(found)},
            "relatedLocations": related,
            "properties": {"instruction": found.place.instruction, "vuid": found.vuid},
        }

    def _locate(self, place: Place) -> dict[str, Any]:
        # An offset into a module means nothing in the text that it was made from.
        offset = None if place.subject.origin else place.word_offset
        return _location(self._finder.name(place), place.source, offset)

    def _fingerprint(self, found: Finding) -> str:
        file, source = self._finder.own_file(found.anchor), found.anchor.source
        of_line = self._fingerprints.of_line(file, source.line) if file and source else None
        name = self._finder.name(found.anchor)
        return of_line or self._fingerprints.of_text(name, found.rule, found.message)


def _describe_rule(name: str) -> dict[str, Any]:
    known = rule(name)
    return {
        "id": name,
        "shortDescription": {"text": known.explanation},
        "fullDescription": {"text": f"{known.explanation} It is {LEVELS[known.level]}."},
        "help": {"text": f"{known.explanation} ({known.reference})"},
        "defaultConfiguration": {
            "level": "error" if known.level in ("guard", "error") else "warning"
        },
    }


def _whole_message(found: Finding) -> str:
    # A location can name a file, but nothing inside it.
    subject = found.place.subject
    inside = subject.origin if isinstance(subject.origin, Embedding) else None
    where = f" (in {inside.name(subject.path)})" if inside else ""
    return found.message + where + (f"\nhelp: {found.help}" if found.help else "")


def _message(text: str) -> dict[str, str]:
    return {"text": text.translate(_IN_MESSAGE)}


def _location(path: str, source: SourceLocation | None, word_offset: int | None) -> dict[str, Any]:
    place: dict[str, Any] = {"artifactLocation": {"uri": _uri(path)}}
    if source:
        column = {"startColumn": source.column} if source.column else {}
        place["region"] = {"startLine": source.line, **column}
    elif word_offset is not None:
        place["region"] = {"byteOffset": 4 * word_offset, "byteLength": 4}
    return {"physicalLocation": place}


def _uri(path: str) -> str:
    # A shader may have been compiled on Windows, wherever it is validated.
    on_windows = PureWindowsPath(path)
    if on_windows.drive.endswith(":"):
        return "file:///" + quote(os.fsencode(on_windows.as_posix()), safe="/:")
    # Elsewhere, a path that starts with two slashes can be a local one.
    if on_windows.drive and (os.name == "nt" or not os.path.lexists(path)):
        return "file:" + quote(os.fsencode(on_windows.as_posix().rstrip("/")))
    quoted = quote(os.fsencode(PurePath(path).as_posix()))
    return f"file:///{quoted.lstrip('/')}" if quoted.startswith("/") else quoted
