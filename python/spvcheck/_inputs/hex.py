"""Reads modules written as numbers: the arrays of a header, and plain hex dumps."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spvcheck import _native
from spvcheck._base.printable import printable
from spvcheck._inputs.comments import code_of
from spvcheck._inputs.magic_numbers import (
    HEADER_BYTES,
    NUMBER_FORMS,
    has_version,
    is_surely_a_module,
    starts,
    starts_a_list,
)
from spvcheck._inputs.origin import TextFault

#: A message, and where in the text it applies.
Mistake = tuple[str, int, int]

_UNREADABLE = "a module starts here, but not as an array of plain numbers"
_NO_MAGIC = "these numbers are a module's, but the magic number is not before them"
_END = re.compile(r"[}\])]|\Z")
_TOKEN = re.compile(r"[^\s,]{1,64}")
# A leading zero would make a decimal number octal.
_LITERAL = re.compile(
    r"(?:0?x([0-9a-f]+)|(0|-?[1-9][0-9]{0,19}))(?:u(?:8|16|32|64)|u?l{0,2})", re.IGNORECASE
)
_BARE = re.compile(r"[0-9a-f]+", re.IGNORECASE)
_ESCAPES = dict(zip("abfnrtv\\\"'?", b"\a\b\f\n\r\t\v\\\"'?", strict=True))
# What declares an array in C, C++, Rust and their like, up to its opening bracket.
_DECLARATION = re.compile(
    r"\b([A-Za-z_]\w*)\s*(?::(?!:)[^=\n]*|(?:\[[^\]]*\]\s*)*)(?:=[\s&]*[\w!]*)?[{\[(\s]*\Z"
)
_LONGEST_DECLARATION = 200


class HexError(Exception):
    """Numbers that start as a module does, and then go wrong."""

    def __init__(self, message: str, text: str, start: int, end: int) -> None:
        super().__init__(message)
        self.fault = TextFault.in_text(text, start, end)


class Array(NamedTuple):
    """Numbers that start with the magic number."""

    #: What declares it, or its line where that gives no name of its own.
    name: str
    line: int
    #: Where in the text the magic number is.
    span: tuple[int, int]
    #: The numbers up to any mistake.
    data: bytes
    mistake: Mistake | None
    #: A constant to compare a module with.
    is_lone_constant: bool
    #: Unmistakable even in a file that nobody has said to hold modules.
    is_certain: bool


def is_hex(text: str) -> bool:
    return any(find_arrays(text))


def find_arrays(text: str) -> Iterator[Array]:
    """Every magic number outside comments is in one, or has no list of numbers after it."""
    code, names = code_of(text), set()
    position, line, counted = 0, 1, 0
    while start := starts().search(code, position):
        first, previous = start.start(), position
        array, position = _array_at(code, start, previous)
        if array:
            line, counted = line + text.count("\n", counted, first), first
            declared = _DECLARATION.search(code, max(previous, first - _LONGEST_DECLARATION), first)
            name = declared[1] if declared and declared[1] not in names else f"line {line}"
            names.add(name)
            yield array._replace(name=name, line=line)


def _array_at(code: str, start: re.Match[str], previous: int) -> tuple[Array | None, int]:
    """The array, as yet without its name and line, and where to search on."""
    form, (first, end) = start.lastgroup or "", start.span()
    before = code[previous:first].rstrip()
    is_opened = before.endswith(("{", "[", "(")) or not (previous or before)
    data, mistake, has_more = b"", None, False
    if form == "string":
        data, mistake, end = _read_string(code, first)
    elif is_opened and (form in NUMBER_FORMS or form == "bare_digits"):
        end = next(_END.finditer(code, first)).start()
        data, mistake = _read(_TOKEN.finditer(code, first, end), form)
        has_more = any(islice(_TOKEN.finditer(code, first, end), HEADER_BYTES, None))
    is_long = len(data) > HEADER_BYTES
    is_certain = is_long or is_surely_a_module(code, start)
    is_lone_constant = not (is_long or has_more or has_version(data))
    if not (is_long or has_more) and (is_certain or starts_a_list(code, start)):
        message = _NO_MAGIC if form == "without_magic" else _UNREADABLE
        mistake, is_lone_constant = (message, *start.span()), False
    elif is_lone_constant and not data:
        return None, end
    return Array("", 0, start.span(), data, mistake, is_lone_constant, is_certain), end


def parse_arrays(text: str, *, only_one: bool) -> list[Array]:
    """The arrays that are meant as modules. Raises at the first mistake in one."""
    arrays = list(find_arrays(text))
    arrays = [array for array in arrays if not array.is_lone_constant] or arrays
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


def _read(tokens: Iterator[re.Match[str]], form: str) -> tuple[bytes, Mistake | None]:
    if form == "bare_digits":
        return _read_digits(tokens)
    (size, order), is_bare = NUMBER_FORMS[form], form == "bare_words"
    data, limit = bytearray(), 1 << 8 * size
    for token in tokens:
        value = _bare(token[0]) if is_bare else _literal(token[0])
        if value is None or not -limit // 2 <= value < limit:
            expected = "a hexadecimal word" if is_bare else f"a {8 * size}-bit number"
            return bytes(data), _unexpected(token, expected)
        data += (value % limit).to_bytes(size, order)
    # A zero fills the last 64-bit number of a module with an odd number of words.
    if size == 8 and data.endswith(bytes(4)):
        whole = bytes(data)
        return whole[:-4] if _native.find_module(whole, 0) == (0, len(data) - 4) else whole, None
    return bytes(data), None


def _read_string(code: str, start: int) -> tuple[bytes, Mistake | None, int]:
    """String literals in a row, and where they end."""
    quote, data, position = code[start], bytearray(), start + 1
    pieces = re.compile(
        rf"((?!{quote})[ -\[\]-~])|\\([0-3][0-7]{{2}}|[0-7]{{1,2}})|\\x([0-9a-fA-F]{{1,2}})"
        rf"|\\([abfnrtv\\\"'?])|{quote}[\s+]*b?{quote}"
    )
    while piece := pieces.match(code, position):
        plain, octal, hexadecimal, escape = piece.groups()
        if octal or hexadecimal:
            data.append(int(octal, 8) if octal else int(hexadecimal, 16))
        elif plain or escape:
            data.append(ord(plain) if plain else _ESCAPES[escape])
        position = piece.end()
    if code.startswith(quote, position):
        return bytes(data), None, position + 1
    message = "expected an ASCII character, an escape or the end of the string"
    return bytes(data), (message, position, position + 1), position


def _read_digits(tokens: Iterator[re.Match[str]]) -> tuple[bytes, Mistake | None]:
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
    match = _LITERAL.fullmatch(token.replace("_", "").replace("'", ""))
    return match and (int(match[1], 16) if match[1] else int(match[2]))


def _unexpected(token: re.Match[str], expected: str) -> Mistake:
    return f"expected {expected}, but found `{printable(token[0])}`", *token.span()
