"""Shrinks a module around a fault, or around what a function of the caller's looks for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spvcheck import _native
from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._base.errors import Error
from spvcheck._base.reading import bytes_of, not_a_buffer
from spvcheck._settings import rules
from spvcheck._settings.names import NameSearch

if TYPE_CHECKING:
    from collections.abc import Callable

    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._diagnostics.diagnostic import Diagnostic
    from spvcheck._diagnostics.report import Report
    from spvcheck._settings.keywords import Settings
    from spvcheck._settings.names import Name
    from spvcheck.environments import Environment

_MOST_LISTED = 5


class ReductionError(Error, ValueError):
    """The input is no module, or does not have what the reduction was to keep."""


def reduce(
    data: Buffer,
    env: str | Environment = DEFAULT_ENV,
    *,
    rule: str | None = None,
    keep: Callable[[bytes], object] | None = None,
    **settings: Unpack[Settings],
) -> bytes:
    """A small module that still has a fault of `data`, and breaks no rule that `data` does not.

    Args:
        data: Any buffer that holds the module.
        env: The target, as for `validate`.
        rule: Keep the first finding of this rule, which is turned on if it is off. Without it and
            without `keep`, that is the first error, or else the first warning.
        keep: A function that has to stay true of the module. It gets no candidate twice, and only
            valid ones if `data` is valid. What it raises ends the reduction.
        settings: As for `validate`.

    Raises:
        ReductionError: If `data` is no module or lacks the fault, or `keep` is false of it.
    """
    if keep is not None and not callable(keep):
        raise TypeError(f"keep must be a function of bytes, not {type(keep).__name__}")
    validator = cached_validator(env, dict(settings))
    try:
        module = bytes_of(data)
    except TypeError:
        raise not_a_buffer(data) from None
    _search(validator, module).raise_if_missing()
    return Reduction(module, validator, rule, keep).run()


class Reduction:
    """`best` is the smallest module so far, which is of use if `run` is interrupted."""

    def __init__(
        self,
        module: bytes,
        validator: Validator,
        rule: str | None,
        keep: Callable[[bytes], object] | None,
        path: str | None = None,
    ) -> None:
        validator = validator._for([module])
        if rule is not None:
            validator = validator._turning_on([rules.rule(rule).name])
        report = validator._report(validator._checker.check(module), path)
        if not _native.is_reducible(module):
            raise ReductionError(f"cannot reduce what is no module: {report.errors[0].message}")
        if rule and report.truncated:
            whole = validator._without_a_limit()
            report = whole._report(whole._checker.check(module), path)
        #: With the target that "auto" stands for, and with `rule` on.
        self.validator = validator
        self.fault = _fault(report, rule) if rule or keep is None else None
        if keep is not None and not keep(module):
            raise ReductionError("`keep` is false of the input, so there is nothing to keep")
        self.best = module
        self._keep = keep
        #: Those that a project's settings give for its other modules.
        self.absent_names = self._names_absent_from(module)

    def run(self, watch: Callable[[], None] = lambda: None) -> bytes:
        """`watch` is called after each candidate that the validator accepts."""

        def accepts(candidate: bytes) -> bool:
            is_accepted = self._names_absent_from(candidate) <= self.absent_names and (
                self._keep is None or bool(self._keep(candidate))
            )
            if is_accepted:
                self.best = candidate
            watch()
            return is_accepted

        # What a pedantic rule finds is forbidden too, and one lint must not turn into another.
        is_lint = self.fault and rules.rule(self.fault.rule).level == "lint"
        levels = ("pedantic", "lint") if is_lint else ("pedantic",)
        watched = [it.name for it in rules.all_rules().values() if it.level in levels]
        checker = self.validator._turning_on(watched)._without_a_limit()._checker
        fault = (self.fault.rule, self.fault.instruction) if self.fault else None
        _native.reduce(checker, self.best, fault, accepts)
        return self.best

    def _names_absent_from(self, module: bytes) -> set[Name]:
        """What `specialize` and `assume` name has to stay, or they could not be given again."""
        return set(_search(self.validator, module).missing())


def _search(validator: Validator, module: bytes) -> NameSearch:
    search = NameSearch()
    search.add(validator._given_names, [module])
    return search


def _fault(report: Report, rule: str | None) -> Diagnostic:
    for found in (*report.errors, *report.warnings):
        if rule in (None, found.rule):
            return found
    target = report.env and report.env.name
    if rule is None:
        raise ReductionError(
            f"the module has no error or warning for {target}; give the target that it fails on,"
            " a rule that is off by default, or a test of what to keep"
        )
    others = [*dict.fromkeys(found.rule for found in report.diagnostics)][:_MOST_LISTED]
    instead = f"; it breaks {', '.join(others)}" if others else ""
    raise ReductionError(f"the module does not break {rule} for {target}{instead}")
