"""Finds the modules inside other files."""

from __future__ import annotations

import errno
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from spvcheck import _native
from spvcheck._base.errors import Error
from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._base.reading import MAGIC_NUMBERS, read_stream
from spvcheck._base.text_decoding import decode_text
from spvcheck._inputs.archives import DAMAGE, Member, Reader, archive_reader
from spvcheck._inputs.assembly import assemble
from spvcheck._inputs.errors import AssemblyError
from spvcheck._inputs.folders import SUFFIXES, has_suffix
from spvcheck._inputs.foreign import as_text, opaque_format
from spvcheck._inputs.hex import find_arrays
from spvcheck._inputs.loading import Loaded, load_assembly
from spvcheck._inputs.origin import Embedding
from spvcheck.environments import Environment

MOST_LAYERS = 8
MOST_UNPACKED_BYTES = 4 << 30
#: What a member counts for at least, so that their number has a limit too.
LEAST_MEMBER_BYTES = 4 << 10
_APPLE_DOUBLE = b"\0\5"


class ScanError(Error):
    """Not all of a file was searched: it is damaged, cannot be read or goes past a limit."""


class Found(NamedTuple):
    embedding: Embedding
    data: bytes
    #: The text that `data` was assembled from, if any.
    assembly: str | None = None

    def load(self, env: Environment) -> Loaded:
        """Assembly gets its SPIR-V version from the target, as in a file of its own."""
        loaded = load_assembly(self.assembly, env) if self.assembly else None
        return Loaded(loaded.module if isinstance(loaded, Loaded) else self.data, self.embedding)


#: Gets the archive members around a member, and then that member.
_IsExcluded = Callable[[tuple[str, ...]], bool]


def find_modules(
    data: bytes, name: str, is_excluded: _IsExcluded = lambda members: False
) -> Iterator[Found]:
    """Damage is raised after all that can be read, and a limit at once."""
    search = _Search(is_excluded)
    yield from search.inside(data, name, (), 0)
    if search.damage:
        raise search.damage


class _Search:
    def __init__(self, is_excluded: _IsExcluded) -> None:
        self._is_excluded = is_excluded
        self.damage: ScanError | None = None
        self._unpacked = self._failures = 0

    def inside(
        self, data: bytes, name: str, within: tuple[str, ...], layer: int
    ) -> Iterator[Found]:
        # These names are where macOS keeps a file's attributes.
        if PurePath(name).name.startswith("._") and data.startswith(_APPLE_DOUBLE):
            return
        is_module = has_suffix(name, ".spv")
        reader = None if is_module and data.startswith(MAGIC_NUMBERS) else archive_reader(data)
        if reader:
            modules = self._in_archive(reader, data, name, within, layer)
        elif not is_module and (opaque := opaque_format(data, name)):
            self._note(within, f"it is {opaque[0]}, which cannot be searched; {opaque[1]}")
            return
        elif has_suffix(name, ".spvasm") and not data.startswith(MAGIC_NUMBERS):
            modules = self._in_assembly(data, within)
        else:
            modules = self._in_other_file(data, within, is_module)
        failures, first = self._failures, next(modules, None)
        if first:
            yield first
            yield from modules
        elif is_module and failures == self._failures:
            yield Found(Embedding(within, 0), data)

    def _in_archive(
        self, reader: Reader, data: bytes, name: str, within: tuple[str, ...], layer: int
    ) -> Iterator[Found]:
        if layer == MOST_LAYERS:
            raise _error(within, f"archives are nested more than {MOST_LAYERS} deep")
        # What the archive claims is counted first, so that it is refused before it is unpacked.
        for member in self._members(reader, data, within):
            self._count(member.size, within)
        for member in self._members(reader, data, within):
            inner = within if member.name is None else (*within, member.name)
            contents = self._unpack(member, inner)
            if contents is not None:
                inner_name = member.name or _unpacked_name(name)
                yield from self.inside(contents, inner_name, inner, layer + 1)

    def _in_assembly(self, data: bytes, within: tuple[str, ...]) -> Iterator[Found]:
        text = as_text(data) or decode_text(data)
        try:
            module = assemble(text)
        except AssemblyError as error:
            self._note(within, f"line {error.line}: {error.message}")
        else:
            yield Found(Embedding(within, 0), module, text)

    def _in_other_file(
        self, data: bytes, within: tuple[str, ...], is_module: bool
    ) -> Iterator[Found]:
        has_magic = data.startswith(MAGIC_NUMBERS)
        text = None if has_magic else as_text(data)
        for array in find_arrays(text) if text else ():
            if array.is_certain and array.mistake:
                self._note(within, f"line {array.line}: {array.mistake[0]}")
            elif array.is_certain:
                yield Found(Embedding((*within, array.name), 0), array.data)
        spans = _spans(data)
        first = list(islice(spans, 2))
        # A program loads such a file whole, so what is wrong with it must not be cut off.
        if is_module and len(first) < 2:
            return
        spans = chain(first, spans)
        if is_module or (has_magic and (not first or first[0][0])):
            spans = _with_gaps(data, spans)
        for start, end in spans:
            yield Found(Embedding(within, start), data[start:end])

    def _members(self, reader: Reader, data: bytes, within: tuple[str, ...]) -> Iterator[Member]:
        try:
            for member in reader(data):
                if member.name is None or not self._is_excluded((*within, member.name)):
                    yield member
        except DAMAGE as error:
            self._note(within, f"cannot unpack it: {error}")

    def _unpack(self, member: Member, within: tuple[str, ...]) -> bytes | None:
        try:
            with member.open() as stream:
                contents = read_stream(stream, "")
        except DAMAGE as error:
            if getattr(error, "errno", None) == errno.EFBIG:
                raise _too_large(within) from None
            self._note(within, f"cannot unpack it: {error}")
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

    def _note(self, within: tuple[str, ...], reason: str) -> None:
        self._failures += 1
        self.damage = self.damage or _error(within, reason)


def _too_large(within: tuple[str, ...]) -> ScanError:
    return _error(within, f"it holds a file of more than {_native.MAX_BYTES >> 30} GiB")


def _error(within: tuple[str, ...], reason: str) -> ScanError:
    parts = (printable(part, LONGEST_PATH) for part in (*within, reason))
    return ScanError(": ".join(parts))


def _unpacked_name(name: str) -> str:
    """`a.spv.gz` holds `a.spv`, and so does an `a.spv` that is compressed."""
    return name if has_suffix(name, SUFFIXES) else name.rpartition(".")[0]


def _spans(data: bytes) -> Iterator[tuple[int, int]]:
    end = 0
    while span := _native.find_module(data, end):
        yield span
        end = span[1]


def _with_gaps(data: bytes, spans: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The modules, and as damaged modules whatever is around them other than padding."""
    position = 0
    for start, end in chain(spans, [(len(data), len(data))]):
        if gap := data[position:start].lstrip(b"\0"):
            yield start - len(gap), start
        if start < end:
            yield start, end
        position = end
