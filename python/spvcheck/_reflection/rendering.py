"""Tables as text for a terminal, and as HTML for a notebook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from spvcheck._base.table import aligned


class Table(NamedTuple):
    """Every text in it is printable already."""

    title: str
    #: Empty for a list of facts, each a label and a value.
    headings: Sequence[str]
    rows: list[list[str]]


def _lines(table: Table) -> Iterable[str]:
    rows = [list(table.headings), *table.rows] if table.headings else table.rows
    numeric = [
        number
        for number, column in enumerate(zip(*rows, strict=True))
        if table.headings and all(cell.isdecimal() or cell in "-" for cell in column[1:])
    ]
    return (f"  {line}".rstrip() for line in aligned(rows, right=numeric))


def as_text(tables: Iterable[Table], emphasize: Callable[[str], str] = str) -> str:
    return "\n\n".join("\n".join([emphasize(table.title), *_lines(table)]) for table in tables)


def _html_row(tag: str, cells: Sequence[str]) -> str:
    style = 'style="text-align:left;white-space:pre-wrap"'
    return f"<tr>{''.join(f'<{tag} {style}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def as_html(tables: Iterable[Table]) -> str:
    # The classes keep a notebook from typesetting a name that has dollar signs.
    parts = ['<div class="tex2jax_ignore mathjax_ignore">']
    for title, headings, rows in tables:
        parts.append(f"<p><b>{escape(title)}</b></p><table>")
        parts += [_html_row("th", headings)] if headings else []
        parts += [*(_html_row("td", row) for row in rows), "</table>"]
    return "".join([*parts, "</div>"])
