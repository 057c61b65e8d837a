"""The result of validating one module."""

from __future__ import annotations

from spvcheck._base.cached import cached_property
from spvcheck._base.errors import Error
from spvcheck._base.frozen import Frozen
from spvcheck._diagnostics.finding import Finding, Incomplete
from spvcheck._diagnostics.subject import Subject
from spvcheck._diagnostics.text import render_finding, render_note, render_truncation, unstyled
from spvcheck._inputs.origin import embedding_field, module_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from spvcheck import _native
    from spvcheck._diagnostics.assumed import AssumedConstant
    from spvcheck._diagnostics.diagnostic import Diagnostic
    from spvcheck._diagnostics.text import Paint
    from spvcheck._inputs.origin import Origin
    from spvcheck._settings.baseline import Matched
    from spvcheck._settings.compiled import CompiledSettings
    from spvcheck._settings.names import NameSearch
    from spvcheck.environments import Environment


class StoredFindings:
    """`_native.Findings` in Python, for pickles, faults in text and files of several modules.

    They are final: what comments and a baseline accept has been left out.
    """

    def __init__(
        self,
        module: bytes,
        truncated: bool,
        raw: list[_native._Diagnostic],
        assumed: Sequence[_native._Assumed] = (),
        incomplete: Sequence[_native._Incomplete] = (),
    ) -> None:
        self.module = module
        self.valid = all(found["severity"] != "error" for found in raw)
        self.truncated = truncated
        self._raw = raw
        self._assumed = assumed
        self._incomplete = incomplete

    @classmethod
    def joined(
        cls, module: bytes, parts: Sequence[_native.Findings | StoredFindings]
    ) -> StoredFindings:
        raw = [found for part in parts for found in part.diagnostics()]
        assumed = [constant for part in parts for constant in part.assumed_constants()]
        incomplete = [analysis for part in parts for analysis in part.incomplete()]
        return cls(module, any(part.truncated for part in parts), raw, assumed, incomplete)

    @classmethod
    def part_of(
        cls, found: _native.Findings, raw: list[_native._Diagnostic], truncated: bool
    ) -> StoredFindings:
        return cls(found.module, truncated, raw, found.assumed_constants(), found.incomplete())

    def assumed_constants(self) -> Sequence[_native._Assumed]:
        return self._assumed

    def incomplete(self) -> Sequence[_native._Incomplete]:
        return self._incomplete

    def diagnostics(self) -> list[_native._Diagnostic]:
        return self._raw


def bare_error(rule: str, message: str, advice: str | None = None) -> _native._Diagnostic:
    """An error that Python found, which is at no instruction and names no id."""
    return {
        "rule": rule,
        "severity": "error",
        "can_be_ignored": False,
        "is_lint": False,
        "is_blocking": True,
        "message": [message],
        "vuid": None,
        "origin": None,
        "location": None,
        "related": [],
        "help": [advice] if advice else None,
        "table": [],
    }


