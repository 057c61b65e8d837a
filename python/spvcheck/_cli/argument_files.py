"""`@FILE`, which stands for the arguments in that file."""

from __future__ import annotations

import os
import re
import shlex

from spvcheck._base.reading import read_file
from spvcheck._base.text_decoding import decode_text
from spvcheck._cli.common import UsageError
from spvcheck._native import expand_wildcards


def arguments_in(path: str) -> list[str]:
    """One to a line, so that a path needs no quotes, or several as build tools write them."""
    text = decode_text(read_file(path))
    if "\0" in text:
        raise UsageError(f"{path}: a list of arguments is text, and this file is not")
    lines = filter(None, map(str.strip, re.split(r"[\r\n]", text)))
    arguments = [argument for line in lines for argument in _arguments(line)]
    if not arguments:
        raise UsageError(f"{path}: the file lists no argument")
    return arguments


def _arguments(line: str) -> list[str]:
    if os.path.lexists(line):
        return [line]
    if line.startswith("#"):
        return []
    if words := _as_a_command_line(line):
        return words
    # Any other flag refuses a value that has swallowed paths. A pattern would just match nothing.
    if (pattern := re.fullmatch(r"--exclude[=\s]\s*(.*)", line)) and not _names_a_path(pattern[1]):
        raise UsageError(
            f"`{line}` names a path that does not exist, or a pattern with spaces that needs quotes"
        )
    return line.split(maxsplit=1) if _may_take_a_value(line.split()[0]) else [line]


def _as_a_command_line(line: str) -> list[str] | None:
    """The line's words, unless a stray one shows that its spaces are inside a name."""
    lexer = shlex.shlex(line, posix=True)
    # A backslash separates folders on Windows.
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""
    try:
        words = list(lexer)
    except ValueError:
        return None
    has_no_stray = len(words) == 1 or all(
        word.startswith("-") or _may_take_a_value(before) or _names_a_path(word)
        for before, word in zip(["", *words], words, strict=False)
    )
    return words if has_no_stray else None


def _names_a_path(word: str) -> bool:
    try:
        return os.path.lexists(expand_wildcards(word)[0])
    except ValueError:
        return False


def _may_take_a_value(word: str) -> bool:
    return word.startswith("-") and "=" not in word
