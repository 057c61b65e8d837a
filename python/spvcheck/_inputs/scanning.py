"""Finds the modules inside other files."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from spvcheck import _native
from spvcheck._base.errors import Error
from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._base.reading import MAGIC_NUMBERS, read_stream
from spvcheck._inputs.archives import DAMAGE, Member, Reader, archive_reader
from spvcheck._inputs.foreign import as_text
from spvcheck._inputs.hex import find_arrays
from spvcheck._inputs.origin import Embedding

MOST_LAYERS = 8
MOST_UNPACKED_BYTES = 4 << 30
#: What a member counts for at least, so that their number has a limit too.
LEAST_MEMBER_BYTES = 4 << 10


class ScanError(Error):
    """An archive is damaged or encrypted, or goes past a limit, so not all of it was searched."""


class Found(NamedTuple):
    embedding: Embedding
    data: bytes


def find_modules(data: bytes, name: str) -> Iterator[Found]:
    """Damage is raised after all that can be read, and a limit at once."""
    search = _Search()
    yield from search.inside(data, name, (), 0)
    if search.damage:
        raise search.damage


class _Search:
    def __init__(self) -> None:
        self.damage: ScanError | None = None
        self._unpacked = 0

    def inside(
        self, data: bytes, name: str, within: tuple[str, ...], layer: int
    ) -> Iterator[Found]:
        reader = archive_reader(data)
        if reader is None:
            yield from _in_plain_file(data, name, within)
            return
        if layer == MOST_LAYERS:
            raise _error(within, f"archives are nested more than {MOST_LAYERS} deep")
        # What the archive claims is counted first, so that it is refused before it is unpacked.
        for member in self._undamaged(reader, data, within):
            self._count(member.size, within)
        for member in self._undamaged(reader, data, within):
            inner = within if member.name is None else (*within, member.name)
            contents = self._unpack(member, inner)
            if contents is not None:
                inner_name = name.rpartition(".")[0] if member.name is None else member.name
                yield from self.inside(contents, inner_name, inner, layer + 1)

    def _undamaged(self, reader: Reader, data: bytes, within: tuple[str, ...]) -> Iterator[Member]:
        try:
            yield from reader(data)
        except DAMAGE as error:
            self._note(within, error)

    def _unpack(self, member: Member, within: tuple[str, ...]) -> bytes | None:
        try:
            with member.open() as stream:
                contents = read_stream(stream, "")
        except DAMAGE as error:
            if getattr(error, "errno", None) == errno.EFBIG:
                raise _too_large(within) from None
            self._note(within, error)
            return None
        if len(contents) > member.size:
            self._count(len(contents), within)
        return contents

    def _count(self, size: int, within: tuple[str, ...]) -> None:
        self._unpacked += max(size, LEAST_MEMBER_BYTES)
        if size > _native.MAX_BYTES:
            raise _too_large(within)
        if self._unpacked > MOST_UNPACKED_BYTES:
            raise _error((), f"it unpacks to more than {MOST_UNPACKED_BYTES >> 30} GiB in all")

    def _note(self, within: tuple[str, ...], error: Exception) -> None:
        self.damage = self.damage or _error(within, f"cannot unpack it: {error}")


def _too_large(within: tuple[str, ...]) -> ScanError:
    return _error(within, f"it holds a file of more than {_native.MAX_BYTES >> 30} GiB")


def _error(within: tuple[str, ...], reason: str) -> ScanError:
    parts = (printable(part, LONGEST_PATH) for part in (*within, reason))
    return ScanError(": ".join(parts))


def _in_plain_file(data: bytes, name: str, within: tuple[str, ...]) -> Iterator[Found]:
    text = None if data.startswith(MAGIC_NUMBERS) else as_text(data)
    arrays = [
        Found(Embedding((*within, array.name), 0), array.data)
        for array in find_arrays(text or "")
        if _native.find_module(array.data, 0)
    ]
    embedded = _embedded(data, within)
    first = list(islice(embedded, 2))
    # A program loads such a file whole, so what is wrong with it must not be cut off or passed
    # over. The names with "._" are where macOS archives a file's attributes.
    file = PurePath(name)
    if file.suffix == ".spv" and not file.name.startswith("._") and not arrays and len(first) < 2:
        yield Found(Embedding(within, 0), data)
    else:
        yield from chain(arrays, first, embedded)


def _embedded(data: bytes, within: tuple[str, ...]) -> Iterator[Found]:
    end = 0
    while span := _native.find_module(data, end):
        start, end = span
        yield Found(Embedding(within, start), data[start:end])
