"""Every diagnostic of every fixture case and device case is as recorded."""

import re

import pytest

from support.device_cases import CASES
from support.devices import falls_short
from support.fixture_runs import FIXTURES, RULES, runs
from support.paths import TESTS
from support.snapshots import binary_entry, compare, entry

DEVICE_SNAPSHOTS = TESTS / "devices" / "snapshots"
DEVICE_RULES = {DEVICE_SNAPSHOTS / f"{case.rule.split('/')[1]}.snap": case.rule for case in CASES}
INSTRUCTION = re.compile(r'(%\S+ = )?\S+( +("(\\.|[^"])*"|(?!Op[A-Z]|%\S+ =|;)\S+))*')


def fixture_entry(run):
    def instruction_of(found):
        return INSTRUCTION.match(run.lines[found.source.line - 1], found.source.column - 1)[0]

    return entry(run.case.name.partition("@")[0], run.diagnostics, instruction_of)


def device_entry(case):
    module, report = falls_short(case)
    cause = case.lacks or (case.limit and case.limit[0]) or "any device"
    return binary_entry(f"{case.module['stage']}, {cause}", report.diagnostics, module)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.relative_to(RULES).as_posix())
def test_a_fixture_gives_its_snapshot(path, pytestconfig):
    entries = [fixture_entry(run) for run in runs(path)]
    compare(path.with_suffix(".snap"), entries, pytestconfig)


@pytest.mark.parametrize("path", DEVICE_RULES, ids=lambda path: path.stem)
def test_a_device_rule_gives_its_snapshot(path, pytestconfig):
    entries = [device_entry(case) for case in CASES if case.rule == DEVICE_RULES[path]]
    compare(path, entries, pytestconfig)


def test_no_snapshot_outlives_its_cases(pytestconfig):
    owners = [*FIXTURES, *TESTS.rglob("test_*.py")]
    stale = {*TESTS.rglob("*.snap")} - {
        *DEVICE_RULES,
        *(path.with_suffix(".snap") for path in owners),
    }
    while stale and pytestconfig.getoption("--record-snapshots"):
        stale.pop().unlink()
    assert not stale
