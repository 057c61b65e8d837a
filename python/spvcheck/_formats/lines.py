"""The formats for people, which go to standard error as each module is done."""

from __future__ import annotations

import sys
from collections.abc import Callable

from spvcheck._diagnostics.finding import Finding, Incomplete
from spvcheck._diagnostics.report import Report
from spvcheck._diagnostics.text import Paint, render_truncation
from spvcheck._formats.writer import Writer


class Blocks(Writer):
    """`text`: several lines for each diagnostic, and a blank one between."""

    def __init__(self, paint: Paint) -> None:
        self._paint = paint

    def add(self, report: Report, note: str | None) -> None:
        for block in report._blocks(self._paint):
            self._write(block)
        if note:
            self._write(f"note: {note}")

    def _write(self, block: str) -> None:
        _write("\n" * self.needs_a_gap + block)
        self.needs_a_gap = True


class Lines(Writer):
    """`short` and `gcc`, whose lines each stand alone."""

    def __init__(self, render: Callable[[Finding | Incomplete], str], paint: Paint) -> None:
        self._render = render
        self._paint = paint

    def add(self, report: Report, note: str | None) -> None:
        for found in report._findings:
            _write(self._render(found))
        if report.truncated:
            _write(render_truncation(self._paint))
        for analysis in report._incomplete:
            _write(self._render(analysis))


def _write(text: str) -> None:
    # One write, so that the lines of a parallel build do not mix.
    sys.stderr.write(f"{text}\n")
