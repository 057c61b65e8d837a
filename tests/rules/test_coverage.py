"""Every rule, and every VUID that is called checked, has a test that makes it fire."""

import re

from spvcheck._fixtures import parse_fixture
from spvcheck._settings.rules import all_rules
from support import device_cases, pipeline_cases
from support.fixture_runs import FIXTURES
from support.hostile import SHAPES
from support.paths import ROOT, TESTS

#: The tests of rules that no fixture or table of cases can break. Each names its rules.
HAND_WRITTEN = [
    "rules/test_value_flow.py",
    "environments/test_device_files.py",
    "inputs/test_bad_input.py",
    "pipeline/test_link.py",
    "pipeline/test_rules.py",
    "rules/test_driver_limits.py",
]


def test_every_rule_has_a_failing_case():
    cases = [*device_cases.CASES, *pipeline_cases.CASES, *SHAPES.values()]
    cases += [case for path in FIXTURES for case in parse_fixture(path.read_text("utf-8")).cases]
    covered = {case.rule for case in cases}
    for name in HAND_WRITTEN:
        covered.update(re.findall(r'"([\w-]+/[\w-]+)"', (TESTS / name).read_text("utf-8")))
    missing = [name for name in all_rules() if name not in covered]
    assert not missing, f"no case in tests/rules breaks: {' '.join(missing)}"


def recorded(pattern):
    """Matches in the snapshots, each of which a test holds to what is really reported."""
    snapshots = TESTS.rglob("*.snap")
    return {found for path in snapshots for found in re.findall(pattern, path.read_text("utf-8"))}


def test_every_checked_vuid_is_reported_in_a_test():
    page = (ROOT / "docs" / "vuids.md").read_text("utf-8")
    checked = set(re.findall(r"^\| (VUID-\S+) \| checked \|", page, re.MULTILINE))
    assert checked
    silent = sorted(checked - recorded(r"VUID-[\w-]+"))
    assert not silent, f"in no snapshot (see docs/architecture.md): {' '.join(silent)}"


def test_a_rule_declares_every_vuid_that_it_reports():
    reported, rules = recorded(r"\[([\w/-]+)\] (VUID-[\w-]+) at "), all_rules()
    assert reported
    # Under a device, an error with no id of its own has the one for invalid SPIR-V.
    own = [(rule, vuid) for rule, vuid in reported if not vuid.endswith("-08737")]
    assert [(rule, vuid) for rule, vuid in own if vuid not in rules[rule].vuids] == []


def test_passing_cases_are_tagged_with_rules_that_exist():
    texts = [path.read_text("utf-8") for path in FIXTURES]
    tagged = {name for text in texts for name in re.findall(r"valid#([\w-]+/[\w-]+)", text)}
    assert tagged
    assert tagged - set(all_rules()) == set()
