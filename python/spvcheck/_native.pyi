from collections.abc import Mapping
from typing import TypeAlias, final

from typing_extensions import Buffer

__version__: str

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
    def check(self, data: Buffer, /) -> tuple[list[_Diagnostic], bool] | None: ...

def rules() -> list[tuple[str, str, str, str, list[str]]]: ...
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
