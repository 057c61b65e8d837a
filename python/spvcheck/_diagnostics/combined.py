"""The result of validating a file that holds several modules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spvcheck._base.cached import cached_property
from spvcheck._diagnostics.report import Report, StoredFindings

if TYPE_CHECKING:
    from spvcheck._diagnostics.finding import Finding, Incomplete
    from spvcheck._settings.baseline import Matched


class CombinedReport(Report):
    """Its target is that of the first module with a finding, as "auto" can choose several."""

    _has_parts = True

    _parts: Sequence[Report]

    def __init__(self, parts: Sequence[Report], matched: Matched | None = None) -> None:
        first = next((part for part in parts if part._found and part._findings), parts[0])
        found = StoredFindings.joined(b"", [part._reported for part in parts if part._reported])
        super().__init__(found, first._validator, first.path, None, matched)
        vars(self).update(_parts=parts)

    @cached_property
    def _findings(self) -> list[Finding]:
        return [found for part in self._parts for found in part._findings]

    @cached_property
    def _incomplete(self) -> list[Incomplete]:
        return [analysis for part in self._parts for analysis in part._incomplete]

    def _modules(self) -> list[bytes]:
        return [module for part in self._parts for module in part._modules()]

    def __reduce__(self) -> tuple[object, ...]:
        return CombinedReport, (self._parts,)
