"""Turns the contents of a file, in whichever form, into a binary module."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from spvcheck._assembly import AssemblyError, assemble_with_origins
from spvcheck._foreign import as_text, is_assembly, other_format
from spvcheck._hex import HexError, parse_hex
from spvcheck._report import Report, StoredFindings
from spvcheck._rules import ASSEMBLY_SYNTAX, HEX_SYNTAX
from spvcheck._subject import AssemblyOrigin, TextFault

if TYPE_CHECKING:
    from spvcheck._api import Validator

_DISASSEMBLY_HEADER = re.compile(r"\s*;\s*SPIR-V\s*;\s*Version:\s*(1\.[0-6])\s")


def validate_input(validator: Validator, contents: bytes, path: str) -> Report:
    """Validates contents that do not start with the magic number."""
    text = as_text(contents)
    if text is not None:
        if is_assembly(text) or (path.endswith(".spvasm") and not other_format(contents)):
            return validate_assembly(validator, text, path)
        try:
            contents = parse_hex(text) or contents
        except HexError as error:
            return hex_fault(validator, path, error)
    return Report(validator._checker.check(contents), validator, path)


def declared_version(text: str) -> str | None:
    """The SPIR-V version in a disassembler's header."""
    header = _DISASSEMBLY_HEADER.match(text)
    return header[1] if header else None


def validate_assembly(
    validator: Validator, text: str, path: str, version: str | None = None
) -> Report:
    """The SPIR-V version is `version`, or that in a disassembler's header, or the target's."""
    version = version or declared_version(text)
    try:
        assembled = assemble_with_origins(text, f"spv{version}" if version else validator.env)
    except AssemblyError as error:
        return assembly_fault(validator, path, error)
    found = validator._checker.check(assembled.module)
    origin = found and AssemblyOrigin(assembled.positions, assembled.names, version is None)
    return Report(found, validator, path, origin)


def assembly_fault(validator: Validator, path: str, error: AssemblyError) -> Report:
    fault = TextFault(error.line, error.column, error._length, error.source_line)
    advice = error.suggestion and f"did you mean `{error.suggestion}`?"
    return Report(_one_error(ASSEMBLY_SYNTAX, error.message, advice), validator, path, fault)


def hex_fault(validator: Validator, path: str, error: HexError) -> Report:
    return Report(_one_error(HEX_SYNTAX, str(error), None), validator, path, error.fault)


def _one_error(rule: str, message: str, advice: str | None) -> StoredFindings:
    return StoredFindings(b"", False, False, [(rule, "error", message, None, None, [], advice, [])])
