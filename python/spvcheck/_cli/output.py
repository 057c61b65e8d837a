"""Writes reports in the chosen format, with progress and a summary."""

from __future__ import annotations

import sys
import time

from spvcheck._cli.common import INVALID, SUCCESS, TROUBLE, complain, is_terminal, painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._diagnostics.report import Report
    from spvcheck._formats.json import JsonDocument
    from spvcheck._formats.sarif import SarifDocument
    from spvcheck.environments import Environment

FORMATS = ("text", "short", "json", "sarif", "github")


class _Progress:
    """A bar on the terminal's last line. A short run ends before it first shows."""

    _INTERVAL = 0.1
    _WIDTH = 30

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._due = time.monotonic() + self._INTERVAL
        self._is_shown = False

    def advance(self) -> None:
        self._done += 1
        if time.monotonic() >= self._due:
            filled = "#" * (self._WIDTH * self._done // self._total)
            self._is_shown = True
            self._write(f"\r[{filled:{self._WIDTH}}] {self._done}/{self._total}")
            self._due = time.monotonic() + self._INTERVAL

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._write("\r\x1b[K")

    @staticmethod
    def _write(text: str) -> None:
        print(text, end="", file=sys.stderr, flush=True)


class Output:
    def __init__(self, format_: str, env: Environment, color: bool | None, is_quiet: bool) -> None:
        self._format = format_
        self._color = color
        self._is_quiet = is_quiet
        self._document = _new_document(format_, env)
        self._progress: _Progress | None = None
        self._has_written = False
        self._modules = self._invalid = self._unreadable = self._errors = self._warnings = 0

    def __enter__(self) -> Output:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear_progress()

    def expect(self, total: int) -> None:
        if total > 1 and not self._is_quiet and is_terminal(sys.stderr):
            self._progress = _Progress(total)

    def add(self, report: Report) -> None:
        self._modules += 1
        self._invalid += not report.valid
        if self._document:
            self._document.add(report)
        elif report._found and (self._format == "github" or not self._is_quiet):
            self._clear_progress()
            self._write(report)
        if self._progress:
            self._progress.advance()

    def add_unreadable(self, path: str, reason: str) -> None:
        self._unreadable += 1
        self._clear_progress()
        if self._has_written and self._format == "text":
            print(file=sys.stderr)
        complain(f"{path}: {reason}")
        if self._document:
            self._document.add_unreadable(path, reason)
        elif self._format == "github":
            from spvcheck._formats.github import annotate_unreadable

            print(annotate_unreadable(path, reason))

    def finish(self) -> int:
        """Writes what is left, and returns the exit status."""
        self._clear_progress()
        if self._document:
            import json

            print(json.dumps(self._document.to_dict(), indent=2))
        elif self._progress or (self._has_written and self._modules > 1 and self._format == "text"):
            print("\n" * self._has_written + self._summary(), file=sys.stderr)
        return TROUBLE if self._unreadable else INVALID if self._invalid else SUCCESS

    def _write(self, report: Report) -> None:
        from spvcheck._diagnostics import text

        errors = len(report.errors)
        self._errors += errors
        self._warnings += len(report.diagnostics) - errors
        if self._format == "github":
            from spvcheck._formats.github import annotate

            print("\n".join(map(annotate, report._findings)))
            return
        paint = painter(sys.stderr, self._color)
        if self._format == "short":
            lines = [text.render_short(found, paint) for found in report._findings]
            rendered = "\n".join(lines + [text.render_truncation(paint)] * report.truncated)
        else:
            rendered = "\n" * self._has_written + text.render_report(report, paint)
        print(rendered + "\n", end="", file=sys.stderr)
        self._has_written = True

    def _summary(self) -> str:
        from spvcheck._diagnostics.text import count

        summary = f"checked {count(self._modules, 'module')}: "
        summary += f"{self._modules - self._invalid} valid, {self._invalid} invalid"
        if self._errors or self._warnings:
            summary += f" ({count(self._errors, 'error')}, {count(self._warnings, 'warning')})"
        if self._unreadable:
            summary += f"; could not check {count(self._unreadable, 'path')}"
        return summary

    def _clear_progress(self) -> None:
        if self._progress:
            self._progress.clear()


def _new_document(format_: str, env: Environment) -> JsonDocument | SarifDocument | None:
    if format_ == "json":
        from spvcheck._formats.json import JsonDocument

        return JsonDocument(env)
    if format_ == "sarif":
        from spvcheck._formats.sarif import SarifDocument

        return SarifDocument()
    return None
