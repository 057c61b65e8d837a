"""`spvcheck as` and `spvcheck dis`."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from spvcheck._api.validator import DEFAULT_ENV, Validator
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._cli.common import INVALID, SUCCESS, complain, painter, read_input, wants_color
from spvcheck._cli.parser import Parser, target
from spvcheck._diagnostics.text import render_report
from spvcheck._inputs.assembly import AssemblyError, DisassemblyError, assemble, disassemble
from spvcheck._inputs.foreign import as_text, is_assembly, other_format
from spvcheck._inputs.hex import HexError, parse_hex
from spvcheck._inputs.loading import Malformed, assembly_fault, hex_fault


def run_as(argv: list[str]) -> int:
    parser = Parser("spvcheck as", "[options] [FILE]", "Assemble FILE, or standard input.")
    add = parser.add_argument
    add("-o", default="out.spv", metavar="FILE", help="the output, or - (default: out.spv)")
    add(
        "--target-env",
        type=target,
        default=DEFAULT_ENV,
        metavar="ENV",
        help=f"the target, which sets the SPIR-V version (default: {DEFAULT_ENV})",
    )
    add("--preserve-numeric-ids", action="store_true", help="make %%7 id 7")
    parser.add_color()
    flags, paths = parser.parse(argv, 1)
    contents, name = read_input(paths[0] if paths else "-")
    if contents.startswith(MAGIC_NUMBERS):
        complain(f"{name}: the input is a binary module already; `spvcheck dis` disassembles it")
        return INVALID
    text = as_text(contents)
    try:
        module = assemble(
            text or contents, flags.target_env, preserve_numeric_ids=flags.preserve_numeric_ids
        )
    except AssemblyError as error:
        if not is_assembly(text or "") and _is_foreign(contents, name):
            return INVALID
        return _fail(assembly_fault(error), name, flags.color)
    _write(flags.o, module)
    return SUCCESS


def run_dis(argv: list[str]) -> int:
    description = "Disassemble the binary or hex dump in FILE, or on standard input."
    parser = Parser("spvcheck dis", "[options] [FILE]", description)
    add = parser.add_argument
    add("-o", default="-", metavar="FILE", help="the output (default: standard output)")
    add("--raw-id", action="store_true", help="write ids as numbers, not as names")
    add("--no-header", action="store_true", help="leave the header's comments out")
    add("--no-indent", action="store_true", help="do not line the opcodes up")
    add("--offsets", action="store_true", help="comment each instruction with its byte offset")
    add("--handle-unknown-opcodes", action="store_true", help="write what is unknown as OpUnknown")
    parser.add_color()
    flags, paths = parser.parse(argv, 1)
    contents, name = read_input(paths[0] if paths else "-")
    text = None if contents.startswith(MAGIC_NUMBERS) else as_text(contents)
    if text and is_assembly(text):
        complain(f"{name}: the input is assembly already; `spvcheck as` assembles it")
        return INVALID
    try:
        listing = disassemble(
            (parse_hex(text) if text else None) or contents,
            raw_ids=flags.raw_id,
            header=not flags.no_header,
            indent=not flags.no_indent,
            offsets=flags.offsets,
            unknown_opcodes=flags.handle_unknown_opcodes,
            color=wants_color(sys.stdout, flags.color) if flags.o == "-" else bool(flags.color),
        )
    except HexError as error:
        return _fail(hex_fault(error), name, flags.color)
    except DisassemblyError as error:
        if not _is_foreign(contents, name):
            complain(f"{name}: {error}")
        return INVALID
    if flags.o == "-" and sys.stdout.isatty():
        listing = _for_terminal(listing)
    _write(flags.o, listing.encode("utf-8", "surrogateescape"))
    return SUCCESS


def _for_terminal(listing: str) -> str:
    """Escapes control characters in strings. Elsewhere the text must assemble again."""
    import re

    from spvcheck._base.printable import printable

    def escape(string: re.Match[str]) -> str:
        return re.sub(r"[^\n\t]+", lambda run: printable(run[0]), string[0].replace("\r\n", "\n"))

    return re.sub(r'"(?:[^"\\]|\\.)*"', escape, listing, flags=re.DOTALL)


def _is_foreign(contents: bytes, name: str) -> bool:
    """If it is, says so."""
    known = other_format(contents)
    if known:
        complain("; ".join(filter(None, (f"{name}: the input is {known[0]}", known[1]))))
    return known is not None


def _fail(malformed: Malformed, name: str, color: bool | None) -> int:
    report = Validator()._validate_loaded(malformed, name)
    print(render_report(report, painter(sys.stderr, color)), file=sys.stderr)
    return INVALID


def _write(name: str, data: bytes) -> None:
    """An existing file is replaced whole, or not at all."""
    if name == "-":
        sys.stdout.buffer.write(data)
        return
    if Path(name).exists() and not Path(name).is_file():
        Path(name).write_bytes(data)
        return
    path = Path(os.path.realpath(name))
    draft = path.with_name(f".spvcheck-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from None
    finally:
        if draft.exists():
            draft.unlink()
