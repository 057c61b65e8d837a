"""Diagnostics as a compiler shows them."""

from __future__ import annotations

from spvcheck._base.printable import printable, width
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._inputs.origin import TextFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from spvcheck._diagnostics.diagnostic import Diagnostic
    from spvcheck._diagnostics.report import Report

    #: Styles printable text as "error", "warning", "frame", "strong" or "" (plain).
    Paint = Callable[[str, str], str]

_ANSI = {"error": "1;31", "warning": "1;33", "frame": "1;34", "strong": "1"}
_LONGEST_SOURCE_LINE = 160
_CONTEXT = 60
_MOST_TABLE_ROWS = 40
_HEADER_WORDS = 5


def plain(style: str, text: str) -> str:
    return text


def ansi(style: str, text: str) -> str:
    return f"\x1b[{_ANSI[style]}m{text}\x1b[0m" if style else text


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def render_report(report: Report, paint: Paint) -> str:
    if not report.diagnostics:
        return paint("", f"{printable(report.path)}: valid" if report.path else "valid")
    blocks = [render_diagnostic(found, paint) for found in report.diagnostics]
    if report.truncated:
        blocks.append(render_truncation(paint))
    return "\n\n".join(blocks)


def render_truncation(paint: Paint) -> str:
    return paint("strong", "note") + paint("", ": more was found; raise --max-errors to see it")


def render_diagnostic(found: Diagnostic, paint: Paint) -> str:
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    return "\n".join(
        [heading + paint("strong", f": {found.message}"), *_Body(found, paint).lines()]
    )


def render_short(found: Diagnostic, paint: Paint) -> str:
    """One line, which starts with the file as editors expect."""
    place = describe_place(found)
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    vuid = f" [{found.vuid}]" if found.vuid else ""
    return (
        paint("", f"{place}: " if place else "") + heading + paint("", f": {found.message}{vuid}")
    )


def describe_place(found: Diagnostic) -> str:
    """Such as `a.spv, instruction 44 (a.frag:7)` or `a.spvasm:12:1`."""
    subject = found._subject
    parts = [subject.path] if subject.path else []
    if in_text := subject.text_location(found.instruction):
        parts = [str(in_text)]
    elif found.instruction is not None:
        parts.append(f"instruction {found.instruction}")
    elif found.word_offset is not None:
        is_header = found.word_offset < _HEADER_WORDS and subject.module.startswith(MAGIC_NUMBERS)
        parts.append(f"{'header ' * is_header}byte {4 * found.word_offset}")
    shader = found._shader_source
    return printable(", ".join(parts) + (f" ({shader.file}:{shader.line})" if shader else ""))


class _Body:
    """The lines under a diagnostic's heading, each a gutter, a bar and text."""

    def __init__(self, found: Diagnostic, paint: Paint) -> None:
        self._found = found
        self._subject = found._subject
        self._paint = paint

    def lines(self) -> Iterator[str]:
        found, paint = self._found, self._paint
        groups = [self._fault(), self._shader_line(), *self._related(), self._table()]
        rows = [row for group in groups if group for row in [("", ""), *group]]
        margin = max([2, *(len(gutter) for gutter, _ in rows)])
        if place := describe_place(found):
            yield paint("frame", " " * margin + "-->") + paint("", f" {place}")
        for gutter, text in rows:
            yield paint("frame", f"{gutter:>{margin}} |") + (text and f" {text}")
        notes = [("note", other.message) for other in found.related if other.instruction is None]
        for label, note in [*notes, ("vuid", found.vuid), ("help", found.help)]:
            if note:
                start = paint("frame", " " * margin + " =")
                yield f"{start} {paint('strong', label)}{paint('', f': {note}')}"

    def _fault(self) -> list[tuple[str, str]]:
        found, origin = self._found, self._subject.origin
        if isinstance(origin, TextFault):
            before, fault, after = _around(origin)
            mark = " " * width(before) + "^" * max(1, width(fault))
            text = self._paint("", before + fault + after)
            return [(str(origin.line), text), ("", self._paint("error", mark))]
        if found.instruction is None or found.word_offset is None:
            return []
        return self._instruction(found.instruction, found.word_offset, found._operand_word, None)

    def _related(self) -> list[list[tuple[str, str]]]:
        return [
            self._instruction(other.instruction, other.word_offset, None, other.message)
            for other in self._found.related
            if other.instruction is not None
        ]

    def _instruction(
        self, index: int, word_offset: int, word: int | None, label: str | None
    ) -> list[tuple[str, str]]:
        text, start, end = self._subject.listing.instruction(word_offset, word)
        if not text:
            return []
        indent, length = width(printable(text[:start])), width(printable(text[start:end]))
        if label is None:
            mark = self._paint(self._found.severity, " " * indent + "^" * max(1, length))
        else:
            if shader := self._subject.shader_location(word_offset):
                label += f" ({shader.file}:{shader.line})"
            mark = self._paint("frame", f"{' ' * indent}{'-' * max(1, length)} {label}")
        in_text = self._subject.text_location(index)
        gutter = str(in_text.line if in_text else index)
        return [(gutter, self._paint("", printable(text))), ("", mark)]

    def _shader_line(self) -> list[tuple[str, str]]:
        place = self._found._shader_source
        text = place and self._subject.sources.line(place.file, place.line)
        if not place or not text or text.isspace():
            return []
        text = printable(text.strip().replace("\t", " "), _LONGEST_SOURCE_LINE)
        return [
            ("", self._paint("frame", f"{place.file}:{place.line}:") + self._paint("", f" {text}"))
        ]

    def _table(self) -> list[tuple[str, str]]:
        table = self._found._table
        if len(table) > _MOST_TABLE_ROWS:
            table[_MOST_TABLE_ROWS:] = [[f"({len(table) - _MOST_TABLE_ROWS} more)"]]
        widths: dict[int, int] = {}
        for row in table:
            for column, cell in enumerate(row):
                widths[column] = max(widths.get(column, 0), width(cell))
        lines = (
            "  ".join(
                cell + " " * (widths[column] - width(cell)) for column, cell in enumerate(row)
            )
            for row in table
        )
        return [
            ("", self._paint("" if n else "strong", line.rstrip())) for n, line in enumerate(lines)
        ]


def _around(fault: TextFault) -> tuple[str, str, str]:
    """The faulty text, and what of its line fits before and after it."""
    line, start = fault.source_line, fault.column - 1
    end = start + min(fault.length, _CONTEXT)
    before = "..." * (start > _CONTEXT) + line[max(0, start - _CONTEXT) : start]
    after = line[end : end + _CONTEXT] + "..." * (len(line) > end + _CONTEXT)
    before, marked, after = (
        printable(part.replace("\t", "    ")) for part in (before, line[start:end], after)
    )
    return before, marked, after
