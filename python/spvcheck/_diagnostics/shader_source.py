"""Source text embedded in a module."""

from __future__ import annotations

import re

from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._base.record import lazy

_LINE_DIRECTIVE = r'\s*#\s*line\s+([0-9]{1,9})\b\s*(?:"([^"]*)")?'
_TOKEN = r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|#[^\n]*|\w+|\S"
_AFTER_DECLARED_NAME = frozenset(";,[:={")
# Source past this is neither shown nor searched, to keep a report quick.
_MOST_CHARACTERS = 1 << 20

_Place = tuple[str, int]
# A global or a struct with None, or a struct and its member.
_Declared = tuple[str, str | None]


class ShaderSources:
    def __init__(self, files: list[tuple[str, str]]) -> None:
        self._files = files

    def line(self, file: str, number: int) -> str | None:
        """The text of a line, by the file name that a `SourceLocation` has."""
        return self._lines.get((file, number))

    def declaration(self, name: str, member: str | None) -> tuple[str, int, int] | None:
        """The file, line and unknown column of the only declaration of that name."""
        place = self._declarations.get((name, member))
        return place and (*place, 0)

    @lazy
    def _numbered(self) -> list[tuple[_Place, str]]:
        """Every line, numbered as the compiler saw it."""
        numbered, room = [], _MOST_CHARACTERS
        for file, text in dict.fromkeys(self._files):
            file, number = printable(file, LONGEST_PATH), 1
            for line in re.split(r"\r\n?|\n", text[:room]):
                if "#" in line and (directive := re.match(_LINE_DIRECTIVE, line)):
                    file = printable(directive[2], LONGEST_PATH) if directive[2] else file
                    number = int(directive[1])
                else:
                    numbered.append(((file, number), line))
                    number += 1
            room = max(0, room - len(text))
        return numbered

    @lazy
    def _lines(self) -> dict[_Place, str]:
        return dict(self._numbered)

    @lazy
    def _declarations(self) -> dict[_Declared, _Place | None]:
        """Names declared at file scope and directly inside structs, in any C-like language."""
        found: dict[_Declared, _Place | None] = {}
        if not self._numbered:
            return found
        text = "\n".join(line for _, line in self._numbered)
        # What each open bracket belongs to: a struct's name, or None.
        scopes: list[str | None] = []
        before, last, last_line, position = "", "", 0, 0
        for match in re.finditer(_TOKEN, text):
            token = match[0]
            if token.startswith(("//", "/*", "#")):
                continue
            follows_type = before.isidentifier() or before in ("}", ">", "]", ",")
            is_declared = token in _AFTER_DECLARED_NAME and last.isidentifier() and follows_type
            if is_declared and len(scopes) <= 1 and None not in scopes:
                key = (scopes[0], last) if scopes and scopes[0] else (last, None)
                found[key] = None if key in found else self._numbered[last_line][0]
            if token in ("{", "("):
                scopes.append(last if is_declared else None)
            elif token in ("}", ")") and scopes:
                scopes.pop()
            last_line += text.count("\n", position, match.start())
            before, last, position = last, token, match.start()
        return found
