"""Diagnostics as a compiler shows them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from spvcheck._base.printable import printable, width
from spvcheck._diagnostics.finding import Finding, Incomplete, Note, Place
from spvcheck._diagnostics.subject import file_and_line
from spvcheck._inputs.origin import TextFault

#: Styles printable text as "error", "warning", "frame", "strong" or "" (plain).
Paint = Callable[[str, str], str]

_ANSI = {"error": "1;31", "warning": "1;33", "frame": "1;34", "strong": "1"}
_MOST_TABLE_ROWS = 40


def unstyled(style: str, text: str) -> str:
    return text


def ansi(style: str, text: str) -> str:
    return f"\x1b[{_ANSI[style]}m{text}\x1b[0m" if style else text


def render_note(text: str, paint: Paint) -> str:
    return paint("strong", "note") + paint("", f": {text}")


def render_truncation(paint: Paint) -> str:
    return render_note("more was found; raise --max-errors to see it", paint)


def render_finding(found: Finding, paint: Paint) -> str:
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    return "\n".join(
        [heading + paint("strong", f": {found.message}"), *_Body(found, paint).lines()]
    )


def render_short(found: Finding | Incomplete, paint: Paint) -> str:
    """One line, which starts with the module's file."""
    if isinstance(found, Incomplete):
        return paint("", f"{line_start(found.in_module)}: ") + render_note(found.message, paint)
    place = line_start(str(found.place))
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    message = "; ".join([found.message, *(f"{at}: {at.message}" for at in found.notes_elsewhere)])
    vuid = f" [{found.vuid}]" if found.vuid else ""
    return paint("", f"{place}: " if place else "") + heading + paint("", f": {message}{vuid}")


def line_start(place: str) -> str:
    """The same relative path, spelt so that GitHub Actions cannot take its line for a command."""
    return f"./{place}" if place.lstrip().startswith("::") else place


class _Body:
    """The lines under a diagnostic's heading, each a gutter, a bar and text."""

    def __init__(self, found: Finding, paint: Paint) -> None:
        self._found = found
        self._paint = paint

    def lines(self) -> Iterator[str]:
        found, paint, place = self._found, self._paint, self._found.place
        here, quoted = [], {place.in_shader and file_and_line(place.in_shader)}
        for note in (note for note in found.notes if note.subject is place.subject):
            here.append(self._related(note))
            if note.in_shader and (line := file_and_line(note.in_shader)) not in quoted:
                quoted.add(line)
                here.append(self._shader_line(note))
        sections = [("-->", place, [self._fault(), self._shader_line(place), *here, self._table()])]
        for note in found.notes_elsewhere:
            sections.append((":::", note, [self._related(note), self._shader_line(note)]))
        gutters = (gutter for *_, groups in sections for group in groups for gutter, _ in group)
        margin = max([2, *map(len, gutters)])
        for arrow, at, groups in sections:
            if described := str(at):
                yield paint("frame", " " * margin + arrow) + paint("", f" {described}")
            for gutter, text in (row for group in groups if group for row in [("", ""), *group]):
                yield paint("frame", f"{gutter:>{margin}} |") + (text and f" {text}")
        notes = [("note", note.message) for note in found.notes if note.instruction is None]
        for label, remark in [*notes, ("vuid", found.vuid), ("help", found.help)]:
            if remark:
                start = paint("frame", " " * margin + " =")
                yield f"{start} {paint('strong', label)}{paint('', f': {remark}')}"

    def _fault(self) -> list[tuple[str, str]]:
        place = self._found.place
        if isinstance(origin := place.subject.origin, TextFault):
            text, mark = origin.excerpt()
            return [(str(origin.line), self._paint("", text)), ("", self._paint("error", mark))]
        return self._instruction(place, place.operand_word, None)

    def _related(self, note: Note) -> list[tuple[str, str]]:
        is_here = note.subject is self._found.place.subject
        line = f" ({file_and_line(note.in_shader)})" if is_here and note.in_shader else ""
        return self._instruction(note, None, note.message + line)

    def _instruction(self, at: Place, word: int | None, label: str | None) -> list[tuple[str, str]]:
        if at.instruction is None or at.word_offset is None:
            return []
        text, start, end = at.subject.listing.instruction(at.word_offset, word)
        if not text:
            return []
        indent, length = width(printable(text[:start])), width(printable(text[start:end]))
        if label is None:
            mark = self._paint(self._found.severity, " " * indent + "^" * max(1, length))
        else:
            mark = self._paint("frame", f"{' ' * indent}{'-' * max(1, length)} {label}")
        gutter = str(at.in_text.line if at.in_text else at.instruction)
        return [(gutter, self._paint("", printable(text))), ("", mark)]

    def _shader_line(self, at: Place) -> list[tuple[str, str]]:
        source = at.in_shader
        text = source and at.subject.sources.line(source.file, source.line)
        if not source or not text:
            return []
        return [
            ("", self._paint("frame", f"{file_and_line(source)}:") + self._paint("", f" {text}"))
        ]

    def _table(self) -> list[tuple[str, str]]:
        if not (table := self._found.table):
            return []
        from spvcheck._base.table import aligned

        if len(table) > _MOST_TABLE_ROWS:
            table[_MOST_TABLE_ROWS:] = [[f"({len(table) - _MOST_TABLE_ROWS} more)"]]
        lines = enumerate(aligned(table))
        return [("", self._paint("" if number else "strong", line)) for number, line in lines]
