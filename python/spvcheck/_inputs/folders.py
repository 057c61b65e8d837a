"""Finds the modules in a folder."""

import os
from collections.abc import Callable

from spvcheck._native import SUFFIXES as SUFFIXES
from spvcheck._native import files_in as files_in


def has_suffix(name: str, suffixes: str | tuple[str, ...]) -> bool:
    """In any letter case."""
    return name.lower().endswith(suffixes)


def modules_in(
    argument: str,
    named: list[str],
    fail: Callable[[str, str], None],
    is_excluded: Callable[[str], bool] = lambda path: False,
    suffixes: tuple[str, ...] = SUFFIXES,
) -> list[str]:
    """The files that an argument names, and the modules in its folders. It fails if it has none."""
    has_excluded = False

    def excludes(path: str) -> bool:
        nonlocal has_excluded
        has_excluded |= (answer := is_excluded(path))
        return answer

    paths = []
    for path in named:
        is_folder = path != "-" and os.path.isdir(path)
        paths += files_in(path, fail, excludes, suffixes) if is_folder else [path]
    if named and not paths:
        holder = "the directory" if named == [argument] else "what it matches"
        unless = " that is not excluded" * has_excluded
        fail(argument, f"{holder} holds no {' or '.join(suffixes)} file{unless}")
    return paths
