"""Reads input without letting an endless or enormous one fill memory."""

from __future__ import annotations

import errno
import os

from spvcheck._native import MAX_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase
    from typing import IO, Any

    from spvcheck._base.buffers import Buffer

StrPath = str | os.PathLike[str]

MAGIC_NUMBERS = (b"\x03\x02\x23\x07", b"\x07\x23\x02\x03")
STDIN_NAME = "<stdin>"
_CHUNK = 1 << 20


def read_file(path: StrPath) -> bytes:
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > MAX_BYTES:
            raise _too_large(path)
        # Pipes and devices have no size.
        return file.read() if size else read_stream(file, path)


def read_stream(stream: IO[bytes] | BufferedIOBase, name: StrPath) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(_CHUNK):
        size += len(chunk)
        if size > MAX_BYTES:
            raise _too_large(name)
        chunks.append(chunk)
    return b"".join(chunks)


def bytes_of(buffer: Buffer) -> bytes:
    """What no other thread can change: a copy, unless it is `bytes` or a `Module`."""
    contents: Any = getattr(buffer, "_module_bytes", buffer)
    return contents if type(contents) is bytes else memoryview(contents).tobytes()


def not_a_buffer(data: object, for_a_path: str = "read a file first") -> TypeError:
    return TypeError(
        f"data must be bytes or another buffer, not {type(data).__name__};"
        f" {for_a_path}, or use assemble() for assembly text"
    )


def is_one_module(given: object) -> bool:
    """Whether it is a module or a path, where an iterable of them is wanted."""
    # Each element of a flat NumPy array of integers is a buffer too.
    is_words = getattr(given, "ndim", 0) == 1 and "int" in str(getattr(given, "dtype", ""))
    is_plain = isinstance(given, str | bytes | bytearray | memoryview | os.PathLike)
    return is_plain or is_words or hasattr(given, "_module_bytes")


def _too_large(name: StrPath) -> OSError:
    reason = f"larger than {MAX_BYTES >> 30} GiB, the most that spvcheck reads"
    return OSError(errno.EFBIG, reason, os.fspath(name))
