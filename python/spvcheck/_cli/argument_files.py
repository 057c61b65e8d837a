"""`@FILE`, which stands for the arguments in that file."""

from __future__ import annotations

import os
import re

from spvcheck._base.reading import read_file
from spvcheck._base.text_decoding import decode_text
from spvcheck._cli.common import UsageError


def arguments_in(path: str) -> list[str]:
    """One to a line, so that a path needs no quotes. A flag's value may share its line."""
    text = decode_text(read_file(path))
    if "\0" in text:
        raise UsageError(f"{path}: a list of arguments is text, and this file is not")
    arguments: list[str] = []
    for line in map(str.strip, re.split(r"[\r\n]", text)):
        if line.startswith("-"):
            is_joined = "=" in line.split()[0]
            arguments += [line] if is_joined else map(_unquoted, line.split(maxsplit=1))
        elif line and (not line.startswith("#") or os.path.lexists(line)):
            arguments.append(_unquoted(line))
    if not arguments:
        raise UsageError(f"{path}: the file lists no argument")
    return arguments


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] == '"' else word
