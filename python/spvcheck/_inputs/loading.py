"""Turns the contents of a file, in whichever form, into a binary module."""

from __future__ import annotations

from dataclasses import dataclass

from spvcheck._inputs.assembly import AssemblyError, assemble_with_origins, declared_version
from spvcheck._inputs.foreign import as_text, is_assembly, other_format
from spvcheck._inputs.hex import HexError, parse_hex
from spvcheck._inputs.origin import AssemblyOrigin, TextFault
from spvcheck._settings.rules import ASSEMBLY_SYNTAX, HEX_SYNTAX
from spvcheck.environments import Environment


@dataclass(frozen=True)
class Loaded:
    """Bytes to validate, and the assembly that they were made from, if any."""

    module: bytes
    origin: AssemblyOrigin | None = None


@dataclass(frozen=True)
class Malformed:
    """Why a text does not make a module."""

    rule: str
    message: str
    help: str | None
    fault: TextFault


def load(contents: bytes, path: str, env: Environment) -> Loaded | Malformed:
    """Contents that are neither assembly nor a hex dump are taken as they are."""
    text = as_text(contents)
    if text is not None:
        if is_assembly(text) or (path.endswith(".spvasm") and not other_format(contents)):
            return load_assembly(text, env)
        try:
            contents = parse_hex(text) or contents
        except HexError as error:
            return hex_fault(error)
    return Loaded(contents)


def load_assembly(text: str, env: Environment, version: str | None = None) -> Loaded | Malformed:
    """The SPIR-V version is `version`, or that in a disassembler's header, or the target's."""
    version = version or declared_version(text)
    try:
        assembled = assemble_with_origins(text, f"spv{version}" if version else env)
    except AssemblyError as error:
        return assembly_fault(error)
    origin = AssemblyOrigin(assembled.positions, assembled.names, version is None)
    return Loaded(assembled.module, origin)


def assembly_fault(error: AssemblyError) -> Malformed:
    fault = TextFault(error.line, error.column, error._length, error.source_line)
    advice = error.suggestion and f"did you mean `{error.suggestion}`?"
    return Malformed(ASSEMBLY_SYNTAX, error.message, advice, fault)


def hex_fault(error: HexError) -> Malformed:
    return Malformed(HEX_SYNTAX, str(error), None, error.fault)
