"""What the launcher found in a large folder while Python started."""

from __future__ import annotations

import os

#: Holds the descriptor of a pipe. Only the launcher sets it.
VARIABLE = "_SPVCHECK_SCREENING"


def screened() -> tuple[list[str], int] | None:
    """The paths that are not clean and the number of the others, if the launcher tells them."""
    if not (descriptor := os.environ.pop(VARIABLE, None)):
        return None
    with open(int(descriptor), "rb") as pipe:
        *fields, rest = pipe.read().split(b"\0")
    # The count comes last, and no path is all digits, so a list that was cut short has none.
    if rest or not fields or not fields[-1].isdigit():
        return None
    return sorted(map(os.fsdecode, fields[:-1])), int(fields[-1])
