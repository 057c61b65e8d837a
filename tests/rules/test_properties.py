"""Changes that must not change a verdict, tried on every rule fixture and each of its cases."""

import random
import re
from array import array
from functools import cache

import pytest

import spvcheck
from spvcheck._fixtures import parse_fixture, validator_for
from support.fixture_runs import FIXTURES

STRING_COMMENT_OR_ID = re.compile(r'"(?:\\.|[^"\\])*"|;[^\n]*|(%[\w.-]+)')
DEBUG_NAME = re.compile(r'^\s*Op(Member)?Name %\S+ (\d+ )?"[^"]*"\s*$', re.MULTILINE)
EDGE_WORDS = (0, 1, 2, 3, 4, 8, 16, 32, 64, 2**31 - 1, 2**31, 2**32 - 1)

each_fixture = pytest.mark.parametrize("path", FIXTURES, ids=lambda p: f"{p.parent.name}/{p.stem}")


@cache
def variants(path):
    """The text and validator of the fixture itself, then of each case."""
    fixture = parse_fixture(path.read_text(encoding="utf-8"))
    found = []
    for case in [None, *fixture.cases]:
        settings = fixture.settings | (case.settings if case else {})
        settings.pop("assume", None)  # It names parameters, whose names some tests take away.
        found.append((fixture.text(case), validator_for(settings)))
    return found


def assembled(text, validator, **options):
    return spvcheck.assemble(text, validator.env, **options)


def findings(report):
    return sorted((found.rule, found.instruction or 0) for found in report.diagnostics)


def renumbered(text, rng, spacing):
    names = sorted(set(STRING_COMMENT_OR_ID.findall(text)) - {""})
    numbers = rng.sample(range(1, spacing * len(names) + 1), len(names))
    new = {name: f"%{number}" for name, number in zip(names, numbers, strict=True)}
    return STRING_COMMENT_OR_ID.sub(lambda found: new.get(found[1], found[0]), text)


@each_fixture
@pytest.mark.parametrize("spacing", [1, 5000], ids=["dense", "sparse"])
def test_renumbering_ids(path, spacing):
    rng = random.Random(path.name)
    for text, validator in variants(path):
        before = validator.validate(assembled(text, validator))
        if "max_id_bound" in repr(validator) or "id/out-of-bound" in dict(findings(before)):
            continue
        after = assembled(renumbered(text, rng, spacing), validator, preserve_numeric_ids=True)
        assert validator.validate(after).valid == before.valid, text


@each_fixture
def test_stripping_debug_names(path):
    for text, validator in variants(path):
        before = validator.validate(assembled(text, validator))
        if not any(found.rule.startswith(("debug/", "id/", "module/")) for found in before.errors):
            after = validator.validate(assembled(DEBUG_NAME.sub("", text), validator))
            assert after.valid == before.valid, text


@each_fixture
def test_swapping_byte_order(path):
    for text, validator in variants(path):
        words = array("I", assembled(text, validator))
        before = findings(validator.validate(words))
        words.byteswap()
        assert findings(validator.validate(words)) == before, text


def test_a_reused_validator_answers_as_a_fresh_one():
    from concurrent.futures import ThreadPoolExecutor

    modules = [assembled(*variant) for path in FIXTURES for variant in variants(path)]
    random.Random(0).shuffle(modules)
    reused = spvcheck.Validator("vulkan1.3")
    for module in modules[:600]:
        # Tables belong to the thread, so only a new one starts from nothing.
        with ThreadPoolExecutor(1) as thread:
            fresh = thread.submit(spvcheck.Validator("vulkan1.3").validate, module).result()
        assert findings(reused.validate(module)) == findings(fresh)


@each_fixture
def test_damaged_modules_get_a_report(path):
    rng = random.Random(path.name)
    text, validator = variants(path)[0]
    original = array("I", assembled(text, validator))
    for _ in range(300):
        words = original[:]
        for _ in range(rng.randint(1, 3)):
            choices = (rng.choice(EDGE_WORDS), rng.randrange(original[3]), rng.choice(original))
            words[rng.randrange(5, len(words))] = rng.choice(choices)
        report = validator.validate(words)
        assert report.valid or report.errors[0].message


@each_fixture
def test_lints_change_no_verdict(path):
    for text, validator in variants(path):
        module = assembled(text, validator)
        before, after = (validator._with(lint=lint).validate(module) for lint in (False, True))
        assert [error.rule for error in after.errors] == [error.rule for error in before.errors]
