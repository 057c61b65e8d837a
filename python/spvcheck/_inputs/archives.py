"""Lists what archives and compressed files hold, without writing any of it to disk."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple


class Member(NamedTuple):
    #: None for what a compressed file holds, or what precedes an archive: it goes by their name.
    name: str | None
    #: What the archive claims, or 0.
    size: int
    open: Callable[[], IO[bytes] | io.BufferedIOBase]


Reader = Callable[[bytes], Iterator[Member]]

#: What the readers raise for data that is damaged, encrypted or of an unknown variant.
DAMAGE = (
    EOFError,
    IndexError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    struct.error,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

#: The most that a pax header or a GNU long name may take.
MOST_TAR_HEADER_BYTES = 16 << 10
MOST_GLOBAL_PAX_RECORDS = 64

_PAX_TYPES = (b"x", b"g", b"X")
_LONG_NAME_TYPES = (tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK)
_PAX_RECORD = re.compile(rb"([0-9]{1,20}) [^=]+=")
_ZIP_END = b"PK\5\6"
_ZIP_END_BYTES = 22
_DOS_FOLDER = 0x10
_NOT_ZERO = re.compile(rb"[^\0]|\Z")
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

    entries = archive.infolist()
    if start := min((info.header_offset for info in entries), default=archive.start_dir):
        if start < 0:
            raise ValueError("its beginning is missing")
        yield Member(None, start, partial(io.BytesIO, data[:start]))
    if sum(info.compress_size for info in entries) > len(data):
        raise ValueError("its entries overlap")
    for info in entries:
        mode = info.external_attr >> 16
        is_folder = info.filename.endswith(("/", "\\")) or info.external_attr & _DOS_FOLDER
        if not (stat.S_ISLNK(mode) or ((is_folder or stat.S_ISDIR(mode)) and not info.file_size)):
            yield Member(info.filename, info.file_size, partial(open_member, info))
    # zipfile does not count, so one damaged length can hide the entries after it.
    end = data.rfind(_ZIP_END)
    (declared,) = struct.unpack_from("<H", data, end + 10)
    if declared == 0xFFFF and (end64 := data.rfind(b"PK\6\6", archive.start_dir, end)) >= 0:
        (declared,) = struct.unpack_from("<Q", data, end64 + 32)
    # Writers from before ZIP64 let the count wrap.
    if declared not in (len(entries), len(entries) & 0xFFFF):
        raise ValueError(f"it declares {declared} entries, but lists {len(entries)}")


def _ends_in_zip(data: bytes) -> bool:
    """As a self-extracting archive does, or a program with its assets appended."""
    end = data.rfind(_ZIP_END, -_ZIP_END_BYTES - 0xFFFF)
    after = end + _ZIP_END_BYTES
    return end >= 0 and after + int.from_bytes(data[after - 2 : after], "little") == len(data)


class _TarHeader(tarfile.TarInfo):
    """Refuses what makes the tarfile of some Pythons loop, or take quadratic time."""

    # The method that tarfile's source offers to subclasses.
    def _proc_member(self, archive: tarfile.TarFile) -> tarfile.TarInfo:
        where = f"the header at byte {self.offset}"
        if self.size < 0:
            raise ValueError(f"{where} has a negative size")
        if self.type in _PAX_TYPES + _LONG_NAME_TYPES and self.size > MOST_TAR_HEADER_BYTES:
            raise ValueError(f"{where} is larger than {MOST_TAR_HEADER_BYTES >> 10} KiB")
        if len(archive.pax_headers or ()) > MOST_GLOBAL_PAX_RECORDS:
            raise ValueError(f"it has more than {MOST_GLOBAL_PAX_RECORDS} global pax records")
        if self.type in _PAX_TYPES and (file := archive.fileobj):
            start = file.tell()
            records = file.read(self.size + -self.size % tarfile.BLOCKSIZE)
            file.seek(start)
            if not _are_pax_records(records.rstrip(b"\0")):
                raise ValueError(f"{where} is damaged")
        try:
            member: tarfile.TarInfo = super()._proc_member(archive)  # type: ignore[misc]
        except tarfile.InvalidHeaderError:  # type: ignore[attr-defined]
            # Newer Pythons see a negative size first, and would take it for the archive's end.
            raise ValueError(f"{where} is damaged, or has a negative size") from None
        if member.size < 0 or archive.offset <= self.offset:
            raise ValueError(f"{where} has a negative size")
        return member


def _are_pax_records(records: bytes) -> bool:
    position = 0
    while record := _PAX_RECORD.match(records, position):
        position += int(record[1])
        if position <= record.end():
            return False
    # tarfile searches a run of digits again from each of them.
    return position == len(records) and not re.search(rb"(?<![0-9])[0-9]{256}", records)


def _tar(data: bytes) -> Iterator[Member]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:", tarinfo=_TarHeader) as archive:
        for info in archive:
            # POSIX has a member of an unknown type extracted as a file.
            if info.isfile() or info.type not in tarfile.SUPPORTED_TYPES:
                yield Member(info.name, info.size, partial(tarfile.ExFileObject, archive, info))
        if archive.offset >= len(data):
            raise ValueError("it is cut short")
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


class _Streams(io.BufferedIOBase):
    """Compressed streams in a row. LZMAFile and BZ2File stop in silence at padding or damage."""

    def __init__(
        self, start: Callable[[], lzma.LZMADecompressor | bz2.BZ2Decompressor], data: bytes
    ) -> None:
        self._start, self._data = start, data
        self._stream, self._position = start(), 0

    def read(self, size: int | None = -1) -> bytes:
        chunk = b""
        while not chunk:
            if self._stream.eof:
                end = self._position - len(self._stream.unused_data)
                self._position = next(_NOT_ZERO.finditer(self._data, end)).start()
                if self._position == len(self._data):
                    break
                self._stream = self._start()
            block = b""
            if self._stream.needs_input:
                block = self._data[self._position : self._position + io.DEFAULT_BUFFER_SIZE]
                if not block:
                    raise EOFError("it is cut short")
                self._position += len(block)
            chunk = self._stream.decompress(block, size or -1)
        return chunk


def _compressed(reader: Callable[[bytes], io.BufferedIOBase], data: bytes) -> Iterator[Member]:
    yield Member(None, 0, partial(reader, data))


_READERS: dict[bytes, Reader] = {
    rb"PK\x03\x04": _zip,
    rb"!<arch>\n": _ar,
    rb"!<thin>\n": _thin_ar,
    rb"\x1f\x8b\x08": partial(_compressed, lambda data: gzip.GzipFile(fileobj=io.BytesIO(data))),
    rb"\xfd7zXZ\0|(?s:\]\0\0..\xff{8})": partial(
        _compressed, partial(_Streams, lzma.LZMADecompressor)
    ),
    rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)": partial(
        _compressed, partial(_Streams, bz2.BZ2Decompressor)
    ),
    rb"(?s).{257}ustar(?:\x0000|  \0)": _tar,
}


def archive_reader(data: bytes) -> Reader | None:
    """What lists the members of `data`, if it is an archive or compressed."""
    reader = next((reader for magic, reader in _READERS.items() if re.match(magic, data)), None)
    return reader or (_zip if _ends_in_zip(data) else None)
