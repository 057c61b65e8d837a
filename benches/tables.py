"""Figures as text, and tables that read well both on a terminal and as Markdown."""

import re
from collections.abc import Iterable, Mapping

from spvcheck._base.printable import printable

SPVCHECK = "spvcheck"
#: A cell for each heading.
Row = dict[str, str]


def number(value: float) -> str:
    """To two digits, as a third would be noise."""
    rounded = float(f"{value:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:#.2g}"


def duration(seconds: float) -> str:
    unit, name = next(((u, n) for u, n in ((1, "s"), (1e-3, "ms")) if seconds >= u), (1e-6, "µs"))
    return f"{number(seconds / unit)} {name}"


def size(count: float) -> str:
    if count < 1000:
        return f"{count:.0f} B"
    return f"{number(count / 1e3)} KB" if count < 1e6 else f"{number(count / 1e6)} MB"


def rate(count: int, seconds: float) -> str:
    return f"{number(count / seconds / 1e6)} MB/s"


def literal(text: str) -> str:
    """A name from outside, such as a folder's, kept from acting as markup or control codes."""
    return re.sub(r"[\\`*<\[|]", r"\\\g<0>", printable(text))


def ratio(seconds: Mapping[str, float]) -> Row:
    """The column that compares us with the one peer, if that is installed."""
    peer = next((who for who in seconds if who != SPVCHECK), None)
    return {"Times as fast": number(seconds[peer] / seconds[SPVCHECK])} if peer else {}


def durations(seconds: Mapping[str, float]) -> Row:
    return {who: duration(taken) for who, taken in seconds.items()} | ratio(seconds)


def rates(count: int, seconds: Mapping[str, float]) -> Row:
    return {who: rate(count, taken) for who, taken in seconds.items()} | ratio(seconds)


def table(rows: Iterable[Row]) -> str:
    """With the columns that any row has."""
    rows = list(rows)
    if not rows:
        return "No module of the corpus suits this job."
    headings = {heading: heading for row in rows for heading in row}
    widths = {h: max(len(row.get(h, "")) for row in (headings, *rows)) for h in headings}
    rule = {heading: "-" * width for heading, width in widths.items()}
    lines = ([row.get(h, "").ljust(widths[h]) for h in headings] for row in (headings, rule, *rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
