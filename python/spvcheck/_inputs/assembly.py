"""The assembler and disassembler."""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING, NamedTuple

from spvcheck import _native
from spvcheck._base.errors import Error
from spvcheck._base.text_decoding import decode_text
from spvcheck.environments import Environment, environment

if TYPE_CHECKING:
    from typing_extensions import Buffer

# How much of a long source line is shown on either side of the fault, and of the fault itself.
_CONTEXT = 60


class AssemblyError(Error):
    """Text that cannot be assembled.

    Attributes:
        message: What is wrong, without its place.
        line: The line of the fault, from 1.
        column: Its column in characters, from 1.
        source_line: That whole line, without its ending.
        suggestion: The known name nearest to a misspelt one, or None.
    """

    def __init__(
        self,
        message: str,
        line: int,
        column: int,
        source_line: str,
        _length: int = 1,
        suggestion: str | None = None,
    ) -> None:
        super().__init__(message, line, column, source_line, _length, suggestion)
        self.message = message
        self.line = line
        self.column = column
        self.source_line = source_line
        self.suggestion = suggestion
        self._length = _length

    def __str__(self) -> str:
        start = self.column - 1
        end = start + min(self._length, _CONTEXT)
        before = _printable(self.source_line[max(0, start - _CONTEXT) : start])
        before = "..." * (start > _CONTEXT) + before
        fault = _printable(self.source_line[start:end])
        after = _printable(self.source_line[end : end + _CONTEXT])
        after += "..." * (len(self.source_line) > end + _CONTEXT)
        margin = " " * len(str(self.line))
        lines = [
            f"line {self.line}, column {self.column}: {self.message}",
            f" {self.line} | {before}{fault}{after}",
            f" {margin} | {' ' * _width(before)}{'^' * max(1, _width(fault))}",
        ]
        if self.suggestion:
            lines.append(f" {margin} = help: did you mean `{self.suggestion}`?")
        return "\n".join(lines)


class DisassemblyError(Error):
    """A binary that cannot be decoded.

    Attributes:
        message: What is wrong, without its place.
        byte_offset: Where in the input it is.
    """

    def __init__(self, message: str, byte_offset: int) -> None:
        super().__init__(message, byte_offset)
        self.message = message
        self.byte_offset = byte_offset

    def __str__(self) -> str:
        return f"byte offset {self.byte_offset} ({self.byte_offset:#x}): {self.message}"


class Assembled(NamedTuple):
    """A module, and how to find its parts in the text it came from."""

    module: bytes
    positions: list[tuple[int, int]]
    """The line and column of each instruction, from 1."""
    names: dict[int, str]
    """What the text calls each id, without the %."""


def assemble(
    text: str | bytes, env: str | Environment = "spv1.6", *, preserve_numeric_ids: bool = False
) -> bytes:
    """Assemble SPIR-V text into a little-endian module, as spirv-as does. Nothing is validated.

    Args:
        text: The assembly. Bytes may be UTF-8, UTF-16 or UTF-32.
        env: The target, which sets the module's SPIR-V version.
        preserve_numeric_ids: Make `%7` id 7; named ids then fill the gaps.

    Raises:
        AssemblyError: At the first mistake in the text.
    """
    return _native.assemble(_utf8(text), environment(env).spirv_version, preserve_numeric_ids)


def assemble_with_origins(
    text: str | bytes, env: str | Environment = "spv1.6", *, preserve_numeric_ids: bool = False
) -> Assembled:
    """Like `assemble`, keeping what diagnostics need to speak in the author's terms."""
    version = environment(env).spirv_version
    return Assembled(*_native.assemble_with_origins(_utf8(text), version, preserve_numeric_ids))


def disassemble(
    data: Buffer,
    *,
    raw_ids: bool = False,
    header: bool = True,
    indent: bool = True,
    offsets: bool = False,
    unknown_opcodes: bool = False,
    color: bool = False,
) -> str:
    """Disassemble a module of either byte order, as spirv-dis does. It need not be valid.

    Args:
        data: Any buffer that holds the module.
        raw_ids: Write ids as numbers instead of friendly names.
        header: Start with the module's header as comments.
        indent: Line the opcodes up.
        offsets: Comment each instruction with its byte offset.
        unknown_opcodes: Write an instruction with an unknown opcode, enumerant or extended
            instruction as `OpUnknown` instead of raising.
        color: Add ANSI colour codes.

    Raises:
        DisassemblyError: If the header or an instruction cannot be decoded.
    """
    return _native.disassemble(data, raw_ids, header, indent, offsets, unknown_opcodes, color)


def _utf8(text: str | bytes) -> bytes:
    if not isinstance(text, str):
        if not isinstance(text, bytes | bytearray | memoryview):
            raise TypeError(f"assembly text must be str or bytes, not {type(text).__name__}")
        text = decode_text(bytes(text))
    # Reading a file as plain UTF-8 leaves its byte-order mark in the text.
    text = text.removeprefix("\ufeff")
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError as error:
        line_start = text.rfind("\n", 0, error.start) + 1
        raise AssemblyError(
            f"U+{ord(text[error.start]):04X} is half of a surrogate pair, not a character",
            text.count("\n", 0, line_start) + 1,
            error.start - line_start + 1,
            text[line_start:].partition("\n")[0].removesuffix("\r"),
        ) from None


def _printable(text: str) -> str:
    """Tabs as spaces, and an escape for whatever else a terminal would act on or hide."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text.replace("\t", "    "))


def _width(text: str) -> int:
    """The terminal columns that printable text takes."""
    spacing = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
