"""Reads modules written in hexadecimal: C arrays of words or bytes, and plain digits."""

from __future__ import annotations

import io
import re

from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._inputs.origin import TextFault

_COMMENT = re.compile(r"//[^\n]*|#[^\n]*|/\*[\s\S]*?(?:\*/|\Z)")


def _bytes_pattern(prefix: str, *values: str) -> str:
    return r"u?[\s,]*".join(prefix + value for value in values)


# The magic number, at the start of the text or of an array. Its spelling tells that of the rest.
_START = re.compile(
    r"(?:\A|[{\[(])\s*(?:"
    r"(?P<words>(?:0?x)?0?(?:7230203|3022307)u?\b)"
    rf"|(?P<bytes>{_bytes_pattern('0?x0?', '3', '2', '23', '7')}"
    rf"|{_bytes_pattern('0?x0?', '7', '23', '2', '3')})"
    rf"|(?P<digits>{_bytes_pattern('', '03', '02', '23', '07')}"
    rf"|{_bytes_pattern('', '07', '23', '02', '03')}))",
    re.IGNORECASE,
)
_END = re.compile(r"[}\])]|\Z")
_TOKEN = re.compile(r"[^\s,]+")
_PREFIXED = re.compile(r"(?:0?x([0-9a-f]+)|0)u?", re.IGNORECASE)
_BARE = re.compile(r"([0-9a-f]+)", re.IGNORECASE)


class HexError(Exception):
    """A hex dump that starts as a module does, and then goes wrong."""

    def __init__(self, message: str, text: str, start: int, end: int) -> None:
        super().__init__(message)
        line_start = text.rfind("\n", 0, start) + 1
        source_line = text[line_start:].partition("\n")[0].removesuffix("\r")
        line = text.count("\n", 0, start) + 1
        self.fault = TextFault(line, start - line_start + 1, end - start, source_line)


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def is_hex(text: str) -> bool:
    return _START.search(_without_comments(text)) is not None


def parse_hex(text: str) -> bytes | None:
    """The module in a hex dump, or None if the text is not one."""
    code = _without_comments(text)
    start = _START.search(code)
    if start is None or start.lastgroup is None:
        return None
    form, first = start.lastgroup, start.start(start.lastgroup)
    end = _END.search(code, first)
    last = end.start() if end else len(code)
    if second := _START.search(code, last):
        message = "a second module starts here, but a file is read as one module"
        raise HexError(message, text, *second.span(second.lastgroup or 0))
    is_prefixed = "x" in start[form].lower()
    number = _PREFIXED if is_prefixed else _BARE
    size = {"words": 8, "bytes": 2}.get(form)
    digits = io.StringIO(newline="")
    for token in _TOKEN.finditer(code, first, last):
        match = number.fullmatch(token[0])
        value = (match[1] or "0") if match else ""
        if size and value:
            value = value.lstrip("0").zfill(size)
        if not value or (size and len(value) > size):
            expected = f"a hexadecimal {form[:-1]}" if size else "hexadecimal digits"
            found = printable(token[0], LONGEST_NAME)
            message = f"expected {expected}{' after 0x' * is_prefixed}, but found `{found}`"
            raise HexError(message, text, *token.span())
        digits.write(value)
    stream = digits.getvalue()
    if len(stream) % 2:
        position = len(code[:last].rstrip())
        raise HexError("the digits end in the middle of a byte", text, position - 1, position)
    return bytes.fromhex(stream)
