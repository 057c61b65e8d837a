"""Consoles and pipes on Windows."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

assert sys.platform == "win32"

_ENABLE_PROCESSED_OUTPUT = 1
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def enable_escapes(stream: TextIO) -> bool:
    """False for a console that is too old, and for NUL, which Python takes for a terminal."""
    import msvcrt
    from ctypes import byref, c_ulong, c_void_p, windll

    handle, mode = c_void_p(msvcrt.get_osfhandle(stream.fileno())), c_ulong()
    wanted = _ENABLE_PROCESSED_OUTPUT | _ENABLE_VIRTUAL_TERMINAL_PROCESSING
    is_console = windll.kernel32.GetConsoleMode(handle, byref(mode))
    return bool(is_console and windll.kernel32.SetConsoleMode(handle, mode.value | wanted))


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def reporting_a_closed_pipe(stream: TextIO) -> TextIO:
    """With BrokenPipeError, where the C runtime only says "Invalid argument"."""
    if not stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    # `python -u` writes through in place of buffering lines.
    is_prompt = bool(stream.line_buffering or getattr(stream, "write_through", False))
    return io.TextIOWrapper(pipe, stream.encoding, line_buffering=is_prompt)
