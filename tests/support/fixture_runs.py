"""Validates the failing cases of the fixtures in tests/rules, for their snapshots."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import spvcheck
from spvcheck._fixtures import Case, parse_fixture, validator_for
from support.paths import TESTS

RULES = TESTS / "rules"
FIXTURES = sorted(RULES.rglob("*.spvasm"))


class Run(NamedTuple):
    case: Case
    #: The assembly that was validated, which the diagnostics point into.
    lines: list[str]
    diagnostics: tuple[spvcheck.Diagnostic, ...]


def runs(path):
    fixture = parse_fixture(path.read_text("utf-8"))
    failing = [case for case in fixture.cases if case.rule != "valid"]
    with tempfile.TemporaryDirectory() as folder:
        return [_run(fixture, case, Path(folder, f"{case.line}.spvasm")) for case in failing]


def _run(fixture, case, file):
    settings = fixture.settings | case.settings
    text = fixture.text(case)
    if "version" in settings:
        text = f"; SPIR-V\n; Version: {settings['version']}\n{text}"
    file.write_text(text, "utf-8")
    return Run(case, text.split("\n"), validator_for(settings).validate_file(file).diagnostics)
