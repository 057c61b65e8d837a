"""`spvcheck as` and `spvcheck dis`."""

from __future__ import annotations

import argparse
import sys

from spvcheck import _native
from spvcheck._api.validator import DEFAULT_ENV, Validator
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._cli.common import (
    INVALID,
    SUCCESS,
    complain,
    one_file,
    painter,
    read_input,
    wants_color,
)
from spvcheck._cli.destination import Destination
from spvcheck._cli.parser import Parser, target
from spvcheck._inputs.assembly import assemble
from spvcheck._inputs.errors import AssemblyError, DisassemblyError
from spvcheck._inputs.foreign import as_text, describe_undecodable, is_assembly, other_format
from spvcheck._inputs.hex import HexError, parse_hex
from spvcheck._inputs.loading import Malformed, assembly_fault, hex_fault

_AS_SWITCHES = {"--preserve-numeric-ids": "make %%7 id 7"}
_DIS_SWITCHES = {
    "--raw-id": "write ids as numbers, not as names",
    "--no-header": "leave the header's comments out",
    "--no-indent": "do not line the opcodes up",
    "--offsets": "comment each instruction with its byte offset",
    "--comment": "head the sections, and comment ids with their decorations",
    "--nested-indent": "indent blocks by their structured control flow",
    "--reorder-blocks": "put blocks in the order of their structured control flow",
    "--handle-unknown-opcodes": "write what is unknown as OpUnknown",
}


def run_as(argv: list[str]) -> int:
    parser = Parser("spvcheck as", "[options] [FILE]", "Assemble FILE, or standard input.")
    add = parser.add_argument
    add("-o", default="out.spv", metavar="FILE", help="the output, or - (default: out.spv)")
    add(
        "--target-env",
        type=target,
        metavar="ENV",
        help=f"the target, which sets the version (default: the header's, or {DEFAULT_ENV})",
    )
    flags, path = _parse(parser, _AS_SWITCHES, argv)
    contents, name = read_input(path)
    if contents.startswith(MAGIC_NUMBERS):
        return _refuse(
            name, "the input is a binary module already", "`spvcheck dis` disassembles it"
        )
    text = as_text(contents)
    try:
        module = assemble(
            text or contents, flags.target_env, preserve_numeric_ids=flags.preserve_numeric_ids
        )
    except AssemblyError as error:
        if not is_assembly(text or "") and (known := other_format(contents)):
            return _refuse(name, f"the input is {known[0]}", known[1])
        return _fail(assembly_fault(error), name, flags.color)
    with Destination(flags.o) as destination:
        destination.write(module)
    return SUCCESS


def run_dis(argv: list[str]) -> int:
    description = "Disassemble the binary or hex dump in FILE, or on standard input."
    parser = Parser("spvcheck dis", "[options] [FILE]", description)
    add = parser.add_argument
    add("-o", default="-", metavar="FILE", help="the output (default: standard output)")
    flags, path = _parse(parser, _DIS_SWITCHES, argv)
    contents, name = read_input(path)
    text = None if contents.startswith(MAGIC_NUMBERS) else as_text(contents)
    if text and is_assembly(text):
        return _refuse(name, "the input is assembly already", "`spvcheck as` assembles it")
    try:
        module = (parse_hex(text) if text else None) or contents
        with Destination(flags.o) as destination:
            _native.disassemble(module, _style(flags, destination), destination.write)
    except HexError as error:
        return _fail(hex_fault(error), name, flags.color)
    except DisassemblyError as error:
        known = describe_undecodable(module, error.byte_offset)
        return _refuse(name, *(known or [str(error)]))
    return SUCCESS


def _parse(
    parser: Parser, switches: dict[str, str], argv: list[str]
) -> tuple[argparse.Namespace, str]:
    """The flags and the input. As in SPIRV-Tools, a switch may end in `=true` or `=false`."""
    for flag, meaning in switches.items():
        parser.add_argument(flag, action="store_true", help=meaning)
    parser.add_color()
    spelled: dict[str, list[str]] = {}
    for flag in (*switches, "--color", "--no-color"):
        spelled |= {f"{flag}=true": [flag], f"{flag}=false": []}
    end = argv.index("--") if "--" in argv else len(argv)
    expanded = [one for word in argv[:end] for one in spelled.get(word, [word])]
    flags, paths = parser.parse(expanded + argv[end:], 1)
    return flags, one_file(paths[0]) if paths else "-"


def _style(flags: argparse.Namespace, destination: Destination) -> _native._Style:
    # FORCE_COLOR is for what people read, and text in a pipe or a file must assemble again.
    is_read = destination.is_terminal
    return (
        flags.raw_id,
        not flags.no_header,
        not flags.no_indent,
        flags.offsets,
        flags.handle_unknown_opcodes,
        wants_color(sys.stdout, flags.color) if is_read else bool(flags.color),
        flags.comment,
        flags.nested_indent,
        flags.reorder_blocks,
        is_read,
    )


def _refuse(name: str, reason: str, advice: str | None = None) -> int:
    complain(f"{name}: {reason}" + (f"; {advice}" if advice else ""))
    return INVALID


def _fail(malformed: Malformed, name: str, color: bool | None) -> int:
    report = Validator()._validate_loaded(malformed, name)
    print(report._render(painter(sys.stderr, color)), file=sys.stderr)
    return INVALID
