"""The catalogue of rules."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from spvcheck import _native
from spvcheck._base.suggest import unknown

ASSEMBLY_SYNTAX = "input/assembly-syntax"
HEX_SYNTAX = "input/hex-syntax"

#: What each level means to a user.
LEVELS = {
    "guard": "an error that cannot be ignored or lowered, as other checks rely on it",
    "error": "an error",
    "warning": "a warning, and an error with --warnings-as-errors or --strict",
    "pedantic": "an error with --strict, and otherwise not reported",
    "lint": "a warning with --lint, and otherwise not reported",
}


@dataclass(frozen=True)
class Leniency:
    """Why something that a specification forbids is not an error."""

    #: None for every case of the rule.
    cases: str | None
    #: The rule that reports those cases, where that is another.
    reported_as: str | None
    evidence: str
    holds_on_devices: bool

    def __str__(self) -> str:
        name = f", as `{self.reported_as}`" if self.reported_as else ""
        cases = f"{self.cases}{name}. " if self.cases else ""
        exception = "" if self.holds_on_devices else " Against a device it is an error."
        return f"{cases}{self.evidence}{exception}"


@dataclass(frozen=True)
class Rule:
    name: str
    level: str
    #: Where the specifications state it.
    reference: str
    explanation: str
    vuids: tuple[str, ...] = ()
    leniencies: tuple[Leniency, ...] = ()


@cache
def all_rules() -> dict[str, Rule]:
    """Every rule, in order of name."""
    rules = (
        Rule(
            *(row["name"], row["level"], row["reference"], row["explanation"]),
            vuids=tuple(row["vuids"]),
            leniencies=tuple(Leniency(*each) for each in row["leniencies"]),
        )
        for row in _native.rules()
    )
    return {rule.name: rule for rule in rules}


def areas() -> list[str]:
    """What comes before the slash in the names of rules."""
    return list(dict.fromkeys(name.partition("/")[0] for name in all_rules()))


def rule(name: str) -> Rule:
    if not isinstance(name, str):
        raise TypeError(f"a rule's name is a str, not {type(name).__name__}")
    if name in all_rules():
        return all_rules()[name]
    if name.upper().startswith("VUID-") or name.isdecimal():
        raise ValueError(f"unknown rule {name!r}; `spvcheck explain` names the rules of a VUID")
    raise ValueError(unknown("rule", name, all_rules()))
