"""The assembler and disassembler."""

from __future__ import annotations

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
    source = text if isinstance(text, str) and text.isascii() else encoded(_decoded(text))
    if env is None:
        env = f"spv{_native.stated_version(source) or 1.6}"
    return _native.assemble(source, environment(env).spirv_version, preserve_numeric_ids)


def assemble_with_origin(
    text: str, env: str | Environment, version: str | None = None
) -> tuple[bytes, AssemblyOrigin]:
    """Like `assemble`, keeping what diagnostics need to speak in the author's terms.

    The SPIR-V version is `version`, or that in a disassembler's header, or the target's.
    """
    source = encoded(text)
    version = version or _native.stated_version(source)
    target = environment(f"spv{version}" if version else env)
    module, positions, names = _native.assemble_with_origins(source, target.spirv_version, False)
    return module, AssemblyOrigin(positions, names, version is None)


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
    style = (
        raw_ids,
        header,
        indent,
        offsets,
        unknown_opcodes,
        color,
        comments,
        nested_indent,
        reorder_blocks,
        False,
    )
    try:
        return _native.disassemble_to_string(data, style, _native.MAX_BYTES)
    except DisassemblyError as error:
        # Such an array decodes as a header, and fails only after it.
        hint = error.byte_offset and describe_wide_array(bytes_of(data))
        if hint:
            raise DisassemblyError("; ".join(hint), 0) from None
        raise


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
