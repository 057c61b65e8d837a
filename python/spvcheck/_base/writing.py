"""Writes a file so that no reader and no crash sees half of it."""

import os
import shutil


def _temporary_beside(target: str) -> str:
    return f"{target}.{os.urandom(4).hex()}.tmp"


def check_writable(path: str) -> None:
    """Not by `tempfile`, which on Windows tries name after name in a folder that refuses all."""
    temporary = _temporary_beside(os.path.realpath(path))
    try:
        open(temporary, "xb").close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    os.remove(temporary)


def replace_file(path: str, contents: bytes) -> None:
    target = os.path.realpath(path)
    temporary = _temporary_beside(target)
    try:
        with open(temporary, "xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        # Windows has only a read-only mode, with which the temporary file could not be removed.
        if os.name == "posix" and os.path.exists(target):
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        if os.path.exists(temporary):
            os.remove(temporary)
