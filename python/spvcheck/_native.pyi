from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, final

from typing_extensions import Buffer

__all__ = [
    "MAX_BYTES",
    "MAX_DIAGNOSTICS",
    "Batches",
    "Checker",
    "DebugInfo",
    "Findings",
    "Listing",
    "__version__",
    "assemble",
    "assemble_with_origins",
    "capabilities",
    "disassemble",
    "extensions",
    "reflect",
    "rules",
]

__version__: str
MAX_BYTES: int
MAX_DIAGNOSTICS: int

# Instruction index, word offset, and the word at fault within the instruction.
_Location: TypeAlias = tuple[int | None, int, int | None]
# Rule, severity, message, VUID, location, related places, help, table.
_Diagnostic: TypeAlias = tuple[
    str,
    str,
    str,
    str | None,
    _Location | None,
    list[tuple[_Location, str]],
    str | None,
    list[list[str]],
]

@final
class Checker:
    def __new__(cls, description: Mapping[str, object]) -> Checker: ...
    def check(self, data: Buffer, /) -> Findings | None: ...
    def demands(self, data: Buffer, /) -> list[tuple[list[str], int | None, str]]: ...

@final
class Findings:
    @property
    def module(self) -> bytes: ...
    @property
    def valid(self) -> bool: ...
    @property
    def truncated(self) -> bool: ...
    def diagnostics(self) -> list[_Diagnostic]: ...
    def error_keys(self) -> list[tuple[str, int | None]]: ...

@final
class Batches:
    def __new__(cls, checker: Checker, source: Iterator[object], threads: int) -> Batches: ...
    def __iter__(self) -> Batches: ...
    def __next__(self) -> tuple[int, list[tuple[int, Any, bool, Findings | None]]]: ...

@final
class DebugInfo:
    def __new__(cls, data: Buffer) -> DebugInfo: ...
    def name(self, id: int, member: int | None) -> str | None: ...
    def subject(self, word_offset: int) -> tuple[int, int | None] | None: ...
    def is_declaration(self, id: int) -> bool: ...
    def line(self, word_offset: int) -> tuple[str, int, int] | None: ...
    def sources(self) -> list[tuple[str, str]]: ...

def capabilities() -> list[tuple[str, int]]: ...
def extensions() -> list[str]: ...
def rules() -> list[tuple[str, str, str, str, list[str]]]: ...
def reflect(
    data: Buffer, values: list[tuple[int, int | float]], /
) -> dict[str, Any] | Findings | None: ...
def assemble(text: bytes, version: tuple[int, int], preserve_numeric_ids: bool) -> bytes: ...
def assemble_with_origins(
    text: bytes, version: tuple[int, int], preserve_numeric_ids: bool
) -> tuple[bytes, list[tuple[int, int]], dict[int, str]]: ...
def disassemble(
    data: Buffer,
    raw_ids: bool,
    header: bool,
    indent: bool,
    offsets: bool,
    unknown_opcodes: bool,
    color: bool,
) -> str: ...

@final
class Listing:
    def __new__(cls, data: Buffer, names: dict[int, str] | None = None) -> Listing: ...
    def name(self, id: int) -> str: ...
    def instruction(
        self, word_offset: int, mark_word: int | None = None
    ) -> tuple[str, int, int]: ...
