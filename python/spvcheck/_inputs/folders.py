"""Finds the modules in a folder."""

import os
from collections.abc import Callable

SUFFIXES = (".spv", ".spvasm")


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


def files_in(
    root: str,
    fail: Callable[[str, str], None],
    is_excluded: Callable[[str], bool],
    suffixes: tuple[str, ...] = ("",),
) -> list[str]:
    """Links to directories are not followed, as they can form cycles."""
    paths, pending = [], [root]
    while pending:
        directory = pending.pop()
        try:
            with os.scandir(directory) as entries:
                for entry in entries:
                    is_folder = entry.is_dir(follow_symlinks=False)
                    is_wanted = is_folder or has_suffix(entry.name, suffixes)
                    if not is_wanted or is_excluded(entry.path):
                        continue
                    if is_folder:
                        pending.append(entry.path)
                    elif _is_file_or_broken_link(entry):
                        paths.append(entry.path)
        except OSError as error:
            fail(directory, error.strerror or str(error))
    return sorted(paths)


def _is_file_or_broken_link(entry: os.DirEntry[str]) -> bool:
    """A broken link is worth an error. A pipe would block."""
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()
