"""Patterns of paths, written as in .gitignore."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch


class PathPatterns:
    """One with an inner or leading `/` starts at `directory`. A folder stands for all in it."""

    def __init__(self, patterns: Iterable[str], directory: str) -> None:
        self._directory = os.path.realpath(directory)
        self._patterns = [self._parts(pattern.replace(os.sep, "/")) for pattern in patterns]

    def _parts(self, pattern: str) -> list[str]:
        if pattern.startswith("!") or not pattern.strip("/"):
            raise ValueError(f"{pattern!r} is no pattern of paths; none is empty or starts with !")
        if os.path.isabs(pattern) and os.path.exists(os.path.dirname(pattern).rstrip("/")):
            pattern = "/" + os.path.relpath(pattern, self._directory).replace(os.sep, "/")
        parts = [part for part in pattern.split("/") if part not in ("", ".")]
        return parts if "/" in pattern.rstrip("/") else ["**", *parts]

    def match(self, path: str) -> bool:
        if not self._patterns:
            return False
        try:
            relative = os.path.relpath(path, self._directory)
            if relative.startswith(os.pardir):  # perhaps only by way of a link
                relative = os.path.relpath(os.path.realpath(path), self._directory)
        except ValueError:  # on another drive
            relative = os.path.abspath(path)
        names = [name for name in relative.split(os.sep) if name != os.curdir]
        return any(_matches_start(parts, names) for parts in self._patterns)


def _matches_start(parts: Sequence[str], names: Sequence[str]) -> bool:
    # How many of the names the parts so far can stand for.
    counts = {0}
    for part in parts:
        if part == "**":
            counts = set(range(min(counts), len(names) + 1))
        else:
            counts = {n + 1 for n in counts if n < len(names) and _matches(part, names[n])}
        if not counts:
            return False
    return True


def _matches(part: str, name: str) -> bool:
    return part == name if name == os.pardir else fnmatch(name, part)
