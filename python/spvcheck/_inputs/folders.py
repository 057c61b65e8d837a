"""Finds the modules in a folder."""

from collections.abc import Callable

from spvcheck._native import SUFFIXES as SUFFIXES
from spvcheck._native import files_in as files_in


def has_suffix(name: str, suffixes: str | tuple[str, ...]) -> bool:
    """In any letter case."""
    return name.lower().endswith(suffixes)


def modules_in(
    root: str,
    fail: Callable[[str, str], None],
    is_excluded: Callable[[str], bool] = lambda path: False,
    suffixes: tuple[str, ...] = SUFFIXES,
) -> list[str]:
    """A folder without one is a failure."""
    has_excluded = False

    def excludes(path: str) -> bool:
        nonlocal has_excluded
        has_excluded |= (answer := is_excluded(path))
        return answer

    paths = files_in(root, fail, excludes, suffixes)
    if not paths:
        unless = " that is not excluded" * has_excluded
        fail(root, f"the directory holds no {' or '.join(suffixes)} file{unless}")
    return paths
