"""What the launcher found before it started Python."""

from __future__ import annotations

import os

from spvcheck import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: With a number after it, a file that is not clean. Alone, the counts of those and of the others.
VARIABLE = "_SPVCHECK_CHECKED"


def parsed_by_launcher(argv: list[str]) -> tuple[dict[str, Any], list[str]] | None:
    """The flags and paths, if the launcher found no mistake in them. argparse is slow to start."""
    return _native.plain_arguments(argv) if os.environ.get(VARIABLE) else None


def checked_by_launcher() -> tuple[list[str], int] | None:
    """The files that are not clean and the number of the others, if the launcher checked them."""
    if not (counts := os.environ.pop(VARIABLE, None)):
        return None
    unclean, clean = map(int, counts.split())
    return [os.environ[f"{VARIABLE}{index}"] for index in range(unclean)], clean
