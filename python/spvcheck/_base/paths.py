"""One spelling for the many that Windows has of a path."""

import os
import re


def without_device_prefix(path: str) -> str:
    r"""`\\?\C:\a` is `C:\a`, and `\\?\UNC\host\a` is `\\host\a`, with either kind of slash."""
    if prefix := re.match(r"(?i)[\\/]{2}[?.][\\/](?:(UNC[\\/])|(?=[a-z]:))", path):
        return (2 * path[0] if prefix[1] else "") + path[prefix.end() :]
    return path


def relative(path: str | os.PathLike[str], start: str = os.curdir) -> str:
    """With `/` between its names. On another drive than `start`, it is absolute."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:
        return os.path.abspath(path).replace(os.sep, "/")


def absolute(path: str) -> str:
    """With its links kept, and on Windows in the letter case that its names have on the disk."""
    if os.name != "nt":
        return os.path.abspath(path)
    names = os.path.abspath(without_device_prefix(path)).split(os.sep)
    # From the end, as a link or a mapped drive changes the start.
    real = os.path.realpath(path).split(os.sep)
    for index in range(-min(len(names), len(real)), 0):
        if names[index].lower() == real[index].lower():
            names[index] = real[index]
    return os.sep.join(names)
