"""The code and the comments on a shader's line, from the embedded source or else the file."""

from __future__ import annotations

import re

from spvcheck._base.cached import cached_property
from spvcheck._base.reading import read_file
from spvcheck._base.text_decoding import decode_text
from spvcheck._diagnostics.shader_source import ShaderSources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from spvcheck._diagnostics.finding import Place
    from spvcheck._diagnostics.source_files import SourceFinder

# Literals, or in the group a comment. GLSL, HLSL, Slang and OpenCL C all have these of C.
_LITERAL_OR_COMMENT = r""""(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])'|(//.*|/\*.*?(?:\*/|$))"""


class SourceLines:
    def __init__(self, source_roots: Sequence[str]) -> None:
        self._roots = source_roots
        self._files: dict[tuple[str, str], ShaderSources] = {}
        self._split: dict[str, tuple[str, str]] = {}

    def code_and_comments(self, place: Place) -> tuple[str, str]:
        """Both are empty if the line is not at hand. Each comment ends in a newline."""
        line = self._line(place) or ""
        if line not in self._split:
            comments = [f"{text}\n" for text in re.findall(_LITERAL_OR_COMMENT, line) if text]
            code = re.sub(_LITERAL_OR_COMMENT, lambda match: " " if match[1] else match[0], line)
            self._split[line] = " ".join(code.split()), "".join(comments)
        return self._split[line]

    def _line(self, place: Place) -> str | None:
        if (at := place.in_shader) is None:
            return None
        if embedded := place.subject.sources.whole_line(at.file, at.line):
            return embedded
        if (path := self._finder.own_shader(place)) is None:
            return None
        if (path, at.file) not in self._files:
            self._files[path, at.file] = ShaderSources([(at.file, _text_of(path))])
        return self._files[path, at.file].whole_line(at.file, at.line)

    @cached_property
    def _finder(self) -> SourceFinder:
        from spvcheck._diagnostics.source_files import SourceFinder

        return SourceFinder(self._roots, is_for_an_editor=False)


def _text_of(path: str) -> str:
    try:
        return decode_text(read_file(path))
    except OSError:
        return ""
