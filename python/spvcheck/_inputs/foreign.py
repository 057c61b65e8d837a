"""Tells what input is, when it is not a binary module."""

from __future__ import annotations

import re

from spvcheck import _native
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._base.text_decoding import decode_text
from spvcheck._inputs.folders import has_suffix
from spvcheck._inputs.hex import is_hex
from spvcheck._inputs.trailing import describe_trailing
from spvcheck._inputs.wide_arrays import describe_wide_array

# How much of the input is looked at.
_HEAD = 1 << 14
_TAR_SIGNATURE_OFFSET = 257

_DECOMPRESS = "decompress it first"
_UNPACK = "unpack it first"
_SCAN = "look for modules inside it with --scan, or with scan() in Python"
# What may hold modules that a search of its bytes does not find.
_OPAQUE: dict[bytes, tuple[str, str | None]] = {
    b"\x28\xb5\x2f\xfd": ("Zstandard-compressed data", _DECOMPRESS),
    b"\x50\x2a\x4d\x18": ("Zstandard- or LZ4-compressed data", _DECOMPRESS),
    b"\x04\x22\x4d\x18": ("LZ4-compressed data", _DECOMPRESS),
    b"\x02\x21\x4c\x18": ("LZ4-compressed data", _DECOMPRESS),
    b"LZIP\x01": ("lzip-compressed data", _DECOMPRESS),
    b"\x89LZO\0": ("lzop-compressed data", _DECOMPRESS),
    b"\x1f\x9d\x90": ("LZW-compressed data", _DECOMPRESS),
    b"LOMS": ("SMOL-V-compressed data", _DECOMPRESS),
    b"7z\xbc\xaf\x27\x1c": ("a 7z archive", _UNPACK),
    b"Rar!\x1a\x07": ("a RAR archive", _UNPACK),
    b"MSCF\0\0\0\0": ("a cabinet archive", _UNPACK),
    b"xar!\0": ("a xar archive", _UNPACK),
    b"\xed\xab\xee\xdb": ("an RPM package", _UNPACK),
    b"hsqs": ("a SquashFS image", _UNPACK),
    b"\xff\xfe\x03\0\x02\0#\0\x07\0": (
        "a module that was re-encoded as UTF-16 text",
        "have the compiler write the file itself, as PowerShell's `>` damages binary output",
    ),
}
_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_SIGNATURES: dict[bytes, tuple[str, str | None]] = {
    **_OPAQUE,
    b"\x1f\x8b": ("gzip-compressed data", _SCAN),
    b"\xfd7zXZ\0": ("xz-compressed data", _SCAN),
    b"BZh": ("bzip2-compressed data", _SCAN),
    b"PK\x03\x04": ("a ZIP archive", _SCAN),
    b"!<arch>\n": ("a static library (an ar archive)", _SCAN),
    b"!<thin>\n": ("a thin static library", "give its object files to --scan"),
    b"DXBC": ("a DirectX shader (DXIL or DXBC)", "compile the HLSL with `dxc -spirv`"),
    b"DXIL": ("a DirectX shader (DXIL or DXBC)", "compile the HLSL with `dxc -spirv`"),
    **dict.fromkeys(_BITCODE, ("LLVM bitcode", "translate it with `llvm-spirv`")),
    b"MTLB": ("a Metal library", None),
    b"\x7fELF": ("an ELF file", _SCAN),
    b"MZ": ("a Windows executable or library", _SCAN),
    b"\x64\x86": ("a Windows object file", _SCAN),
    b"\x64\xaa": ("a Windows object file", _SCAN),
    b"\xcf\xfa\xed\xfe": ("a Mach-O file", _SCAN),
    b"\0asm": ("a WebAssembly module", _SCAN),
}

