"""Finds the modules in a folder."""

import os
from collections.abc import Callable

SUFFIXES = (".spv", ".spvasm")


def modules_in(
    root: str,
    fail: Callable[[str, str], None],
    is_excluded: Callable[[str], bool] = lambda path: False,
    suffixes: tuple[str, ...] = SUFFIXES,
) -> list[str]:
    """Links to directories are not followed, as they can form cycles."""
    paths, pending, has_excluded = [], [root], False
    while pending:
        directory = pending.pop()
        try:
            with os.scandir(directory) as entries:
                for entry in entries:
                    is_folder = entry.is_dir(follow_symlinks=False)
                    if not is_folder and not entry.name.endswith(suffixes):
                        continue
                    if is_excluded(entry.path):
                        has_excluded = True
                    elif is_folder:
                        pending.append(entry.path)
                    elif _is_file_or_broken_link(entry):
                        paths.append(entry.path)
        except OSError as error:
            fail(directory, error.strerror or str(error))
    if not paths:
        unless = " that is not excluded" * has_excluded
        fail(root, f"the directory holds no {' or '.join(suffixes)} file{unless}")
    return sorted(paths)


def _is_file_or_broken_link(entry: os.DirEntry[str]) -> bool:
    """A broken link is worth an error. A pipe would block."""
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()
