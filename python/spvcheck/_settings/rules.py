"""The catalogue of rules."""

from __future__ import annotations

from dataclasses import dataclass
from fnmatch import fnmatchcase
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
class Tolerance:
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
    tolerances: tuple[Tolerance, ...] = ()


# Text is read in Python, so the core does not know these.
_INPUT_RULES = (
    Rule(ASSEMBLY_SYNTAX, "guard", "SPIR-V assembly syntax", "An assembly file assembles."),
    Rule(
        HEX_SYNTAX,
        "guard",
        "spvcheck input formats",
        "An array or a hex dump that starts as a module does holds only plain numbers of one size.",
    ),
)


@cache
def all_rules() -> dict[str, Rule]:
    """Every rule, in order of name."""
    native = (
        Rule(
            *(row["name"], row["level"], row["reference"], row["explanation"]),
            vuids=tuple(row["vuids"]),
            tolerances=tuple(Tolerance(*each) for each in row["tolerances"]),
        )
        for row in _native.rules()
    )
    return {rule.name: rule for rule in sorted((*native, *_INPUT_RULES), key=lambda r: r.name)}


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


def adjustable(setting: str, pattern: str) -> list[str]:
    """The rule of that name, or those that a pattern such as `layout/*` matches, without guards."""
    if isinstance(pattern, str) and not {*"*?["}.isdisjoint(pattern):
        matches = [known for name, known in all_rules().items() if fnmatchcase(name, pattern)]
        if not matches:
            raise ValueError(unknown("pattern of rules", pattern, (f"{a}/*" for a in areas())))
    elif pattern in areas():
        raise ValueError(f"unknown rule {pattern!r}; did you mean '{pattern}/*'?")
    else:
        matches = [rule(pattern)]
    names = [known.name for known in matches if known.level != "guard"]
    if names or setting == "deny":
        return names
    change = "ignored" if setting == "ignore" else "made a warning"
    raise ValueError(
        f"the rule {matches[0].name!r} cannot be {change}: other checks rely on it,"
        " so a module that breaks it is not fully checked"
    )