_OPAQUE_TEXTS = (
    (r"\Aversion https://git-lfs", "a Git LFS pointer", "fetch the file with `git lfs pull`"),
    (
        r"\A0{7,8}:? +03 ?02 ?23 ?07",
        "a hex listing with offsets",
        "dump it with `xxd -p` or `xxd -i`",
    ),
)
# The first that matches decides.
_TEXTS: tuple[tuple[str, str, str | None], ...] = (
    *_OPAQUE_TEXTS,
    (r"\A; ModuleID", "LLVM assembly", "translate it with `llvm-as` and `llvm-spirv`"),
    (r"(?i)\A\s*<(!doctype html|html)", "an HTML page", "download the raw file"),
    (
        r"#\s*version\s+\d|\blayout\s*\(|\bgl_[A-Z]",
        "GLSL source",
        "compile it first, for example with `glslang -V`",
    ),
    (r"@(vertex|fragment|compute|group)\b", "WGSL source", "compile it first"),
    (
        r"(?i):\s*(SV_\w|register\s*\()|\[(numthreads|shader)\s*\(|\bcbuffer\b",
        "HLSL or Slang source",
        "compile it first, for example with `dxc -spirv` or `slangc -target spirv`",
    ),
    (r"\b(__)?kernel\s+void\b", "OpenCL C source", "compile it first"),
)

_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_FIRST_STATEMENT = re.compile(r"^[^\S\n]*([^\s;].*)", re.MULTILINE)
_INSTRUCTION = re.compile(r"(%\w+\s*=\s*)?Op[A-Z]|![0-9]")
_OPENING_INSTRUCTION = re.compile(r"^[^\S\n]*Op(Capability|MemoryModel)\b", re.MULTILINE)


def as_text(data: bytes) -> str | None:
    """The text in any common encoding and line ending, or None for binary data."""
    if not data or data.startswith(tuple(_SIGNATURES)) or _CONTROL.search(decode_text(data[:64])):
        return None
    text = decode_text(data)
    return text if "\n" in text else text.replace("\r", "\n")


def is_assembly(text: str) -> bool:
    first = _FIRST_STATEMENT.search(text)
    if first and _INSTRUCTION.match(first[1]):
        return True
    # A mistake in the first line is better reported by the assembler. But DXC writes a listing
    # above the array of a header.
    return _OPENING_INSTRUCTION.search(text, 0, _HEAD) is not None and not is_hex(text)


def other_format(data: bytes) -> tuple[str, str | None] | None:
    """The name of a format that spvcheck does not read, and what to do about it."""
    for signature, known in _SIGNATURES.items():
        if data.startswith(signature):
            return known
    if data.startswith(b"ustar", _TAR_SIGNATURE_OFFSET):
        return "a tar archive", _SCAN
    text = as_text(data[:_HEAD]) or ""
    return next(((name, advice) for magic, name, advice in _TEXTS if re.search(magic, text)), None)


def opaque_format(data: bytes, name: str) -> tuple[str, str | None] | None:
    """Like `other_format`, for what may hold modules that cannot be searched for."""
    is_slim_object = re.match(rb"(?s)\x7fELF.{12}\x01\0", data) and b"\0__gnu_lto_slim\0" in data
    # A file that is called bitcode is what a module is made from.
    if is_slim_object or (data.startswith(_BITCODE) and not has_suffix(name, ".bc")):
        return "an object file built with -flto", "scan the linked program instead"
    head = as_text(data[:256]) or ""
    if data.startswith(tuple(_OPAQUE)) or any(re.match(row[0], head) for row in _OPAQUE_TEXTS):
        return other_format(data)
    return None


def describe(data: bytes) -> tuple[str, str | None] | None:
    """A message and help for input without the magic number, if there is more to say than that."""
    text = as_text(data)
    if text is not None and is_assembly(text):
        advice = "pass it through assemble(), or give its path to validate_file()"
        return "the input is SPIR-V assembly, not a binary module", advice
    if text is not None and is_hex(text):
        return "the input is a hex dump, not a binary module", "give its path to validate_file()"
    if known := other_format(data):
        return f"the input is {known[0]}, not SPIR-V", known[1]
    if text is not None and text.isascii():
        return "the input is text, but neither SPIR-V assembly nor a hex dump of a module", None
    if found := _native.find_module(data, 0):
        return f"the input is not a module, but holds one at byte {found[0]}", _SCAN
    return None


def describe_undecodable(data: bytes, offset: int) -> tuple[str, str | None] | None:
    """A message and help for input that fails to decode at byte `offset`, if its cause shows."""
    if widened := describe_wide_array(data):
        return widened
    if data.startswith(MAGIC_NUMBERS):
        return describe_trailing(data, None if len(data) % 4 else offset)
    return describe(data)
