"""Blanks out what a compiler would not read of a header."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator

# Text that is wrongly taken for a comment goes unchecked, so anything ambiguous counts as code.
_CODE = (
    r'R"(?P<delimiter>\w{0,16})\([\s\S]*?(?:\)(?P=delimiter)"|\Z)',
    r'"""[\s\S]*?(?:"""|\Z)',
    r'"[^"\r\n]*"?',
    # Neither a digit separator nor one of Rust's lifetimes.
    r"(?:\bb|(?<![\w&<]))'[^'\r\n]*'",
    r"#!?\[",
    # The body of a macro that may be an array.
    r"#[ \t]*define\b(?=[^\r\n#]*[{,\\\"])",
    r"[^\"'/#\\Rb]+",
)
# Any other `#` hides its line, be it a directive or a script's comment. The bound on the
# repetition is one on the memory that matching takes.
_PIECE = re.compile(
    rf"(?:{'|'.join(_CODE)}){{1,256}}"
    r"|(?P<disabled>#[ \t]*if[ \t]+0[ \t]*(?=[\r\n]|//|/\*.{0,200}\*/[ \t]*[\r\n]))"
    r"|(?P<comment>(?://|#)[^\r\n]*|/\*[\s\S]*?\*/|\\(?=\s))"
    r"|/\*[\s\S]*"
)
_CONDITIONAL = re.compile(r"(?<=[\r\n])[ \t]*#[ \t]*(if|el|endif)")


def code_of(text: str) -> str:
    """The text with spaces for its comments, its directives and whatever is under `#if 0`."""
    code = io.StringIO(text)
    for start, end in _hidden(text):
        code.seek(start)
        code.write(" " * (end - start))
    return code.getvalue()


def _hidden(text: str) -> Iterator[tuple[int, int]]:
    # Without its escaped quotes, a string ends at the next one.
    for escape in ("\\\\", '\\"', "\\'"):
        text = text.replace(escape, "__")
    position = 0
    while piece := _PIECE.search(text, position):
        start, position = piece.span()
        if piece["disabled"]:
            if (end := _end_of_branch(text, position)) is None:
                return
            position = end
        if piece.lastgroup in ("disabled", "comment"):
            yield start, position


def _end_of_branch(text: str, start: int) -> int | None:
    depth = 0
    for directive in _CONDITIONAL.finditer(text, start):
        if not depth and directive[1] != "if":
            return directive.start()
        depth += {"if": 1, "el": 0, "endif": -1}[directive[1]]
    return None
