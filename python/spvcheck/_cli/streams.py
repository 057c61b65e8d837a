"""The standard streams: their encoding, and those that are closed or full."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TextIO


class _BestEffortStream:
    """Standard error. The exit status is the verdict even if its reasons cannot be written."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except BrokenPipeError:
            raise
        except OSError:
            discard(self._stream)


def guard_streams() -> None:
    """Python makes a closed stream None, with which `print` drops or misdirects its text."""
    if sys.stdout is None:
        # Not open for writing, so output fails as it would on the closed descriptor.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    if sys.platform == "win32":
        from spvcheck._cli.windows import reporting_a_closed_pipe

        sys.stdout, sys.stderr = map(reporting_a_closed_pipe, (sys.stdout, sys.stderr))
    set_encoding()
    sys.stderr = _BestEffortStream(sys.stderr)


def set_encoding() -> None:
    """Programs open the files that the output names, so they get the encoding of file names.

    That is UTF-8 on Windows too, where Python would write to a pipe or a file in the code page.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else sys.getfilesystemencoding()
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def discard(stream: TextIO) -> None:
    """Keeps Python from failing again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
