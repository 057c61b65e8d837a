"""Hands reports to the chosen format, with progress, notes and a summary."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from spvcheck._base.printable import printable
from spvcheck._cli.common import TROUBLE, complain, is_terminal, painter
from spvcheck._cli.given_names import GivenNames
from spvcheck._cli.progress import Progress
from spvcheck._cli.summary import Summary
from spvcheck._diagnostics.report import Report
from spvcheck._diagnostics.text import render_short
from spvcheck._formats.lines import Blocks, Lines
from spvcheck._formats.writer import Writer
from spvcheck._settings.auto import AUTO
from spvcheck.environments import Environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._project.baseline_run import Recording, StaleEntries

_FOR_PEOPLE = ("text", "short", "gcc")


class Output:
    def __init__(
        self,
        format_: str,
        env: Environment,
        color: bool | None,
        is_quiet: bool,
        source_roots: Sequence[str],
        given_names: GivenNames,
        baselines: Recording | StaleEntries | None,
    ) -> None:
        self._baselines = baselines
        self._given_names = given_names
        self._format = format_
        self._is_quiet = is_quiet
        self._is_silent = is_quiet and format_ in _FOR_PEOPLE
        self._writer = _writer(format_, env, color, source_roots)
        self._summary = Summary()
        self._progress: Progress | None = None
        self._remarks: list[str] = []
        self._total = 0
        self._with_own_settings = 0

    def __enter__(self) -> Output:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear_progress()

    def expect(self, total: int) -> None:
        self._total = total
        if total > 1 and not self._is_quiet and is_terminal(sys.stderr):
            self._progress = Progress(total)

    def add(self, report: Report, is_chosen: bool = False, noun: str = "module") -> None:
        """`is_chosen` says that `auto` chose the report's target."""
        chosen = report.env.name if is_chosen and report.env and report.env != AUTO else None
        self._summary.add(report, noun, chosen)
        report._add_names(self._given_names)
        if self._baselines:
            self._baselines.add(report)
        if self._writer.lists_clean_modules:
            self._writer.add(report, None)
        elif not self._is_silent and (report._findings or report._incomplete):
            self._clear_progress()
            self._summary.add_diagnostics(report)
            note = chosen and f"auto chose {chosen} for {printable(report.path or 'these modules')}"
            self._writer.add(report, note if self._total > 1 else None)
        if self._progress:
            self._progress.advance()

    def add_clean(self, number: int) -> None:
        """For modules that were checked elsewhere, under a format that does not list them."""
        self._summary.add_clean(number)

    def add_unreadable(self, path: str, reason: str) -> None:
        self._summary.unreadable += 1
        self._clear_progress()
        if self._writer.needs_a_gap:
            print(file=sys.stderr)
        complain(f"{path}: {reason}")
        self._writer.add_unreadable(path, reason)

    def remark(self, text: str) -> None:
        """For the end of the run, in every format."""
        if not self._is_quiet:
            self._remarks.append(f"note: {printable(text)}")

    def note_own_settings(self, text: str) -> None:
        """For a file that names its target, and so needs no hint about that."""
        self._with_own_settings += 1
        self.remark(text)

    @property
    def has_trouble(self) -> bool:
        return bool(self._summary.unreadable)

    def suggest_a_target(self) -> None:
        lacks_one = self._summary.checked > self._with_own_settings
        if lacks_one and is_terminal(sys.stderr) and self._format in _FOR_PEOPLE:
            self.remark(
                "no target was given, so the rules of Vulkan and OpenCL were not checked;"
                " try --target-env auto"
            )

    def finish(self) -> int:
        """Writes what is left, and returns the exit status."""
        self._clear_progress()
        self._writer.finish()
        summary, gap = self._summary, self._writer.needs_a_gap
        # JSON has each file's target in a field.
        if summary.choices and self._format != "json":
            self.remark(f"auto chose {summary.choices}")
        if summary.assumed_constants_note and self._format != "json":
            self.remark(summary.assumed_constants_note)
        are_names_known = self._given_names.conclude(self.remark)
        for note in self._baselines.conclude(self.has_trouble) if self._baselines else ():
            self.remark(note)
        is_summed_up = self._progress or (gap and summary.checked > 1)
        lines = [*self._remarks]
        if is_summed_up and not self._writer.lists_clean_modules:
            lines.append(str(summary))
        if lines:
            print("\n" * gap + "\n".join(lines), file=sys.stderr)
        return summary.status if are_names_known else TROUBLE

    def _clear_progress(self) -> None:
        if self._progress:
            self._progress.clear()


def _writer(format_: str, env: Environment, color: bool | None, roots: Sequence[str]) -> Writer:
    paint = painter(sys.stderr, color)
    if format_ == "text":
        return Blocks(paint)
    if format_ == "short":
        return Lines(lambda found: render_short(found, paint), paint)
    if format_ == "json":
        from spvcheck._formats.json import JsonDocument

        return JsonDocument(env)
    from spvcheck._diagnostics.source_files import SourceFinder

    finder = SourceFinder(roots, is_for_an_editor=format_ == "gcc")
    if format_ == "gcc":
        from spvcheck._formats import gcc

        return Lines(lambda found: "\n".join(gcc.lines(found, finder)), paint)
    if format_ == "github":
        from spvcheck._formats.github import Annotations

        return Annotations(finder)
    from spvcheck._formats.sarif import SarifDocument

    return SarifDocument(finder)
