"""Source text embedded in a module."""

from __future__ import annotations

import re

from spvcheck._base.cached import cached_property
from spvcheck._base.printable import printable

_LINE_DIRECTIVE = r'#\s*line\s+([0-9]{1,9})\b\s*(?:"([^"]{0,1024})")?'
_TOKEN = r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|#[^\n]*|\w+|\S"
_AFTER_DECLARED_NAME = frozenset(";,[:={")
_LONGEST_LINE = 160

_Place = tuple[str, int]
# A global or a struct with None, or a struct and its member.
_Declared = tuple[str, str | None]


class ShaderSources:
    """`files` holds the name and text of each file, which the extension has bounded."""

    def __init__(self, files: list[tuple[str, str]]) -> None:
        self._files = files

    def line(self, file: str, number: int) -> str | None:
        """The printable text of a line that is not blank."""
        text = self.whole_line(file, number)
        return text and printable(text[: _LONGEST_LINE + 1].replace("\t", " "), _LONGEST_LINE)

    def whole_line(self, file: str, number: int) -> str | None:
        return self._lines.get((file, number))

    def declaration(self, name: str, member: str | None) -> _Place | None:
        """The file and line of the only declaration of that name."""
        return self._declarations.get((name, member))

    @cached_property
    def _numbered(self) -> list[tuple[_Place, str]]:
        """Every line that is not blank, numbered as the compiler saw it."""
        numbered = []
        for file, text in dict.fromkeys(self._files):
            number = 1
            for line in map(str.strip, re.split(r"\r\n?|\n", text)):
                if line.startswith("#") and (directive := re.match(_LINE_DIRECTIVE, line)):
                    file, number = directive[2] or file, int(directive[1])
                    continue
                if line:
                    numbered.append(((file, number), line))
                number += 1
        return numbered

    @cached_property
    def _lines(self) -> dict[_Place, str]:
        return dict(self._numbered)

    @cached_property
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
