"""What the command needs of an output format."""

from __future__ import annotations

from spvcheck._diagnostics.report import Report


class Writer:
    #: Whether it says anything of a module with no diagnostic.
    lists_clean_modules = False
    #: Whether standard error holds text of its own, from which a blank line sets off what follows.
    needs_a_gap = False

    def add(self, report: Report, note: str | None) -> None:
        """`note` is for people, to read after the report."""

    def add_unreadable(self, path: str, reason: str) -> None:
        """The command has said so on standard error already."""

    def finish(self) -> None:
        """Writes what it has held back."""
