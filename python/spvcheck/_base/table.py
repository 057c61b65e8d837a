"""Aligns rows of text in columns."""

from collections.abc import Container, Sequence
from itertools import zip_longest

from spvcheck._base.printable import width


def aligned(
    rows: Sequence[Sequence[str]], right: Container[int] = (), widest: float = float("inf")
) -> list[str]:
    """A line for each row of printable cells.

    The columns in `right` are aligned to the right. A cell wider than `widest` moves the rest of
    its own row, and no other.
    """
    widths = [
        max((size for size in map(width, column) if size <= widest), default=0)
        for column in zip_longest(*rows, fillvalue="")
    ]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - width(cell))
        return gap + cell if column in right else cell + gap

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in rows]
