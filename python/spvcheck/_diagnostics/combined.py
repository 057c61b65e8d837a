"""The result of validating a file that holds several modules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from spvcheck._diagnostics.report import Report

if TYPE_CHECKING:
    from spvcheck._diagnostics.assumed import AssumedConstant
    from spvcheck._diagnostics.finding import Finding
    from spvcheck._settings.constant_names import NameSearch


class CombinedReport(Report):
    """Its target is that of the first module with a finding, as "auto" can choose several."""

    _parts: Sequence[Report]

    def __init__(self, parts: Sequence[Report]) -> None:
        telling = next((part for part in parts if part._found and part._findings), parts[0])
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

    @property
    def assumed_constants(self) -> tuple[AssumedConstant, ...]:
        """Those of every module."""
        return (*dict.fromkeys(each for part in self._parts for each in part.assumed_constants),)

    def _tell(self, search: NameSearch) -> None:
        for part in self._parts:
            part._tell(search)

    def __reduce__(self) -> tuple[object, ...]:
        return CombinedReport, (self._parts,)
