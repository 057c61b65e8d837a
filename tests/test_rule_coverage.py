"""Every rule has a test that breaks it."""

from device_cases import CASES
from samples import TESTS
from test_bad_input import COVERED_RULES
from test_device_files import DEVICE_FILE_RULES
from test_hostile_modules import COVERED_RULES as HOSTILE_RULES

from spvcheck._fixtures import parse_fixture
from spvcheck._rules import all_rules


def test_every_rule_has_a_failing_case():
    covered = {*COVERED_RULES, *DEVICE_FILE_RULES, *(case.rule for case in CASES), *HOSTILE_RULES}
    for path in (TESTS / "rules").rglob("*.spvasm"):
        covered.update(case.rule for case in parse_fixture(path.read_text("utf-8")).cases)
    missing = [name for name in all_rules() if name not in covered]
    assert not missing, f"no case in tests/rules breaks: {' '.join(missing)}"
