"""`ignore`, `warn` and `deny`, and the evidence for a level."""

import json
import pickle
from pathlib import Path

import pytest

import spvcheck
from spvcheck._fixtures import parse_settings, validator_for
from spvcheck._settings.rules import all_rules
from support.samples import INVALID, INVALID_RULE, WARNED, WARNED_RULE, shader

PEDANTIC_RULE, LINT_RULE = "conversion/bitcast-same-type", "lint/undefined-shift"
PEDANTIC = spvcheck.assemble(shader(body="%same = OpBitcast %uint %one"))
LINTED = spvcheck.assemble(
    shader(types="%far = OpConstant %uint 40", body="%x = OpShiftLeftLogical %uint %one %far")
)
MODULES = {INVALID_RULE: INVALID, WARNED_RULE: WARNED, PEDANTIC_RULE: PEDANTIC, LINT_RULE: LINTED}


def severities(module, **settings):
    return [found.severity for found in spvcheck.validate(module, **settings).diagnostics]


@pytest.mark.parametrize("rule", MODULES)
@pytest.mark.parametrize("general", [{}, {"strict": True, "lint": True}])
def test_a_choice_wins_over_any_level(rule, general):
    module = MODULES[rule]
    assert severities(module, deny=rule, **general) == ["error"]
    assert severities(module, warn=[rule], **general) == ["warning"]
    assert severities(module, ignore=[rule], **general) == []


@pytest.mark.parametrize("pattern", ["lint/*", "lint/**", "lint/?*", "lint/[a-z]*"])
def test_the_pattern_for_lints_also_has_those_that_are_named_after_their_subject(pattern):
    gate = spvcheck.Validator(deny=pattern)
    lints = [name for name, rule in all_rules().items() if rule.level == "lint"]
    assert not all(name.startswith("lint/") for name in lints)
    assert all(map(gate._checker.reports, lints))


def test_the_narrower_choice_wins():
    assert severities(LINTED, deny="lint/*", warn=LINT_RULE) == ["warning"]
    assert severities(LINTED, deny="lint/undefined-*", ignore="lint/*") == ["error"]
    with pytest.raises(ValueError, match="warn and deny both name"):
        spvcheck.Validator(deny=LINT_RULE, warn=LINT_RULE)


def test_a_guard_stays_an_error():
    with pytest.raises(ValueError, match="cannot be made a warning"):
        spvcheck.Validator(warn="binary/magic-number")
    assert severities(b"junk" * 5, warn="*") == ["error"]
    assert severities(b"junk" * 5, deny="binary/magic-number") == ["error"]


def test_a_raised_finding_hides_no_other():
    body = "%x = OpShiftLeftLogical %uint %one %far\n%y = OpBitcast %uint %x"
    module = spvcheck.assemble(shader(types="%far = OpConstant %uint 40", body=body))
    assert severities(module, deny=[LINT_RULE, PEDANTIC_RULE]) == ["error", "error"]


def test_a_later_layer_wins(cli):
    Path("a.spv").write_bytes(LINTED)
    Path("old.spv").write_bytes(LINTED)
    Path("pyproject.toml").write_text(
        f'[tool.spvcheck]\ndeny = ["{LINT_RULE}"]\n'
        '[[tool.spvcheck.overrides]]\npaths = ["old.spv"]\nwarn = ["lint/*"]\n'
    )
    files = json.loads(cli("--format=json", "a.spv", "old.spv").out)["files"]
    assert [file["valid"] for file in files] == [False, True]
    assert cli("--warn", f"layout/*,{LINT_RULE}", "a.spv").status == 0
    assert cli("--deny", "lint/*", "old.spv").status == 1
    assert cli("--deny", "lint/absent", "a.spv").status == 2


def test_the_choices_travel():
    validator = validator_for(parse_settings(f"deny={LINT_RULE},{PEDANTIC_RULE}"))
    assert not pickle.loads(pickle.dumps(validator)).validate(LINTED).valid
    assert repr(spvcheck.Validator(warn=LINT_RULE)) == f"Validator('spv1.6', warn=('{LINT_RULE}',))"
    assert not spvcheck.compatibility([LINTED], ["vulkan1.3"], deny="lint/*")


def test_only_evidence_keeps_a_forbidden_thing_from_being_an_error():
    for rule in all_rules().values():
        of_every_case = [each for each in rule.leniencies if each.cases is None]
        assert len(of_every_case) == (rule.level in ("warning", "pedantic")), rule.name
        assert all(each.evidence.endswith(".") for each in rule.leniencies), rule.name


def test_explain_gives_the_evidence(cli):
    evidence = all_rules()[PEDANTIC_RULE].leniencies[0].evidence
    assert f"Why it is tolerated: {evidence}" in " ".join(cli("explain", PEDANTIC_RULE).out.split())
