"""Assertions about modules, for any test framework."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._diagnostics.report import Report
from spvcheck._settings import rules as _rules

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._pipeline.stage import Stage
    from spvcheck._settings.keywords import Settings
    from spvcheck.environments import Environment

__all__ = ["assert_invalid", "assert_invalid_pipeline", "assert_valid", "assert_valid_pipeline"]


def assert_valid(
    module: Buffer | StrPath, env: str | Environment = DEFAULT_ENV, **settings: Unpack[Settings]
) -> Report:
    """Fail, showing the errors, unless the module is valid. Returns the report.

    `module` is a buffer, a path, or assembly: a `str` of more than one line. The other arguments
    are those of `spvcheck.validate`.
    """
    __tracebackhide__ = True
    report = _validate(module, cached_validator(env, dict(settings)))
    _expect_valid(report)
    return report


def assert_invalid(
    module: Buffer | StrPath,
    env: str | Environment = DEFAULT_ENV,
    *,
    rule: str | None = None,
    **settings: Unpack[Settings],
) -> Report:
    """Fail unless the module has an error, of that `rule` if one is named. Returns the report.

    Assembly that does not assemble fails too, unless `rule` is "input/assembly-syntax": a typing
    mistake must not pass for the error under test. The other arguments are as for `assert_valid`.
    """
    __tracebackhide__ = True
    name = rule and _rules.rule(rule).name
    report = _validate(module, cached_validator(env, dict(settings)))
    _expect_invalid(report, name, "module")
    return report


def assert_valid_pipeline(
    stages: Iterable[Stage | Buffer | StrPath], env: str | Environment, **keywords: Any
) -> Report:
    """Fail, showing the errors, unless the stages form a valid pipeline. Returns the report.

    The arguments are those of `spvcheck.validate_pipeline`, and a module can be assembly too.
    """
    __tracebackhide__ = True
    report = _validate_pipeline(stages, env, keywords)
    if not report.valid:
        raise _failure("a valid pipeline", report)
    return report


def assert_invalid_pipeline(
    stages: Iterable[Stage | Buffer | StrPath],
    env: str | Environment,
    *,
    rule: str | None = None,
    **keywords: Any,
) -> Report:
    """Like `assert_invalid`, for the arguments of `assert_valid_pipeline`."""
    __tracebackhide__ = True
    name = rule and _rules.rule(rule).name
    report = _validate_pipeline(stages, env, keywords)
    _expect_invalid(report, name, "pipeline")
    return report


def _validate_pipeline(
    stages: Iterable[Stage | Buffer | StrPath], env: str | Environment, keywords: dict[str, Any]
) -> Report:
    from spvcheck._inputs.loading import Loaded, Malformed, load_assembly
    from spvcheck._pipeline.checking import check_pipeline
    from spvcheck._pipeline.members import read_module
    from spvcheck._pipeline.state import KEYWORDS, native_state
    from spvcheck._pipeline.target import pipeline_validator

    def read(text: str, env: Environment) -> tuple[str, Loaded | Malformed]:
        return ("<assembly>", load_assembly(text, env)) if "\n" in text else read_module(text, env)

    state = native_state(**{key: keywords[key] for key in keywords if key in KEYWORDS})
    settings = {key: keywords[key] for key in keywords if key not in KEYWORDS}
    return check_pipeline(stages, pipeline_validator(cached_validator(env, settings)), state, read)


def _expect_invalid(report: Report, rule: str | None, noun: str) -> None:
    __tracebackhide__ = True
    broken = {found.rule for found in report.errors}
    if not (rule in broken if rule else broken - {_rules.ASSEMBLY_SYNTAX}):
        raise _failure(f"an error of {rule}" if rule else f"an invalid {noun}", report)


def _validate(module: Buffer | StrPath, validator: Validator) -> Report:
    if isinstance(module, str) and "\n" in module:
        return validator._check_names(validator._validate_assembly(module, "<assembly>"))
    return validator._check_names(validator._validate_any(module))


def _failure(expected: str, report: Report) -> AssertionError:
    found = f":\n\n{report}" if report.diagnostics else " nothing wrong"
    return AssertionError(f"expected {expected}, but found{found}")


def _expect_valid(report: Report) -> None:
    __tracebackhide__ = True
    if not report.valid:
        raise _failure("a valid module", report)


def _expect_clean(report: Report) -> None:
    if report.diagnostics:
        raise _failure("no diagnostic", report)


def _expect_rule(report: Report, rule: str) -> None:
    """As an error or as a warning."""
    name = _rules.rule(rule).name
    if all(found.rule != name for found in report.diagnostics):
        raise _failure(name, report)
