"""The assembler and disassembler."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from spvcheck import _native
from spvcheck._base.reading import bytes_of
from spvcheck._base.text_decoding import decode_text
from spvcheck._inputs.errors import AssemblyError, DisassemblyError
from spvcheck._inputs.origin import AssemblyOrigin, TextFault
from spvcheck._inputs.wide_arrays import describe_wide_array
from spvcheck.environments import Environment, environment

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer

_LINE = re.compile(r"[^\s\ufeff][^\r\n]*")
_VERSION_COMMENT = re.compile(r";\s*Version:\s*(1\.[0-6])(?![0-9])")
_SCHEMA_COMMENT = re.compile(r";\s*Schema:\s*([0-9]{1,10})\s*$")
_SCHEMA_BYTES = slice(16, 20)


def assemble(
    text: str | bytes, env: str | Environment | None = None, *, preserve_numeric_ids: bool = False
) -> bytes:
    """Assemble SPIR-V text into a little-endian module, as spirv-as does. Nothing is validated.

    Args:
        text: The assembly. Bytes may be UTF-8, UTF-16 or UTF-32.
        env: The target, which sets the module's SPIR-V version. By default that is the version
            in a disassembler's header, or else 1.6.
        preserve_numeric_ids: Make `%7` id 7; named ids then fill the gaps.

    Raises:
        AssemblyError: At the first mistake in the text.
    """
    text = _decoded(text)
    if env is None:
        env = f"spv{_header_field(text, _VERSION_COMMENT) or 1.6}"
    version = environment(env).spirv_version
    return _with_schema(_native.assemble(encoded(text), version, preserve_numeric_ids), text)


def assemble_with_origin(
    text: str, env: str | Environment, version: str | None = None
) -> tuple[bytes, AssemblyOrigin]:
    """Like `assemble`, keeping what diagnostics need to speak in the author's terms.

    The SPIR-V version is `version`, or that in a disassembler's header, or the target's.
    """
    version = version or _header_field(text, _VERSION_COMMENT)
    target = environment(f"spv{version}" if version else env)
    module, positions, names = _native.assemble_with_origins(
        encoded(text), target.spirv_version, False
    )
    return _with_schema(module, text), AssemblyOrigin(positions, names, version is None)


def _with_schema(module: bytes, text: str) -> bytes:
    schema = int(_header_field(text, _SCHEMA_COMMENT) or 0)
    if not 0 < schema < 2**32:
        return module
    word = schema.to_bytes(4, "little")
    return module[: _SCHEMA_BYTES.start] + word + module[_SCHEMA_BYTES.stop :]


def _header_field(text: str, field: re.Pattern[str]) -> str | None:
    """The header may be anywhere among the comments above the first instruction."""
    for line in _LINE.finditer(text):
        if not line[0].startswith(";"):
            break
        if comment := field.match(line[0]):
            return comment[1]
    return None


def disassemble(
    data: Buffer,
    *,
    raw_ids: bool = False,
    header: bool = True,
    indent: bool = True,
    offsets: bool = False,
    unknown_opcodes: bool = False,
    color: bool = False,
    comments: bool = False,
    nested_indent: bool = False,
    reorder_blocks: bool = False,
) -> str:
    """Disassemble a module of either byte order, as spirv-dis does. It need not be valid.

    Bytes of a string that are not UTF-8 become surrogate escapes, as in `os.fsdecode`. `assemble`
    takes them back, and so does a file opened with `errors="surrogateescape"`.

    Args:
        data: Any buffer that holds the module.
        raw_ids: Write ids as numbers instead of friendly names.
        header: Start with the module's header as comments.
        indent: Line the opcodes up.
        offsets: Comment each instruction with its byte offset.
        unknown_opcodes: Write an instruction with an unknown opcode, enumerant or extended
            instruction as `OpUnknown` instead of raising.
        color: Add ANSI colour codes.
        comments: Head the sections, and comment each id with its decorations.
        nested_indent: Indent blocks by their structured control flow.
        reorder_blocks: Put blocks in the order of their structured control flow.

    Raises:
        DisassemblyError: If the header or an instruction cannot be decoded, or the text would
            be longer than 1 GiB.
    """
    style: _native._Style = {
        "raw_ids": raw_ids,
        "header": header,
        "indent": indent,
        "offsets": offsets,
        "unknown_opcodes": unknown_opcodes,
        "color": color,
        "comments": comments,
        "nested_indent": nested_indent,
        "reorder_blocks": reorder_blocks,
        "for_terminal": False,
    }
    chunks: list[bytes] = []

    def keep(chunk: bytes) -> None:
        chunks.append(chunk)
        if sum(map(len, chunks)) > _native.MAX_BYTES:
            chunks.clear()  # The traceback would hold on to them.
            limit = f"the text would be longer than {_native.MAX_BYTES >> 30} GiB"
            raise DisassemblyError(f"{limit}; `spvcheck dis` writes text of any length", 0)

    try:
        _native.disassemble(data, style, keep)
    except DisassemblyError as error:
        # Such an array decodes as a header, and fails only after it.
        hint = error.byte_offset and describe_wide_array(bytes_of(data))
        if hint:
            raise DisassemblyError("; ".join(hint), 0) from None
        raise
    text = b"".join(chunks)
    chunks.clear()
    return text.decode("utf-8", "surrogateescape")


def _decoded(text: str | bytes) -> str:
    if isinstance(text, str):
        return text
    if not isinstance(text, bytes | bytearray | memoryview):
        raise TypeError(f"assembly text must be str or bytes, not {type(text).__name__}")
    return decode_text(bytes(text))


def encoded(text: str) -> bytes:
    """Assembly as the extension takes it."""
    # Reading a file as plain UTF-8 leaves its byte-order mark in the text.
    text = text.removeprefix("\ufeff")
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError as error:
        message = f"U+{ord(text[error.start]):04X} is half of a surrogate pair, not a character"
        fault = TextFault.in_text(text, error.start, error.start + 1)
        raise AssemblyError(message, fault.line, fault.column, fault.source_line) from None
