"""Writes reports in the chosen format, with progress and a summary."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from functools import cached_property

from spvcheck._base.printable import printable
from spvcheck._cli.common import INVALID, SUCCESS, TROUBLE, complain, is_terminal, painter
from spvcheck._settings.auto import AUTO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from spvcheck._diagnostics.report import Report
    from spvcheck._formats.json import JsonDocument
    from spvcheck._formats.sarif import SarifDocument
    from spvcheck._formats.sources import SourceFinder
    from spvcheck.environments import Environment

FORMATS = ("text", "short", "gcc", "json", "sarif", "github")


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
    def __init__(
        self,
        format_: str,
        env: Environment,
        color: bool | None,
        is_quiet: bool,
        source_roots: Sequence[str] = (),
    ) -> None:
        self._format = format_
        self._color = color
        self._is_quiet = is_quiet
        self._source_roots = source_roots
        self._document = self._new_document(env)
        #: For how many modules `auto` chose each target.
        self._chosen: Counter[str] = Counter()
        #: How many reports there were on modules, and on pipelines or links.
        self._nouns: Counter[str] = Counter()
        self._progress: _Progress | None = None
        self._has_written = False
        self._remarks: list[str] = []
        self._total = self._modules = self._invalid = self._unreadable = self._errors = (
            self._warnings
        ) = 0

    def __enter__(self) -> Output:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear_progress()

    def expect(self, total: int) -> None:
        self._total = total
        if total > 1 and not self._is_quiet and is_terminal(sys.stderr):
            self._progress = _Progress(total)

    def add(self, report: Report, is_chosen: bool = False, noun: str = "module") -> None:
        """`is_chosen` says that `auto` chose the report's target."""
        chosen = report.env.name if is_chosen and report.env and report.env != AUTO else None
        if chosen:
            self._chosen[chosen] += 1
        self._modules += 1
        self._nouns[noun] += 1
        self._invalid += not report.valid
        if self._document:
            self._document.add(report)
        elif report.diagnostics and (self._format == "github" or not self._is_quiet):
            self._clear_progress()
            self._write(report, chosen)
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

            print(annotate_unreadable(path, reason, self._finder))

    def remark(self, text: str) -> None:
        """For the end of the run, in every format."""
        if not self._is_quiet:
            self._remarks.append(printable(text))

    @property
    def has_trouble(self) -> bool:
        return bool(self._unreadable)

    def suggest_a_target(self) -> None:
        if self._modules and is_terminal(sys.stderr) and not self._document:
            self.remark(
                "no target was given, so the rules of Vulkan and OpenCL were not checked;"
                " try --target-env auto"
            )

    def finish(self) -> int:
        """Writes what is left, and returns the exit status."""
        self._clear_progress()
        if self._document:
            from spvcheck._formats.writing import write_json

            write_json(self._document.to_dict(), sys.stdout)
            sys.stderr.writelines(f"note: {remark}\n" for remark in self._remarks)
            return self._status
        lines = [f"note: {remark}" for remark in (*self._choices(), *self._remarks)]
        if self._progress or (self._has_written and self._modules > 1 and self._format == "text"):
            lines.append(self._summary())
        if lines:
            gap = "\n" * (self._has_written and self._format == "text")
            print(gap + "\n".join(lines), file=sys.stderr)
        return self._status

    @property
    def _status(self) -> int:
        return TROUBLE if self._unreadable else INVALID if self._invalid else SUCCESS

    def _choices(self) -> Iterator[str]:
        if self._chosen and not self._is_quiet:
            from spvcheck._diagnostics.text import count

            each = (f"{name} for {count(n, 'module')}" for name, n in sorted(self._chosen.items()))
            yield f"auto chose {', '.join(each)}"

    def _write(self, report: Report, chosen: str | None) -> None:
        errors = len(report.errors)
        self._errors += errors
        self._warnings += len(report.diagnostics) - errors
        if self._format == "github":
            from spvcheck._formats.github import annotate

            for found in report._findings:
                print(annotate(found, self._finder))
            return
        for block in self._blocks(report, chosen):
            gap = "\n" * (self._has_written and self._format == "text")
            # One write, so that the lines of a parallel build do not mix.
            sys.stderr.write(f"{gap}{block}\n")
            self._has_written = True

    def _blocks(self, report: Report, chosen: str | None) -> Iterator[str]:
        from spvcheck._diagnostics import text

        paint = painter(sys.stderr, self._color)
        if self._format == "text":
            yield from text.render_blocks(report, paint)
            if chosen and self._total > 1:
                yield f"note: auto chose {chosen} for {printable(report.path or 'these modules')}"
            return
        for found in report._findings:
            if self._format == "gcc":
                from spvcheck._formats import gcc

                yield "\n".join(gcc.lines(found, self._finder))
            else:
                yield text.render_short(found, paint)
        if report.truncated:
            yield text.render_truncation(paint)

    @cached_property
    def _finder(self) -> SourceFinder:
        from spvcheck._formats.sources import SourceFinder, repository_root

        # An editor opens files from where it ran the command, and GitHub from the repository.
        base = os.getcwd() if self._format == "gcc" else repository_root()
        return SourceFinder(base, self._source_roots)

    def _new_document(self, env: Environment) -> JsonDocument | SarifDocument | None:
        if self._format == "json":
            from spvcheck._formats.json import JsonDocument

            return JsonDocument(env)
        if self._format == "sarif":
            from spvcheck._formats.sarif import SarifDocument

            return SarifDocument(self._finder)
        return None

    def _summary(self) -> str:
        from spvcheck._diagnostics.text import count

        checked = " and ".join(count(number, noun) for noun, number in self._nouns.items())
        summary = f"checked {checked or count(0, 'module')}: "
        summary += f"{self._modules - self._invalid} valid, {self._invalid} invalid"
        if self._errors or self._warnings:
            summary += f" ({count(self._errors, 'error')}, {count(self._warnings, 'warning')})"
        if self._unreadable:
            summary += f"; could not check {count(self._unreadable, 'path')}"
        return summary

    def _clear_progress(self) -> None:
        if self._progress:
            self._progress.clear()
