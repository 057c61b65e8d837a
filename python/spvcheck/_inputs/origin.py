"""Where in a file a module, or a failure to make one, comes from."""

from __future__ import annotations

from spvcheck._base.frozen import Record
from spvcheck._base.printable import LONGEST_PATH, printable, width

# How much of a long line is shown on either side of a fault, and of the fault itself.
_CONTEXT = 60
# JSON repeats the name of a member for each module and diagnostic in it.
_LONGEST_MEMBER = 1024


class AssemblyOrigin(Record):
    """How to find a module's parts in the text it was assembled from."""

    #: The line and column of each instruction.
    positions: list[tuple[int, int]]
    #: What the text calls each id.
    names: dict[int, str]
    #: Whether the target chose the module's SPIR-V version.
    follows_target: bool


class TextFault(Record):
    """The place in a text that kept it from becoming a module."""

    line: int
    column: int
    length: int
    source_line: str

    @staticmethod
    def in_text(text: str, start: int, end: int) -> TextFault:
        line_start = text.rfind("\n", 0, start) + 1
        source_line = text[line_start:].partition("\n")[0].removesuffix("\r")
        line = text.count("\n", 0, start) + 1
        return TextFault(line, start - line_start + 1, end - start, source_line)

    def excerpt(self) -> tuple[str, str]:
        """What fits of the line, safe to print, and a line that marks the fault under it."""
        line, start = self.source_line, self.column - 1
        end = start + min(self.length, _CONTEXT)
        before = "..." * (start > _CONTEXT) + line[max(0, start - _CONTEXT) : start]
        after = line[end : end + _CONTEXT] + "..." * (len(line) > end + _CONTEXT)
        before, fault, after = (
            printable(part.replace("\t", "    ")) for part in (before, line[start:end], after)
        )
        return before + fault + after, " " * width(before) + "^" * max(1, width(fault))


class Embedding(Record):
    """Where a module is in a file that holds more than it."""

    #: The archive members around it, outermost first, and then the name of its array, if any.
    members: tuple[str, ...]
    #: Its first byte in the innermost member, or else in the file.
    offset: int

    def name(self, path: str | None) -> str:
        """Such as `app.apk(lib/libgame.so)+0x1a40`, safe to print."""
        members = "".join(f"({printable(member, LONGEST_PATH)})" for member in self.members)
        return printable(path or "") + members + (f"+{self.offset:#x}" if self.offset else "")


Origin = AssemblyOrigin | TextFault | Embedding


def module_name(path: str | None, origin: Origin | None) -> str:
    """Safe to print, and empty for a buffer that is a module as a whole."""
    return origin.name(path) if isinstance(origin, Embedding) else printable(path or "")


def embedding_field(origin: Origin | None) -> dict[str, object]:
    """What JSON has more for a module inside a file."""
    if not isinstance(origin, Embedding):
        return {}
    members = [
        name[:_LONGEST_MEMBER] + "..." * (len(name) > _LONGEST_MEMBER) for name in origin.members
    ]
    return {"embedding": {"members": members, "offset": origin.offset}}
