"""Lines that start `file:line:column:`, as editors and build tools read them from compilers."""

from __future__ import annotations

from collections.abc import Iterator

from spvcheck._base.printable import file_name
from spvcheck._diagnostics.finding import Finding, Incomplete, Place
from spvcheck._diagnostics.source_files import SourceFinder
from spvcheck._diagnostics.text import line_start


def lines(found: Finding | Incomplete, finder: SourceFinder) -> Iterator[str]:
    if isinstance(found, Incomplete):
        yield f"{_start(found, finder)}: note: {found.message}{_within(found)}"
        return
    tags = "".join(f" [{tag}]" for tag in (found.rule, found.vuid) if tag)
    start = _start(found.anchor, finder)
    yield f"{start}: {found.severity}: {found.message}{_within(found.place)}{tags}"
    for note in found.notes:
        yield f"{_start(note, finder)}: note: {note.message}{_within(note)}"
    if found.help:
        yield f"{start}: note: help: {found.help}"


def _within(place: Place) -> str:
    return f" ({place.in_module})" if place.in_module and not place.in_text else ""


def _start(place: Place, finder: SourceFinder) -> str:
    """A binary has no lines, and an editor needs one, so it gets the first."""
    source = place.source
    line, column = (source.line, source.column or 1) if source else (1, 1)
    return line_start(f"{file_name(finder.name(place))}:{line}:{column}")
