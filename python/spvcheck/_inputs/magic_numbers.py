"""Finds the start of a module in source code, in more spellings than can be read."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from functools import cache
from typing import Literal

from spvcheck._base.reading import MAGIC_NUMBERS

#: For each form that is a list of numbers: the bytes in one, and their order.
NUMBER_FORMS: dict[str, tuple[int, Literal["big", "little"]]] = {
    "words": (4, "big"),
    "bytes": (1, "big"),
    "halves": (2, "little"),
    "big_halves": (2, "big"),
    "pairs": (8, "little"),
    "bare_words": (4, "big"),
}
HEADER_BYTES = 20

_OP_CAPABILITY = 0x00020011
_SUFFIX = r"(?:_?[g-z]\w*)?\b"
# What may stand between two numbers, such as a comma and a cast.
_GAP = r"\s*(?:(?:[^\w\s]|(?!x[0-9a-f])[a-z_]\w*\b)\s*){0,16}?"
_NEXT_NUMBER = re.compile(
    rf"({_GAP})(0?x[0-9a-f][0-9a-f_']{{0,23}}|[0-9][0-9_']{{0,23}}){_SUFFIX}", re.IGNORECASE
)
_LIST_GAP = re.compile(r"\s*|[^;{,]*,[^;]*")
_VERSION = re.compile(rb"\x03\x02\x23\x07\0.\x01\0|\x07\x23\x02\x03\0\x01.\0", re.DOTALL)


def _number(*values: int) -> str:
    """Any of these in any base, with or without digit separators."""
    spellings = (
        prefix + "[_']?".join(format(value, base))
        for value in values
        for prefix, base in (("0?x[0_']*", "x"), ("", "d"), ("0o?[0_']*", "o"))
    )
    return f"(?:{'|'.join(spellings)}){_SUFFIX}"


def _in_either_order(layout: str) -> str:
    return "|".join(_GAP.join(map(_number, struct.unpack(layout, one))) for one in MAGIC_NUMBERS)


@cache
def starts() -> re.Pattern[str]:
    """The group that matches names the form. It takes long to compile, and assembly needs none."""
    zero, one, other = rf"(?:0x)?0+{_SUFFIX}", _number(1), r"\w+"
    # What follows the magic number, up to the first OpCapability.
    words = rf"0x0*10[0-6]00{_SUFFIX}", other, other, zero, _number(_OP_CAPABILITY)
    bytes_ = zero, other, one, zero, *[other] * 8, *[zero] * 4, _number(17), zero, _number(2), zero
    numbers = {
        "words": _number(*struct.unpack(">2I", b"".join(MAGIC_NUMBERS))),
        "bytes": _in_either_order("4B"),
        "halves": _GAP.join(map(_number, (0x0203, 0x0723))),
        "big_halves": _GAP.join(map(_number, (0x0723, 0x0203))),
        "pairs": rf"0x[0-9a-f_']{{1,10}}0723[_']?0203{_SUFFIX}",
        "bare_words": r"0?(?:7230203|3022307)\b",
        "bare_digits": r"03[\s,]*02[\s,]*23[\s,]*07|07[\s,]*23[\s,]*02[\s,]*03",
        "without_magic": "|".join(r"[\s,]+".join(values) for values in (words, bytes_)),
    }
    any_number = "|".join(f"(?P<{name}>{pattern})" for name, pattern in numbers.items())
    return re.compile(
        rf"(?=[0137x5A\"'])(?:\b(?i:{any_number})"
        r"""|(?P<string>["']\\(?:x0?|0{0,2})3\\(?:x0?|0{0,2})2(?:#|\\x23|\\0?43)\\(?:a|x0?7|0*7))"""
        r"|(?P<base64>AwIjBwA[A-G]AQ[\w+/-]{22}))"
    )


def has_version(data: bytes) -> bool:
    """Whether a version of SPIR-V follows the magic number."""
    return _VERSION.match(data) is not None


def is_surely_a_module(code: str, start: re.Match[str]) -> bool:
    """Whether a header and an OpCapability follow, whatever stands between their numbers."""
    form, at = start.lastgroup or "", start.start()
    if form.startswith("bare"):
        return re.match(r"(?i)(?:[\s,]*[0-9a-f]){48}", code[at : at + 200]) is not None
    if form not in NUMBER_FORMS:
        return form != "string"
    size, order = NUMBER_FORMS[form]
    data = b""
    for _, number in _numbers(code, at):
        data += (_value(number) % (1 << 8 * size)).to_bytes(size, order)
        if len(data) >= HEADER_BYTES + 4:
            first = data[HEADER_BYTES : HEADER_BYTES + 4]
            return _OP_CAPABILITY in (int.from_bytes(first, "big"), int.from_bytes(first, "little"))
    return False


def starts_a_list(code: str, start: re.Match[str]) -> bool:
    """Whether more numbers follow than a constant to compare a module with would have."""
    for count, (gap, _) in enumerate(_numbers(code, start.start())):
        if count == HEADER_BYTES or not _LIST_GAP.fullmatch(gap):
            return count == HEADER_BYTES
    return False


def _value(number: str) -> int:
    digits = re.sub("[_']", "", number.lower())
    if "x" in digits:
        return int(digits.partition("x")[2], 16)
    return int(digits, 8 if re.fullmatch("0[0-7]*", digits) else 10)


def _numbers(code: str, position: int) -> Iterator[tuple[str, str]]:
    """Each number from here on, with what stands before it."""
    while number := _NEXT_NUMBER.match(code, position):
        yield number[1], number[2]
        position = number.end()
