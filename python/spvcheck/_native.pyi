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
