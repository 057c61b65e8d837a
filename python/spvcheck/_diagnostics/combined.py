"""The result of validating a file that holds several modules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from spvcheck._diagnostics.report import Report

if TYPE_CHECKING:
    from spvcheck._diagnostics.finding import Finding


class CombinedReport(Report):
    """Its target is that of the first module with a finding, as "auto" can choose several."""

    _parts: Sequence[Report]

    def __init__(self, parts: Sequence[Report]) -> None:
        telling = next((part for part in parts if part._found is not None), parts[0])
        super().__init__(None, telling._validator, telling.path)
        object.__setattr__(self, "valid", all(parts))
        vars(self).update(_parts=parts)

    @cached_property
    def _findings(self) -> list[Finding]:
        return [found for part in self._parts for found in part._findings]

    @property
    def truncated(self) -> bool:
        """Whether a module had more to report than `max_errors` allowed."""
        return any(part.truncated for part in self._parts)

    def __reduce__(self) -> tuple[object, ...]:
        return CombinedReport, (self._parts,)
