"""What the tables of requirements and of shortfalls share."""

from collections.abc import Iterable, Sequence

from spvcheck._base.printable import LONGEST_PATH, printable
from spvcheck._base.table import aligned

#: A module can name an extension of any length, which must not widen every row.
_WIDEST_COLUMN = 60


def module_list(modules: Sequence[str], shown: int | None) -> str:
    """Such as "a.spv, b.spv and 3 more"."""
    names = [printable(name, LONGEST_PATH) for name in modules[:shown]]
    hidden = len(modules) - len(names)
    return ", ".join(names) + (f" and {hidden} more" if hidden else "")


def escaped_label(text: str) -> str:
    """GitHub Actions obeys a line that starts with two colons, however it is indented."""
    return text.replace(":", r"\x3a", 1) if text.lstrip().startswith("::") else text


def table(rows: Iterable[tuple[str, str]]) -> list[str]:
    """An indented line for each label and what is said of it."""
    cells = [(escaped_label(label), rest) for label, rest in rows]
    return [f"  {line}" for line in aligned(cells, widest=_WIDEST_COLUMN)]
