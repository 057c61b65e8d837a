"""The counts of a run, and the exit status that follows from them."""

from __future__ import annotations

from collections import Counter

from spvcheck._base.printable import count
from spvcheck._cli.common import INVALID, SUCCESS, TROUBLE
from spvcheck._diagnostics.report import Report


class Summary:
    def __init__(self) -> None:
        self.unreadable = 0
        self._invalid = 0
        #: How many reports there were on modules, and on pipelines or links.
        self._nouns: Counter[str] = Counter()
        self._severities: Counter[str] = Counter()
        #: For how many modules, pipelines or links `auto` chose each target.
        self._chosen: Counter[tuple[str, str]] = Counter()
        #: The first report that rests on the defaults of specialization constants, and how many do.
        self._assuming: Report | None = None
        self._assuming_count = 0

    def add(self, report: Report, noun: str, chosen: str | None) -> None:
        self._invalid += not report.valid
        self._nouns[noun] += 1
        if report.assumed_constants:
            self._assuming = report if self._assuming is None else self._assuming
            self._assuming_count += 1
        if chosen:
            self._chosen[chosen, noun] += 1

    def add_clean(self, number: int) -> None:
        self._nouns += Counter(module=number)

    def add_diagnostics(self, report: Report) -> None:
        self._severities.update(found.severity for found in report._findings)

    @property
    def checked(self) -> int:
        return self._nouns.total()

    @property
    def status(self) -> int:
        return TROUBLE if self.unreadable else INVALID if self._invalid else SUCCESS

    @property
    def choices(self) -> str:
        """Such as "vulkan1.0 for 2 modules", or empty if `auto` chose nothing."""
        chosen = sorted(self._chosen.items())
        return ", ".join(f"{name} for {count(number, noun)}" for (name, noun), number in chosen)

    @property
    def assumed_constants_note(self) -> str:
        """A sentence, or empty if no verdict rests on a specialization constant's default."""
        if self._assuming is None:
            return ""
        from spvcheck._diagnostics.assumed import ASSUMPTION, listed

        text = f"{ASSUMPTION}: {listed(self._assuming.assumed_constants)}"
        if self.checked > 1 and self._assuming.path:
            text += f" in {self._assuming.path}"
        if others := self._assuming_count - 1:
            text += f", and others in {others} more (--format json lists all)"
        return text

    def __str__(self) -> str:
        checked = " and ".join(count(number, noun) for noun, number in self._nouns.items())
        text = f"checked {checked or count(0, 'module')}: "
        text += f"{self.checked - self._invalid} valid, {self._invalid} invalid"
        if self._severities:
            each = (count(self._severities[kind], kind) for kind in ("error", "warning"))
            text += f" ({', '.join(each)})"
        if self.unreadable:
            text += f"; could not check {count(self.unreadable, 'path')}"
        return text
