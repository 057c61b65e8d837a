"""Test cases written as comments in an assembly file. docs/testing.md describes the format."""

from __future__ import annotations

import re
from ast import literal_eval
from dataclasses import dataclass, field
from typing import Any

from spvcheck._api.validator import Validator
from spvcheck._base.errors import Error
from spvcheck._project.layers import validator_of

#: What a case names in place of a rule to expect no diagnostic.
VALID = "valid"

_HEADER = re.compile(r";\s*spvcheck:(.*)")
_DIRECTIVE = re.compile(
    r";(?P<action>[!+])\s*(?P<name>[^\s:\[]+)\s*(?:\[(?P<settings>[^\]]*)\]\s*)?:(?P<text>.*)"
)
_SHAPING = ("extensions", "capabilities", "features", "limits")
_BOOLEANS = {"true": True, "false": False}


class FixtureError(Error):
    """A comment that is meant for the test runner, and that it cannot read."""


@dataclass
class Case:
    """One variation on a fixture's module."""

    name: str
    #: The rule that it expects, or `VALID`.
    rule: str
    #: Where its first directive is, from 1.
    line: int
    settings: dict[str, Any]
    #: New text by line index. No line moves, so diagnostics point into the file as it is.
    edits: dict[int, str] = field(default_factory=dict)


@dataclass
class Fixture:
    """A valid module, its settings, and the cases that vary it."""

    lines: list[str]
    settings: dict[str, Any]
    cases: list[Case]

    def text(self, case: Case | None = None) -> str:
        edits = case.edits if case else {}
        return "\n".join(edits.get(index, line) for index, line in enumerate(self.lines))


def parse_settings(text: str) -> dict[str, Any]:
    """Reads words such as `env=vulkan1.3 strict max_struct_depth=2 ignore=a/b,c/d`."""
    settings: dict[str, Any] = {}
    for word in text.split():
        name, has_value, value = word.partition("=")
        name = name.lstrip("-").replace("-", "_")
        if name in ("ignore", "extensions", "capabilities", "features"):
            settings[name] = tuple(filter(None, value.split(",")))
        elif name == "specialize":
            pairs = (pair.partition("=") for pair in value.split(",") if pair)
            settings[name] = {int(spec_id): literal_eval(number) for spec_id, _, number in pairs}
        elif name == "limits":
            pairs = (pair.partition("=") for pair in value.split(",") if pair)
            settings[name] = {limit: int(number) for limit, _, number in pairs}
        elif value.isdecimal():
            settings[name] = int(value)
        else:
            settings[name] = _BOOLEANS.get(value.lower(), value) if has_value else True
    return settings


def validator_for(settings: dict[str, Any]) -> Validator:
    """The validator that a fixture's settings describe. `version` is for the assembler."""
    options = {name: value for name, value in settings.items() if name != "version"}
    shape = {name: options.pop(name) for name in _SHAPING if name in options}
    validator = validator_of(options)
    if shape and validator._is_auto:
        raise ValueError(f"{' and '.join(shape)} extend a named target, which auto is not")
    return validator._with(env=validator.env.extend(**shape)) if shape else validator


def parse_fixture(text: str) -> Fixture:
    fixture = Fixture(re.split(r"\r\n?|\n", text), {}, [])
    tagged: dict[str, Case] = {}
    instruction = None
    for index, line in enumerate(map(str.strip, fixture.lines)):
        if header := _HEADER.match(line):
            fixture.settings.update(parse_settings(header[1]))
        elif line.startswith((";!", ";+")):
            directive = _DIRECTIVE.match(line)
            if directive is None:
                raise FixtureError(f"line {index + 1}: expected `{line[:2]} RULE [SETTINGS]: TEXT`")
            name = directive["name"]
            case = tagged.get(name)
            if case is None:
                rule, has_tag, _ = name.partition("#")
                case = Case(name if has_tag else f"{name}@{index + 1}", rule, index + 1, {})
                fixture.cases.append(case)
                if has_tag:
                    tagged[name] = case
            case.settings.update(parse_settings(directive["settings"] or ""))
            edited = instruction if directive["action"] == "!" else index
            if edited is None:
                raise FixtureError(f"line {index + 1}: there is no instruction above to replace")
            if edited in case.edits:
                raise FixtureError(f"line {index + 1}: {name} has replaced that line already")
            case.edits[edited] = directive["text"].replace(" ;; ", " ")
        elif line and not line.startswith(";"):
            instruction = index
    return fixture
