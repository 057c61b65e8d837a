"""Where in a text file a module, or a failure to make one, comes from."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class AssemblyOrigin:
    """How to find a module's parts in the text it was assembled from."""

    #: The line and column of each instruction.
    positions: list[tuple[int, int]]
    #: What the text calls each id.
    names: dict[int, str]
    #: Whether the target chose the module's SPIR-V version.
    follows_target: bool


@dataclass(frozen=True)
class TextFault:
    """The place in a text that kept it from becoming a module."""

    line: int
    column: int
    length: int
    source_line: str


Origin = AssemblyOrigin | TextFault
