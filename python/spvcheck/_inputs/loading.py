"""Turns the contents of a file, in whichever form, into a binary module."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from spvcheck._inputs.assembly import assemble_with_origin
from spvcheck._inputs.errors import AssemblyError
from spvcheck._inputs.folders import has_suffix
from spvcheck._inputs.foreign import as_text, is_assembly, other_format
from spvcheck._inputs.hex import HexError, parse_arrays
from spvcheck._inputs.origin import AssemblyOrigin, Embedding, TextFault
from spvcheck._settings.rules import ASSEMBLY_SYNTAX, HEX_SYNTAX
from spvcheck.environments import Environment


@dataclass(frozen=True)
class Loaded:
    """Bytes to validate, and the assembly that they were made from, if any."""

    module: bytes
    origin: AssemblyOrigin | Embedding | None = None


@dataclass(frozen=True)
class Malformed:
    """Why a text does not make a module."""

    rule: str
    message: str
    help: str | None
    fault: TextFault


def load(contents: bytes, path: str, env: Environment) -> Loaded | Malformed:
    """The one module of a file."""
    return load_all(contents, path, env, only_one=True)[0]


def load_all(
    contents: bytes, path: str, env: Environment, *, only_one: bool = False
) -> list[Loaded | Malformed]:
    """Contents that are neither assembly nor numbers are taken as they are."""
    text = as_text(contents)
    if text is None:
        return [Loaded(contents)]
    if is_assembly(text) or (has_suffix(path, ".spvasm") and not other_format(contents)):
        return [load_assembly(text, env)]
    try:
        arrays = parse_arrays(text, only_one=only_one)
    except HexError as error:
        return [hex_fault(error)]
    if len(arrays) > 1:
        return [Loaded(array.data, Embedding((array.name,), 0)) for array in arrays]
    return [Loaded(arrays[0].data if arrays else contents)]


def modules_of(contents: bytes, path: str, env: Environment) -> Iterator[bytes]:
    """Loads them only when iterated. A text that makes no module gives an empty one."""
    for loaded in load_all(contents, path, env):
        yield b"" if isinstance(loaded, Malformed) else loaded.module


def load_assembly(text: str, env: Environment, version: str | None = None) -> Loaded | Malformed:
    try:
        return Loaded(*assemble_with_origin(text, env, version))
    except AssemblyError as error:
        return assembly_fault(error)


def assembly_fault(error: AssemblyError) -> Malformed:
    advice = error.suggestion and f"did you mean `{error.suggestion}`?"
    return Malformed(ASSEMBLY_SYNTAX, error.message, advice, error._fault)


def hex_fault(error: HexError) -> Malformed:
    return Malformed(HEX_SYNTAX, str(error), None, error.fault)
