"""What the launcher found before it started Python."""

from __future__ import annotations

import os

#: With a number after it, a file that is not clean. Alone, the counts of those and of the others.
VARIABLE = "_SPVCHECK_CHECKED"


def checked_by_launcher() -> tuple[list[str], int] | None:
    """The files that are not clean and the number of the others, if the launcher checked them."""
    if not (counts := os.environ.pop(VARIABLE, None)):
        return None
    unclean, clean = map(int, counts.split())
    return [os.environ[f"{VARIABLE}{index}"] for index in range(unclean)], clean
