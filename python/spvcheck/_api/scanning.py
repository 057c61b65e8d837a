"""The modules inside object files, libraries, executables, archives and headers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from spvcheck._api.validator import DEFAULT_ENV, DEFAULT_MAX_ERRORS, cached_validator
from spvcheck._base.reading import bytes_of, read_file
from spvcheck._diagnostics.report import Report
from spvcheck._inputs.origin import Embedding
from spvcheck._inputs.scanning import Found, ScanError, find_modules
from spvcheck.environments import Environment

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._settings.keywords import Options

__all__ = ["EmbeddedModule", "ScanError", "scan"]


@dataclass(frozen=True)
class EmbeddedModule:
    """A module that `scan` found."""

    #: The file that was searched, or None for a buffer.
    path: str | None
    #: The archive members around the module, outermost first, and then its array, if any.
    members: tuple[str, ...]
    #: Its first byte in the innermost member, or else in the file.
    offset: int
    #: The binary module.
    data: bytes = field(repr=False)
    _assembly: str | None = field(default=None, repr=False)

    @property
    def name(self) -> str:
        """What diagnostics call it, such as `app.apk(lib/libgame.so)+0x1a40`."""
        return Embedding(self.members, self.offset).name(self.path)

    def validate(
        self,
        env: str | Environment = DEFAULT_ENV,
        *,
        strict: bool = False,
        max_errors: int = DEFAULT_MAX_ERRORS,
        ignore: Iterable[str] = (),
        **options: Unpack[Options],
    ) -> Report:
        """Like `spvcheck.validate`, with diagnostics that say where the module is."""
        settings = {"strict": strict, "max_errors": max_errors, "ignore": ignore, **options}
        validator = cached_validator(env, settings)
        found = Found(Embedding(self.members, self.offset), self.data, self._assembly)
        return validator._validate_loaded(found.load(validator.env), self.path)


def scan(source: StrPath | Buffer) -> Iterator[EmbeddedModule]:
    """Find the modules in a file or a buffer, lazily. Nothing is written to disk.

    Args:
        source: An object file, a library, an executable, a header, or a ZIP, APK or tar of them.

    Raises:
        OSError: If the file cannot be read.
        ScanError: While iterating, if a part is damaged, cannot be read or goes past a limit.
    """
    if isinstance(source, str | os.PathLike):
        path, data = os.fsdecode(source), read_file(source)
    else:
        path, data = None, bytes_of(source)
    return (
        EmbeddedModule(path, where.members, where.offset, module, assembly)
        for where, module, assembly in find_modules(data, path or "")
    )
