"""Paths that were written on any system."""


def is_absolute_anywhere(path: str) -> bool:
    return path.startswith(("/", "\\")) or path[1:3] in (":/", ":\\")
