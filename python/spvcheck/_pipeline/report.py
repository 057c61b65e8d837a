"""The result of validating several modules together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from spvcheck import _native
from spvcheck._base.printable import printable
from spvcheck._diagnostics.finding import Finding
from spvcheck._diagnostics.report import Report, StoredFindings, bare_error
from spvcheck._diagnostics.subject import Subject
from spvcheck._inputs.loading import Malformed
from spvcheck._pipeline.members import Member
from spvcheck._settings.compiled import CompiledSettings

if TYPE_CHECKING:
    from spvcheck._pipeline.plan import Plan

    Check = Callable[[_native.Checker, Sequence[Member]], _native.Findings | None]


class ModuleSetReport(Report):
    """`plan` is given where the command found the pipeline, and says where.

    Reports on the same files can share `subjects`, so that each file's names are looked up once.
    `check` is what gave `found`, for a second run without `max_errors`.
    """

    _whole = "the set of modules"
    _has_parts = True

    _members: Sequence[Member]
    _plan: Plan | None
    _subjects: dict[object, Subject]
    _check: Check | None
    _validator: CompiledSettings

    def __init__(
        self,
        found: _native.Findings | StoredFindings | None,
        validator: CompiledSettings,
        members: Sequence[Member],
        plan: Plan | None = None,
        subjects: dict[object, Subject] | None = None,
        check: Check | None = None,
    ) -> None:
        vars(self).update(_members=members, _plan=plan, _check=check)
        vars(self)["_subjects"] = {} if subjects is None else subjects
        vars(self)["_areas_not_checked"] = (
            "pipeline/" if check is _native.check_link else "link/",
        )
        super().__init__(found, validator, plan.path if plan else None)
        # A member's own settings can have raised a warning.
        if not self.valid:
            self._filter_now()

    def _found_without_a_limit(self, settings: CompiledSettings) -> _native.Findings | None:
        members = [replace(it, validator=it.validator._without_a_limit()) for it in self._members]
        return self._check(settings._without_a_limit()._checker, members) if self._check else None

    def _inputs(self) -> list[tuple[str | None, CompiledSettings]]:
        members = sorted(self._members, key=lambda member: member.path or "")
        own = [(self.path, self._validator)] if self.path else []
        return [*own, *((member.path, member.validator) for member in members)]

    def _findings_in(self, raw: list[_native._Diagnostic]) -> list[Finding]:
        """Those of each module, then those between them."""
        subject = cache(self._subject_at)
        return [
            Finding(one, subject(one["origin"]), [subject(it["origin"]) for it in one["related"]])
            for one in map(self._completed, raw)
        ]

    def _subject_at(self, place: _native._Origin | None) -> Subject:
        if place is None:
            return Subject(b"", self._validator, self.path, None)
        index, stage = place
        member = self._members[index]
        new = Subject(member.module, member.validator, member.path, member.origin, stage, index)
        return self._subjects.setdefault((member.path, place), new)

    def _completed(self, raw: _native._Diagnostic) -> _native._Diagnostic:
        """With what only Python knows: why a text is no module, and where a pipeline is from."""
        raw, plan = raw.copy(), self._plan
        loaded = self._members[raw["origin"][0]].loaded if raw["origin"] else None
        if isinstance(loaded, Malformed):
            return {**bare_error(loaded.rule, loaded.message, loaded.help), "origin": raw["origin"]}
        if plan is None or not raw["rule"].startswith("pipeline/"):
            return raw
        if plan.label:
            raw["message"] = [*raw["message"], f" (in {printable(plan.label)})"]
        if plan.guess:
            raw["help"] = [*raw["help"], "; also, ", plan.guess] if raw["help"] else [plan.guess]
        return raw

    def _modules(self) -> list[bytes]:
        return [*{id(member.module): member.module for member in self._members}.values()]

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON-ready data: one entry of `files` in `--format json`."""
        if self._plan is None:
            return super().to_dict()
        stages = [
            {"path": member.path, "entry_point": name, "stage": stage}
            for member in self._members
            for stage, name in member.entry_points
        ]
        about = {"name": self._plan.name, "guessed": bool(self._plan.guess), "stages": stages}
        return super().to_dict() | about

    def __reduce__(self) -> tuple[object, ...]:
        return ModuleSetReport, (self._stored(), self._validator, self._members, self._plan)
