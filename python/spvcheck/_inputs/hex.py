"""Reads modules written as numbers: the arrays of a header, and plain hex dumps."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._inputs.origin import TextFault

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
_MACRO_OF_AN_ARRAY = r"#[ \t]*define\b[^\n{\\]*(?=[{\\])"
# Any other `#` hides its line, be it a directive or a script's comment.
_COMMENT = re.compile(
    rf"(?P<code>{_STRING}|{_MACRO_OF_AN_ARRAY})|//[^\n]*|#[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|\\(?=\s)"
)
_CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*(if[ \t]+0\b|if|el|endif)", re.MULTILINE)
_SUFFIX = r"(?:_?u(?:8|32)|ul?)?"


def _bytes_in_either_order(prefix: str, *values: str) -> str:
    orders = (values, values[::-1])
    return "|".join(rf"{_SUFFIX}[\s,]*".join(prefix + one for one in order) for order in orders)


# The spellings of the magic number. Each tells that of the numbers after it.
_FORMS = {
    "hexadecimal_word": rf"0?x0?(?:7230203|3022307){_SUFFIX}\b",
    "hexadecimal_byte": _bytes_in_either_order("0?x0?", "3", "2", "23", "7"),
    "decimal_word": rf"(?:119734787|50471687){_SUFFIX}\b",
    "decimal_byte": _bytes_in_either_order(r"\b", "3", "2", "35", "7"),
    "bare_word": r"0?(?:7230203|3022307)\b",
    "bare_digits": _bytes_in_either_order("", "03", "02", "23", "07"),
}
_ANY_FORM = "|".join(f"(?P<{name}>{one})" for name, one in _FORMS.items())
_START = re.compile(rf"(?:\A|[{{\[(])\s*(?=[0-9x])(?:{_ANY_FORM})", re.IGNORECASE)
_END = re.compile(r"[}\])]|\Z")
_TOKEN = re.compile(r"[^\s,]+")
# A leading zero would make a decimal number octal.
_LITERAL = re.compile(rf"(?:0?x([0-9a-f]+)|(0|-?[1-9][0-9]{{0,19}})){_SUFFIX}", re.IGNORECASE)
_BARE = re.compile(r"[0-9a-f]+", re.IGNORECASE)
# What declares an array in C, C++, Rust and their like, up to its opening bracket.
_DECLARATION = re.compile(
    r"\b([A-Za-z_]\w*)\s*(?::(?!:)[^=\n]*|(?:\[[^\]]*\]\s*)*)(?:=[\s&]*[\w!]*)?[{\[(\s]*\Z"
)
_LONGEST_DECLARATION = 200
_HEADER_BYTES = 20


class HexError(Exception):
    """Numbers that start as a module does, and then go wrong."""

    def __init__(self, message: str, text: str, start: int, end: int) -> None:
        super().__init__(message)
        line_start = text.rfind("\n", 0, start) + 1
        source_line = text[line_start:].partition("\n")[0].removesuffix("\r")
        line = text.count("\n", 0, start) + 1
        self.fault = TextFault(line, start - line_start + 1, end - start, source_line)


class Array(NamedTuple):
    """Numbers that start with the magic number."""

    #: What declares it, or its line where that gives no name of its own.
    name: str
    #: Where in the text the magic number is.
    span: tuple[int, int]
    #: The numbers up to any mistake.
    data: bytes
    #: A message, and where in the text it applies.
    mistake: tuple[str, int, int] | None
    #: Too short for a module, as a constant to compare one with is.
    is_stray: bool


def is_hex(text: str) -> bool:
    return _START.search(_code(text)) is not None


def find_arrays(text: str) -> Iterator[Array]:
    code, names = _code(text), set()
    position, line, counted = 0, 1, 0
    while (start := _START.search(code, position)) and (form := start.lastgroup):
        first = start.start(form)
        line, counted = line + text.count("\n", counted, first), first
        declared = _DECLARATION.search(code, max(position, first - _LONGEST_DECLARATION), first)
        name = declared[1] if declared and declared[1] not in names else f"line {line}"
        names.add(name)
        position = next(_END.finditer(code, first)).start()
        data, mistake = _read(_TOKEN.finditer(code, first, position), form)
        goes_on = any(islice(_TOKEN.finditer(code, first, position), _HEADER_BYTES, None))
        is_stray = len(data) <= _HEADER_BYTES and not goes_on
        yield Array(name, start.span(form), data, mistake, is_stray)


def parse_arrays(text: str, *, only_one: bool) -> list[Array]:
    """The arrays that are meant as modules. Raises at the first mistake in one."""
    arrays = list(find_arrays(text))
    arrays = [array for array in arrays if not array.is_stray] or arrays
    for array in arrays:
        if array.mistake:
            raise HexError(array.mistake[0], text, *array.mistake[1:])
    if only_one and len(arrays) > 1:
        raise HexError("a second module starts here, but one is expected", text, *arrays[1].span)
    return arrays


def parse_hex(text: str) -> bytes | None:
    """The one module in a text, or None if it holds no array."""
    arrays = parse_arrays(text, only_one=True)
    return arrays[0].data if arrays else None


def _code(text: str) -> str:
    """The text with spaces for its comments, its directives and whatever is under `#if 0`."""
    pieces, start, depth = [], 0, 0
    for directive in _CONDITIONAL.finditer(text):
        word = directive[1]
        if not depth and word.endswith("0"):
            pieces.append(text[start : directive.start()])
            start, depth = directive.start(), 1
        elif depth > 1 or (depth and word.startswith("if")):
            depth += {"el": 0, "endif": -1}.get(word, 1)
        elif depth:
            pieces.append(" " * (directive.start() - start))
            start, depth = directive.start(), 0
    pieces.append(" " * (len(text) - start) if depth else text[start:])
    return _COMMENT.sub(lambda found: found["code"] or " " * len(found[0]), "".join(pieces))


def _read(tokens: Iterator[re.Match[str]], form: str) -> tuple[bytes, tuple[str, int, int] | None]:
    if form == "bare_digits":
        return _read_digits(tokens)
    spelling, _, unit = form.partition("_")
    size, data = 4 if unit == "word" else 1, bytearray()
    limit = 1 << 8 * size
    for token in tokens:
        value = _bare(token[0]) if spelling == "bare" else _literal(token[0])
        if value is None or not -limit // 2 <= value < limit:
            expected = "a hexadecimal word" if spelling == "bare" else f"a {8 * size}-bit number"
            return bytes(data), _unexpected(token, expected)
        data += (value % limit).to_bytes(size, "big")
    return bytes(data), None


def _read_digits(tokens: Iterator[re.Match[str]]) -> tuple[bytes, tuple[str, int, int] | None]:
    digits, mistake, end = bytearray(), None, 0
    for token in tokens:
        if not _BARE.fullmatch(token[0]):
            mistake = _unexpected(token, "hexadecimal digits")
            break
        digits += token[0].encode()
        end = token.end()
    if len(digits) % 2:
        digits.pop()
        mistake = mistake or ("the digits end in the middle of a byte", end - 1, end)
    return bytes.fromhex(digits.decode()), mistake


def _bare(token: str) -> int | None:
    return int(token, 16) if _BARE.fullmatch(token) else None


def _literal(token: str) -> int | None:
    match = _LITERAL.fullmatch(token)
    return match and (int(match[1], 16) if match[1] else int(match[2]))


def _unexpected(token: re.Match[str], expected: str) -> tuple[str, int, int]:
    return f"expected {expected}, but found `{printable(token[0], LONGEST_NAME)}`", *token.span()
