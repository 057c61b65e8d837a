"""Diagnostics as a compiler shows them."""

from __future__ import annotations

from collections.abc import Callable

from spvcheck._base.printable import printable, width
from spvcheck._diagnostics.finding import Finding, Incomplete, Place
from spvcheck._diagnostics.subject import file_and_line
from spvcheck._inputs.origin import TextFault

#: Styles printable text as "error", "warning", "frame", "strong" or "" (plain).
Paint = Callable[[str, str], str]

_ANSI = {"error": "1;31", "warning": "1;33", "frame": "1;34", "strong": "1"}
_MOST_TABLE_ROWS = 40

#: A line under a diagnostic's heading: what stands before its bar, and what after.
_Row = tuple[str, str]
_GAP = ("", "")


def unstyled(style: str, text: str) -> str:
    return text


def ansi(style: str, text: str) -> str:
    return f"\x1b[{_ANSI[style]}m{text}\x1b[0m" if style else text


def render_note(text: str, paint: Paint) -> str:
    return paint("strong", "note") + paint("", f": {text}")


def render_truncation(paint: Paint) -> str:
    return render_note("more was found; raise --max-errors to see it", paint)


def render_finding(found: Finding, paint: Paint) -> str:
    place = found.place
    sections = [("-->", place, _rows_in_the_module(found, paint))]
    for note in found.notes:
        if note.subject is not place.subject:
            rows = _instruction(note, paint, "frame", note.message) + _shader_line(note, paint)
            sections.append((":::", note, rows))
    indent = " " * max([2, *[len(gutter) for _, _, rows in sections for gutter, _ in rows]])
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    lines = [heading + paint("strong", f": {found.message}")]
    for arrow, at, rows in sections:
        if described := str(at):
            lines.append(paint("frame", indent + arrow) + paint("", f" {described}"))
        for gutter, text in rows:
            bar = paint("frame", f"{gutter.rjust(len(indent))} |")
            lines.append(f"{bar} {text}" if text else bar)
    remarks = [("note", note.message) for note in found.notes if note.instruction is None]
    for label, remark in [*remarks, ("vuid", found.vuid), ("help", found.help)]:
        if remark:
            start = paint("frame", f"{indent} =")
            lines.append(f"{start} {paint('strong', label)}{paint('', f': {remark}')}")
    return "\n".join(lines)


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


def _rows_in_the_module(found: Finding, paint: Paint) -> list[_Row]:
    """The fault, the related places in the same module, and the table."""
    place = found.place
    if isinstance(origin := place.subject.origin, TextFault):
        text, mark = origin.excerpt()
        rows = [_GAP, (str(origin.line), paint("", text)), ("", paint("error", mark))]
    else:
        rows = _instruction(place, paint, found.severity, None)
    quoted = set()
    if place.in_shader:
        quoted.add(file_and_line(place.in_shader))
        rows += _shader_line(place, paint)
    for note in found.notes:
        if note.subject is place.subject:
            line = note.in_shader and file_and_line(note.in_shader)
            label = f"{note.message} ({line})" if line else note.message
            rows += _instruction(note, paint, "frame", label)
            if line and line not in quoted:
                quoted.add(line)
                rows += _shader_line(note, paint)
    return rows + _table(found.table, paint) if found.raw["table"] else rows


def _instruction(at: Place, paint: Paint, style: str, label: str | None) -> list[_Row]:
    """Without a label its operand at fault is marked, and with one its opcode."""
    if at.instruction is None or at.word_offset is None:
        return []
    word = at.operand_word if label is None else None
    text, start, end = at.subject.listing.instruction(at.word_offset, word)
    if not text:
        return []
    shown, indent, length = printable(text), start, end - start
    if shown != text or not text.isascii():
        indent, length = width(printable(text[:start])), width(printable(text[start:end]))
    mark = "^" * (length or 1) if label is None else f"{'-' * (length or 1)} {label}"
    gutter = str(at.in_text.line if at.in_text else at.instruction)
    return [_GAP, (gutter, paint("", shown)), ("", paint(style, " " * indent + mark))]


def _shader_line(at: Place, paint: Paint) -> list[_Row]:
    source = at.in_shader
    text = source and at.subject.sources.line(source.file, source.line)
    if not source or not text:
        return []
    return [_GAP, ("", paint("frame", f"{file_and_line(source)}:") + paint("", f" {text}"))]


def _table(table: list[list[str]], paint: Paint) -> list[_Row]:
    from spvcheck._base.table import aligned

    if len(table) > _MOST_TABLE_ROWS:
        table[_MOST_TABLE_ROWS:] = [[f"({len(table) - _MOST_TABLE_ROWS} more)"]]
    heading, *lines = aligned(table)
    return [_GAP, ("", paint("strong", heading)), *(("", paint("", line)) for line in lines)]
