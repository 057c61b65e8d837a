"""Assertions about modules, for any test framework."""

from __future__ import annotations

from typing import Any

from spvcheck._api import Report, validate
from spvcheck._assembly import assemble


def _validate_assembly(
    text: str, path: str, env: str = "spv1.6", version: str | None = None, **settings: Any
) -> Report:
    return validate(assemble(text, f"spv{version}" if version else env), env, **settings)


def _found(report: Report) -> str:
    return "\n".join(map(str, report.diagnostics)) or "nothing"


def _expect_valid(report: Report) -> None:
    if not report.valid:
        raise AssertionError(f"expected a valid module, but found:\n{_found(report)}")


def _expect_clean(report: Report) -> None:
    if report.diagnostics:
        raise AssertionError(f"expected no diagnostic, but found:\n{_found(report)}")


def _expect_rule(report: Report, rule: str) -> None:
    if all(found.rule != rule for found in report.diagnostics):
        raise AssertionError(f"expected {rule}, but found:\n{_found(report)}")
