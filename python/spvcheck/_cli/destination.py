"""Where `-o` sends a conversion or a reduction."""

from __future__ import annotations

import errno
import os
import re
import sys
from typing import BinaryIO

from spvcheck._cli.common import UsageError

_STREAMS = {"-": 1, "/dev/stdout": 1, "/dev/stderr": 2}
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/([0-9]{1,9})")


class Destination:
    """Opened by the first write, so that a failed conversion leaves an existing file alone."""

    def __init__(self, name: str) -> None:
        self._name = name
        numbered = _DESCRIPTOR.fullmatch(name)
        # Opening a stream by its name would empty the log that it is appended to.
        self._descriptor = int(numbered[1]) if numbered else _STREAMS.get(name)
        self._file: BinaryIO | None = None
        if self._descriptor == 1 and sys.stdout is None:
            raise UsageError("standard output is closed")

    @property
    def is_stream(self) -> bool:
        """Whether it is a descriptor, a pipe or a device, which no new file may replace."""
        is_special = os.path.exists(self._name) and not os.path.isfile(self._name)
        return self._descriptor is not None or (is_special and not os.path.isdir(self._name))

    @property
    def is_terminal(self) -> bool:
        if self._descriptor == 1:
            return sys.stdout.isatty()
        return self._descriptor is not None and os.isatty(self._descriptor)

    def check_replaceable(self, input_path: str) -> None:
        """Raises what `replace` would after a long run, and refuses to replace the input."""
        from spvcheck._base.writing import check_writable

        if self.is_stream:
            return
        if os.path.isdir(self._name or os.curdir):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), self._name)
        if _is_same_file(input_path, self._name):
            raise UsageError(f"{self._name} is the input, which -o would replace")
        check_writable(self._name)

    def replace(self, contents: bytes) -> None:
        """Writes all at once, so that a file is never seen in part."""
        from spvcheck._base.writing import replace_file

        with self:
            self.write(contents) if self.is_stream else replace_file(self._name, contents)

    def write(self, data: bytes) -> None:
        if self._descriptor == 1:
            sys.stdout.buffer.write(data)
            return
        if self._file is None:
            is_named = self._descriptor is None
            target = self._name if self._descriptor is None else self._descriptor
            self._file = open(target, "wb", closefd=is_named)  # noqa: SIM115
        self._file.write(data)

    def __enter__(self) -> Destination:
        return self

    def __exit__(self, _: object, error: BaseException | None, traceback: object) -> None:
        try:
            if self._file:
                self._file.close()
        except OSError as closing:
            error = closing
        if isinstance(error, OSError) and self._descriptor != 1:
            raise OSError(error.errno, error.strerror, self._name) from None


def _is_same_file(input_path: str, output: str) -> bool:
    try:
        return os.path.samestat(os.stat(0 if input_path == "-" else input_path), os.stat(output))
    except OSError:
        return False  # The output is new, or reading the input will say why.
