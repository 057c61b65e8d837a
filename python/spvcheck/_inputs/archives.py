"""Lists what archives and compressed files hold, without writing any of it to disk."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple


class Member(NamedTuple):
    #: None for what a compressed file holds, which goes by that file's name.
    name: str | None
    #: What the archive claims, or 0.
    size: int
    open: Callable[[], IO[bytes] | io.BufferedIOBase]


Reader = Callable[[bytes], Iterator[Member]]

#: What the readers raise for data that is damaged, encrypted or of an unknown variant.
DAMAGE = (
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

_AR_SIGNATURE = b"!<arch>\n"
# The name, four fields that do not matter here, and the size.
_AR_HEADER = re.compile(rb"(.{16}).{32}([0-9 ]{10})`\n", re.DOTALL)
_AR_NAME = re.compile(rb"[^\n\0]{0,4096}")


def _zip(data: bytes) -> Iterator[Member]:
    archive = zipfile.ZipFile(io.BytesIO(data))

    def open_member(info: zipfile.ZipInfo) -> IO[bytes]:
        if info.flag_bits & 1:
            raise ValueError("it is encrypted")
        # For other methods, zipfile unpacks without bound what it reads.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is compressed with a method other than Deflate")
        return archive.open(info)

    for info in archive.infolist():
        yield Member(info.filename, info.file_size, partial(open_member, info))


def _tar(data: bytes) -> Iterator[Member]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for info in archive:
            if info.isfile():
                yield Member(info.name, info.size, partial(tarfile.ExFileObject, archive, info))
        # tarfile takes a damaged header for the end.
        if data.count(0, archive.offset) != len(data) - archive.offset:
            raise ValueError(f"the header at byte {archive.offset} is damaged")


def _ar(data: bytes) -> Iterator[Member]:
    """A static library, with long names as GNU, Microsoft or BSD write them."""
    position, long_names = len(_AR_SIGNATURE), b""
    while position < len(data):
        header = _AR_HEADER.match(data, position)
        if header is None or header.end() + int(header[2]) > len(data):
            raise ValueError(f"the member at byte {position} is damaged or cut short")
        name, start, end = header[1].rstrip(), header.end(), header.end() + int(header[2])
        position = end + end % 2
        if name == b"//":
            long_names = data[start:end]
            continue
        if name.startswith(b"#1/") and name[3:].isdigit():
            name_end = min(start + int(name[3:]), end)
            name, start = next(_AR_NAME.finditer(data, start, name_end))[0], name_end
        elif name.startswith(b"/") and name[1:].isdigit():
            name = next(_AR_NAME.finditer(long_names, int(name[1:])))[0]
        text = name.removesuffix(b"/").decode(errors="surrogateescape")
        yield Member(text, end - start, partial(io.BytesIO, data[start:end]))


def _thin_ar(data: bytes) -> Iterator[Member]:
    raise ValueError("it is a thin archive, which only names its object files; scan those")


def _compressed(reader: Callable[[IO[bytes]], io.BufferedIOBase], data: bytes) -> Iterator[Member]:
    yield Member(None, 0, partial(reader, io.BytesIO(data)))


_READERS: dict[bytes, Reader] = {
    rb"PK\x03\x04": _zip,
    rb"!<arch>\n": _ar,
    rb"!<thin>\n": _thin_ar,
    rb"\x1f\x8b\x08": partial(_compressed, lambda file: gzip.GzipFile(fileobj=file)),
    rb"\xfd7zXZ\0": partial(_compressed, lzma.LZMAFile),
    rb"BZh[1-9]1AY&SY": partial(_compressed, bz2.BZ2File),
    rb"(?s).{257}ustar(?:\x0000|  \0)": _tar,
}


def archive_reader(data: bytes) -> Reader | None:
    """What lists the members of `data`, if it is an archive or compressed."""
    return next((reader for sign, reader in _READERS.items() if re.match(sign, data)), None)
