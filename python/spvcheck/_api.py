"""Validation."""

from functools import cache
from typing import NamedTuple

from spvcheck import _native
from spvcheck.environments import Environment, environment


class Related(NamedTuple):
    instruction: int | None
    message: str


class Diagnostic(NamedTuple):
    rule: str
    severity: str
    message: str
    vuid: str | None
    instruction: int | None
    related: tuple[Related, ...]


class Report:
    def __init__(self, diagnostics: tuple[Diagnostic, ...]) -> None:
        self.diagnostics = diagnostics
        self.errors = [found for found in diagnostics if found.severity == "error"]
        self.warnings = [found for found in diagnostics if found.severity != "error"]
        self.valid = not self.errors


_CLEAN = Report(())


@cache
def _checker(env: str | Environment, strict: bool, **options: int) -> _native.Checker:
    target = environment(env)
    switches = {name for name, on in options.items() if on and not name.startswith("max_")}
    if "before_hlsl_legalization" in switches:
        switches.add("relax_logical_pointer")
    return _native.Checker(
        {
            **target._describe(),
            "switches": [*switches, *target.switches],
            "limits": [item for item in options.items() if item[0].startswith("max_")],
            "strict": strict,
            "max_errors": 100,
            "ignored": [],
        }
    )


def validate(
    data: bytes, env: str | Environment = "spv1.6", *, strict: bool = False, **options: int
) -> Report:
    found = _checker(env, strict, **options).check(data)
    if found is None:
        return _CLEAN
    return Report(
        tuple(
            Diagnostic(
                *head, at and at[0], tuple(Related(place[0], text) for place, text in others)
            )
            for *head, at, others, _, _ in found[0]
        )
    )
