"""Every diagnostic of every case is as recorded. To record: pytest tests/rules --snapshot-update"""

import difflib
import re

import pytest
from device_cases import CASES
from fixture_runs import FIXTURES, RULES, runs
from samples import TESTS
from test_device_rules import falls_short

import spvcheck

DEVICE_SNAPSHOTS = TESTS / "device_cases" / "snapshots"
DEVICE_RULES = {DEVICE_SNAPSHOTS / f"{case.rule.split('/')[1]}.snap": case.rule for case in CASES}
INSTRUCTION = re.compile(r'(%\S+ = )?\S+( +("(\\.|[^"])*"|(?!Op[A-Z]|%\S+ =|;)\S+))*')


@pytest.fixture
def blessing(request):
    return request.config.getoption("--snapshot-update")


def compare(path, entries, blessing):
    found = "\n".join(entries)
    recorded = path.read_text("utf-8") if path.exists() else ""
    if found == recorded:
        return
    if blessing:
        path.write_text(found, "utf-8", newline="\n")
        return
    changes = difflib.unified_diff(
        recorded.splitlines(), found.splitlines(), "recorded", "found", lineterm=""
    )
    advice = "If that is intended, run: pytest tests/rules --snapshot-update"
    pytest.fail("\n".join([f"{path} differs.", *changes, advice]), pytrace=False)


def entry(title, diagnostics, instruction_of):
    """Places are instructions and not numbers, so that a new case leaves the others as they are."""
    lines = [title]
    for found in diagnostics:
        if found.instruction is not None:
            place = instruction_of(found)
        else:
            place = "the module" if found.word_offset is None else f"word {found.word_offset}"
        vuid = f" {found.vuid}" if found.vuid else ""
        lines += [f"  {found.severity}[{found.rule}]{vuid} at {place}", f"    {found.message}"]
    return "\n".join(lines) + "\n"


def fixture_entry(run):
    def instruction_of(found):
        return INSTRUCTION.match(run.lines[found.source.line - 1], found.source.column - 1)[0]

    return entry(run.case.name.partition("@")[0], run.diagnostics, instruction_of)


def device_entry(case):
    module, report = falls_short(case)

    def instruction_of(found):
        lines = [line.strip() for line in spvcheck.disassemble(module).splitlines()]
        return [line for line in lines if line and line[0] != ";"][found.instruction]

    cause = case.lacks or (case.limit and case.limit[0]) or "any device"
    return entry(f"{case.module['stage']}, {cause}", report.diagnostics, instruction_of)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.relative_to(RULES).as_posix())
def test_a_fixture_gives_its_snapshot(path, blessing):
    entries = [fixture_entry(run) for run in runs(path) if run.diagnostics]
    compare(path.with_suffix(".snap"), entries, blessing)


@pytest.mark.parametrize("path", DEVICE_RULES, ids=lambda path: path.stem)
def test_a_device_rule_gives_its_snapshot(path, blessing):
    entries = [device_entry(case) for case in CASES if case.rule == DEVICE_RULES[path]]
    compare(path, entries, blessing)


def test_no_snapshot_outlives_its_cases(blessing):
    stale = {*RULES.rglob("*.snap"), *DEVICE_SNAPSHOTS.glob("*.snap")}
    stale -= {*DEVICE_RULES, *(path.with_suffix(".snap") for path in FIXTURES)}
    while blessing and stale:
        stale.pop().unlink()
    assert not stale
