"""Test cases written as comments in an assembly file. docs/testing.md describes the format."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spvcheck import _native
from spvcheck._api.validator import Validator
from spvcheck._base.errors import Error
from spvcheck._project.config import device_in
from spvcheck._project.validators import validator_of
from spvcheck._settings import rules
from spvcheck._settings.options import SETTINGS, SEVERITIES, overlaid, spec_pair

#: What a case names in place of a rule to expect no diagnostic.
VALID = "valid"
#: The setting by which a file says that it breaks a rule as it stands.
EXPECT = "expect"
#: The settings that extend the target.
SHAPING = ("extensions", "capabilities", "features", "limits")

_LINE_END = re.compile(r"\r\n?|\n")
_EXPECTS = re.compile(rf"[\s:]{EXPECT}=")
_HEADER = re.compile(r";\s*spvcheck:(.*)")
_WORD = re.compile(r'([\w-]+=)"([^"]*)"(?!\S)|\S+')
_DIRECTIVE = re.compile(
    r";(?P<action>[!+])\s*(?P<name>[^\s:\[]+)\s*(?:\[(?P<settings>[^\]]*)\]\s*)?:(?P<text>.*)"
)
_KEYWORDS = {row["key"].replace("-", "_"): name for name, row in SETTINGS.items()}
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
    """A module, its settings, and the cases that vary it."""

    lines: list[str]
    settings: dict[str, Any]
    cases: list[Case]

    @property
    def rule(self) -> str:
        """The rule that it expects as it stands, or `VALID`."""
        return str(self.settings.get(EXPECT, VALID))

    def text(self, case: Case | None = None) -> str:
        edits = case.edits if case else {}
        return "\n".join(edits.get(index, line) for index, line in enumerate(self.lines))


def parse_settings(text: str) -> dict[str, Any]:
    """Reads words such as `env=vulkan1.3 strict max_struct_depth=2 ignore=a/b,c/d`."""
    settings: dict[str, Any] = {}
    for found in _WORD.finditer(text):
        word = found[1] + found[2] if found[1] else found[0]
        name, has_value, value = word.partition("=")
        name = name.lstrip("-").replace("-", "_")
        name = _KEYWORDS.get(name, name)
        try:
            settings[name] = _value(name, value, bool(has_value))
        except ValueError:
            raise FixtureError(f"expected pairs of NAME=NUMBER in `{word}`") from None
    return settings


def _value(name: str, text: str, is_given: bool) -> object:
    items = [item for item in text.split(",") if item]
    pairs = (item.split("=") for item in items)
    if name in (*SEVERITIES, "extensions", "capabilities", "features"):
        return tuple(items)
    if name in ("extension", "feature", "source_root"):
        return items
    if name == "specialize":
        return overlaid(map(spec_pair, items))
    if name == "assume":
        # A comma is also between the values of one name.
        return tuple(re.split(r",(?=[^,]*=)", text))
    if name == "limits":
        return {limit: int(number) for limit, number in pairs}
    if text.isdecimal():
        return int(text)
    return _BOOLEANS.get(text.lower(), text) if is_given else True


def words_for(settings: dict[str, Any]) -> str:
    """What `parse_settings` reads as these settings."""
    return " ".join(_word(name, value) for name, value in settings.items())


def _word(name: str, value: object) -> str:
    if value is True:
        return name
    if isinstance(value, dict):
        value = [f"{key}={number}" for key, number in value.items()]
    if isinstance(value, list | tuple):
        separator = ":" if name in SETTINGS and SETTINGS[name]["kind"] == "layout" else ","
        value = separator.join(map(str, value))
    return f'{name}="{value}"' if re.search(r"\s", str(value)) else f"{name}={value}"


def header_for(settings: dict[str, Any]) -> str:
    return f"; spvcheck: {words_for(settings)}"


def laid_over(
    below: Iterable[dict[str, Any]], settings: dict[str, Any], *above: dict[str, Any]
) -> dict[str, Any]:
    """A fixture's settings, as one layer among those of a project."""
    own = {key: value for key, value in settings.items() if key not in SETTINGS}
    shared = {key: value for key, value in settings.items() if key in SETTINGS}
    return _native.merged(*below, shared, *above) | own