class Report(Frozen):
    """The verdict on one module, and what was found in it. It is true if the module is valid.

    `str(report)` renders it as a compiler would.
    """

    __slots__ = ("__dict__", "__weakref__", "valid")  # a slot is the fastest attribute to read
    _whole = "the module"
    #: Where the names of the rules start that this kind of report never has.
    _areas_not_checked = ("pipeline/", "link/")
    #: Whether it is on several modules, so that a sentence has to say which it is about.
    _has_parts = False

    #: Whether there is no error. A valid module may have warnings.
    valid: bool
    #: The file that was validated, or None for a buffer.
    path: str | None
    _found: _native.Findings | StoredFindings | None
    _validator: CompiledSettings | None
    _origin: Origin | None

    def __init__(
        self,
        _found: _native.Findings | StoredFindings | None = None,
        _validator: CompiledSettings | None = None,
        _path: str | None = None,
        _origin: Origin | None = None,
        _matched: Matched | None = None,
    ) -> None:
        object.__setattr__(self, "valid", _found is None or _found.valid)
        state = self.__dict__
        state["path"] = _path
        state["_found"] = _found
        state["_validator"] = _validator
        state["_origin"] = _origin
        if _found is None:
            # A cached property costs more than validating a small file.
            state["_findings"] = state["_incomplete"] = []
        elif _validator and _validator._filters_at_once:
            state["_matched"] = {} if _matched is None else _matched
            self._filter_now()

    def _filter_now(self) -> None:
        object.__setattr__(self, "valid", self._reported is None or self._reported.valid)

    @cached_property
    def _matched(self) -> Matched:
        return {}

    @cached_property
    def _reported(self) -> _native.Findings | StoredFindings | None:
        """What was found, without what comments and the baseline accept."""
        found, settings = self._found, self._validator
        if found is None or settings is None or isinstance(found, StoredFindings):
            return found
        if not found.any_can_be_ignored and not settings._baseline:
            return found
        from spvcheck._diagnostics.filtering import Filter

        filter_, pairs = Filter(settings), self._pairs(found)
        kept = filter_.without_ignored(pairs)
        if found.truncated and (settings._baseline or len(kept) < len(pairs)):
            # What is accepted must not use up `max_errors`.
            whole = self._found_without_a_limit(settings)
            if whole is None or whole.truncated:
                return found
            found, kept = whole, filter_.without_ignored(self._pairs(whole))
        kept = filter_.without_listed(kept, self._matched, self._inputs()[0][0])
        shown = filter_.within_max_errors(kept)
        return StoredFindings.part_of(found, shown, found.truncated or len(shown) < len(kept))

    def _pairs(self, found: _native.Findings) -> list[tuple[_native._Diagnostic, Finding]]:
        raw = found.diagnostics()
        return [*zip(raw, self._findings_in(raw), strict=True)]

    def _found_without_a_limit(self, settings: CompiledSettings) -> _native.Findings | None:
        return settings._without_a_limit()._checker.check(self._subject.module)

    def _inputs(self) -> list[tuple[str | None, CompiledSettings]]:
        """The files that it is about, each with its settings."""
        return [(self.path, self._validator)] if self._validator else []

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Errors and warnings, in module order."""
        if not self._findings:
            return ()
        from spvcheck._diagnostics.diagnostic import Diagnostic

        return tuple(map(Diagnostic, self._findings))

    @cached_property
    def _findings(self) -> list[Finding]:
        if self._reported is None or self._validator is None:
            return []
        return self._findings_in(self._reported.diagnostics())

    def _findings_in(self, raw: list[_native._Diagnostic]) -> list[Finding]:
        return [Finding(each, self._subject) for each in raw]

    @cached_property
    def _subject(self) -> Subject:
        assert self._found and self._validator
        return Subject(self._found.module, self._validator, self.path, self._origin)

    def _subject_at(self, place: _native._Origin | None) -> Subject:
        """`place` tells apart the modules of a pipeline or a link."""
        return self._subject

    @property
    def incomplete(self) -> tuple[str, ...]:
        """A sentence for each analysis that stopped early, so that lints can be missing."""
        return tuple(str(it) if self._has_parts else it.message for it in self._incomplete)

    @cached_property
    def _incomplete(self) -> list[Incomplete]:
        if not (raw := self._reported and self._reported.incomplete()):
            return []
        return [Incomplete(self._subject_at(place), message) for place, message in raw]

    @property
    def env(self) -> Environment | None:
        """The target that the module was checked for, which is how "auto" tells its choice."""
        return self._validator.env if self._validator else None

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        """The diagnostics that make the module invalid."""
        return tuple(found for found in self.diagnostics if found.severity == "error")

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """The diagnostics that leave the module valid."""
        return tuple(found for found in self.diagnostics if found.severity == "warning")

    @property
    def truncated(self) -> bool:
        """Whether there was more to report than `max_errors` allowed."""
        return self._reported is not None and self._reported.truncated

    @property
    def assumed_constants(self) -> tuple[AssumedConstant, ...]:
        """The specialization constants at whose defaults a device's limits were checked."""
        if not (raw := self._found and self._found.assumed_constants()):
            return ()
        from spvcheck._diagnostics.assumed import assumed_from

        return (*dict.fromkeys(assumed_from(raw)),)

    def _modules(self) -> list[bytes]:
        """A clean report has none, and is never given where settings name something."""
        return [self._found.module] if self._found else []

    def _add_names(self, search: NameSearch) -> None:
        """Adds the names that settings give, and those that the modules have."""
        if self._validator and self._validator._given_names and (modules := self._modules()):
            search.add(self._validator._given_names, modules)

    def raise_if_invalid(self) -> None:
        """Raise `InvalidModuleError` if there is an error."""
        if not self.valid:
            raise InvalidModuleError(self)

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON-ready data: one entry of `files` in `--format json`."""
        return {
            "path": self.path,
            **embedding_field(self._origin),
            "env": self.env.name if self.env else None,
            "valid": self.valid,
            "truncated": self.truncated,
            "assumed_constants": [constant.to_dict() for constant in self.assumed_constants],
            "incomplete": list(self.incomplete),
            "diagnostics": [found.to_dict() for found in self.diagnostics],
        }

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self._render(unstyled)

    def _repr_html_(self) -> str:
        from spvcheck._diagnostics import html

        return html.preformatted(self._render(html.paint))

    def _render(self, paint: Paint) -> str:
        blocks = [*self._blocks(paint)]
        if not self._findings:
            name = module_name(self.path, self._origin)
            blocks.insert(0, paint("", f"{name}: valid" if name else "valid"))
        if constants := self.assumed_constants:
            from spvcheck._diagnostics.assumed import ASSUMPTION, listed

            blocks.append(render_note(f"{ASSUMPTION}: {listed(constants)}", paint))
        return "\n\n".join(blocks)

    def _blocks(self, paint: Paint) -> Iterator[str]:
        """The text of each diagnostic, and then of the notes on what is missing."""
        for found in self._findings:
            yield render_finding(found, paint)
        if self.truncated:
            yield render_truncation(paint)
        for analysis in self._incomplete:
            yield render_note(str(analysis), paint)

    def __repr__(self) -> str:
        where = "" if self.path is None else f" path={self.path!r}"
        counts = f"errors={len(self.errors)} warnings={len(self.warnings)}"
        return f"<Report{where} valid={self.valid} {counts}>"

    def _identity(self) -> tuple[object, ...]:
        return self.path, self.truncated, self.diagnostics, self.assumed_constants, self.incomplete

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return Report, (self._stored(), self._validator, self.path, self._origin)

    def _stored(self) -> StoredFindings | None:
        return self._reported and StoredFindings.joined(self._reported.module, [self._reported])


class InvalidModuleError(Error):
    """A module is invalid.

    Attributes:
        report: What was found.
    """

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        return f"{self.report._whole} is invalid\n\n{self.report}"
