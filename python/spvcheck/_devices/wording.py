"""What the tables of requirements and of shortfalls share."""

from collections.abc import Sequence

from spvcheck._base.printable import LONGEST_PATH, printable, width

#: A module can name an extension of any length, which must not widen every row.
_WIDEST_COLUMN = 60


def some_of(modules: Sequence[str], shown: int | None) -> str:
    """Such as "a.spv, b.spv and 3 more"."""
    names = [printable(name, LONGEST_PATH) for name in modules[:shown]]
    hidden = len(modules) - len(names)
    return ", ".join(names) + (f" and {hidden} more" if hidden else "")


def column_width(labels: Sequence[str]) -> int:
    return max((size for size in map(width, labels) if size <= _WIDEST_COLUMN), default=0)


def line_start(text: str) -> str:
    """GitHub Actions obeys a line that starts with two colons, however it is indented."""
    return text.replace(":", r"\x3a", 1) if text.lstrip().startswith("::") else text


def row(label: str, column: int, rest: str) -> str:
    return f"  {line_start(label)}{' ' * (column - width(label))}  {rest}"