def validator_for(settings: dict[str, Any]) -> Validator:
    """The validator that a fixture's settings describe. `version` is for the assembler."""
    options = {name: value for name, value in settings.items() if name not in ("version", EXPECT)}
    shape = {name: options.pop(name) for name in SHAPING if name in options}
    validator = validator_of(options)
    if EXPECT in settings:
        validator = validator._turning_on([rules.rule(settings[EXPECT]).name])
    if shape and validator._is_auto:
        raise ValueError(f"{' and '.join(shape)} extend a named target, which auto is not")
    return validator._with(env=validator.env.extend(**shape)) if shape else validator


def with_paths_from(folder: str, settings: dict[str, Any]) -> dict[str, Any]:
    """With the paths that a file in `folder` gives, as they are from the working directory."""
    paths: dict[str, Any] = {}
    if "device" in settings:
        paths["device"] = device_in(folder, str(settings["device"]))
    if "baseline" in settings:
        paths["baseline"] = str(Path(folder, str(settings["baseline"])))
    if "source_root" in settings:
        paths["source_root"] = [str(Path(folder, root)) for root in settings["source_root"]]
    return settings | paths


def settings_if_expecting(text: str) -> dict[str, Any]:
    """Those of a file that expects a rule. Any other file gives none, whatever its comments say."""
    lines = _LINE_END.split(text)
    headers = [(at, it) for at, it in _numbered(lines) if _HEADER.match(it)]
    if not any(_EXPECTS.search(line) for _, line in headers):
        return {}
    return _read(lines, headers).settings


def parse_fixture(text: str) -> Fixture:
    lines = _LINE_END.split(text)
    return _read(lines, _numbered(lines))


def _numbered(lines: list[str]) -> Iterator[tuple[int, str]]:
    """One that continues a string is a module's text: a quote keeps it from being a comment."""
    inside = set(_native.lines_in_strings("\n".join(lines).encode(errors="replace")))
    return ((at, f'"{line}' if at in inside else line.strip()) for at, line in enumerate(lines))


def _read(lines: list[str], chosen: Iterable[tuple[int, str]]) -> Fixture:
    reader = _Reader(Fixture(lines, {}, []))
    for index, line in chosen:
        try:
            reader.read(index, line)
        except FixtureError as error:
            raise FixtureError(f"line {index + 1}: {error}") from None
    return reader.fixture


class _Reader:
    def __init__(self, fixture: Fixture) -> None:
        self.fixture = fixture
        self._tagged: dict[str, Case] = {}
        self._last_instruction: int | None = None

    def read(self, index: int, line: str) -> None:
        if header := _HEADER.match(line):
            self.fixture.settings.update(parse_settings(header[1]))
            if "/" not in str(self.fixture.settings.get(EXPECT, "/")):
                raise FixtureError(f"expected `{EXPECT}=RULE`, with a name from `spvcheck rules`")
        elif line.startswith((";!", ";+")):
            self._read_directive(index, line)
        elif line and not line.startswith(";"):
            self._last_instruction = index

    def _read_directive(self, index: int, line: str) -> None:
        directive = _DIRECTIVE.match(line)
        if directive is None:
            raise FixtureError(f"expected `{line[:2]} RULE [SETTINGS]: TEXT`")
        case = self._case(directive["name"], index + 1)
        case.settings.update(parse_settings(directive["settings"] or ""))
        if EXPECT in case.settings:
            raise FixtureError(f"`{EXPECT}` is for a whole file; a case names its rule before that")
        edited = self._last_instruction if directive["action"] == "!" else index
        if edited is None:
            raise FixtureError("there is no instruction above to replace")
        if edited in case.edits:
            raise FixtureError(f"{case.name} has replaced that line already")
        case.edits[edited] = directive["text"].replace(" ;; ", " ")

    def _case(self, name: str, line: int) -> Case:
        if name in self._tagged:
            return self._tagged[name]
        rule, has_tag, _ = name.partition("#")
        case = Case(name if has_tag else f"{name}@{line}", rule, line, {})
        self.fixture.cases.append(case)
        if has_tag:
            self._tagged[name] = case
        return case
