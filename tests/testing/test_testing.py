"""spvcheck.testing and the pytest plugin."""

import pytest

from spvcheck._fixtures import FixtureError, parse_fixture, parse_settings, validator_for
from spvcheck.testing import assert_invalid, assert_valid
from support.samples import INVALID, INVALID_RULE, VALID, WARNED, WARNED_RULE, bad_sums, shader


def test_assertions_take_buffers_paths_and_assembly(tmp_path):
    (path := tmp_path / "a.spv").write_bytes(VALID)
    for module in (VALID, path, str(path), shader()):
        assert assert_valid(module, "vulkan1.1").valid
        with pytest.raises(AssertionError, match="expected an invalid module, but found nothing"):
            assert_invalid(module)
    for module in (INVALID, bad_sums(1)):
        assert assert_invalid(module, rule=INVALID_RULE).errors
        with pytest.raises(AssertionError, match=rf"error\[{INVALID_RULE}\]"):
            assert_valid(module)


def test_assert_invalid_wants_that_very_rule_as_an_error():
    assert_invalid(WARNED, rule=WARNED_RULE, strict=True)
    for module in (WARNED, INVALID):
        with pytest.raises(AssertionError, match=f"expected an error of {WARNED_RULE}"):
            assert_invalid(module, rule=WARNED_RULE)
    with pytest.raises(ValueError, match="did you mean"):
        assert_invalid(INVALID, rule="arithmetic/result-typ")


def test_a_typing_mistake_is_not_an_invalid_module():
    with pytest.raises(AssertionError, match="assembly-syntax"):
        assert_invalid("OpCapability Shadr\n")
    assert_invalid("OpCapability Shadr\n", rule="input/assembly-syntax")


def test_directives_edit_lines_in_place():
    fixture = parse_fixture(
        "; spvcheck: env=spv1.3\nA\n;! x/a: B ;; C\n;! x/a:\n"
        ";+ x/b#two [strict]: D\nE\n;! x/b#two: F"
    )
    assert fixture.settings == {"env": "spv1.3"}
    assert [case.name for case in fixture.cases] == ["x/a@3", "x/a@4", "x/b#two"]
    code = [
        [line.strip() for line in fixture.text(case).split("\n") if line and line[0] != ";"]
        for case in fixture.cases
    ]
    assert code == [["B C", "E"], ["E"], ["A", "D", "F"]]
    assert fixture.cases[2].settings == {"strict": True}


def test_settings():
    assert parse_settings("strict=false --max-id-bound=9 ignore=a/b,c/d version=1.0") == {
        "strict": False,
        "max_id_bound": 9,
        "ignore": ("a/b", "c/d"),
        "version": "1.0",
    }


def test_settings_may_be_spelt_as_the_command_s_flags():
    settings = parse_settings("--target-env=vulkan1.1 --feature=shaderInt64 specialize=0=true,1=.5")
    validator = validator_for(settings)
    assert (validator.env.api_version, "shaderInt64" in validator.env.features) == ((1, 1), True)
    assert settings["specialize"] == {0: 1, 1: 0.5}


@pytest.mark.parametrize(
    "text",
    [
        ";! x/a: B",
        "A\n;! x/a B",
        "A\n;! x/a#t: B\n;! x/a#t: C",
        "; spvcheck: specialize=0",
        "; spvcheck: specialize=0=1+",
        ";+ x/a [limits=a=b]: B",
        ";+ x/a [expect=x/b]: B",
        "; spvcheck: expect",
        "; spvcheck: expect= x/a",
    ],
)
def test_a_malformed_directive_is_an_error(text):
    with pytest.raises(FixtureError, match=r"line \d"):
        parse_fixture(text)


def test_the_plugin_is_opt_in_and_runs_each_case(pytester):
    body = f"""%sum = OpFAdd %float %half %half
        ;! {INVALID_RULE}: %sum = OpFAdd %uint %half %half
        ;! {INVALID_RULE}#unbroken: %sum = OpFSub %float %half %half
        ;! valid#broken: %sum = OpFAdd %uint %half %half
        ;+ limit/id-bound [max_id_bound=2]:
        ;+ version/too-new [version=1.1]:"""
    pytester.makefile(".spvasm", cases="; spvcheck: env=vulkan1.0\n" + shader(body=body))
    (pytester.path / "warned.spv").write_bytes(WARNED)
    (pytester.path / "INVALID.SPV").write_bytes(INVALID)
    pytester.runpytest().assert_outcomes()
    result = pytester.runpytest("-p", "spvcheck.pytest_plugin")
    result.assert_outcomes(passed=5, failed=3)
    result.stdout.fnmatch_lines([f"cases.spvasm:*: expected {INVALID_RULE}, but found nothing*"])


def test_a_file_can_expect_a_rule(pytester):
    body = "%sum = OpFAdd %uint %half %half\n;! valid: %sum = OpFAdd %float %half %half"
    text = f"; spvcheck: expect={INVALID_RULE}\n{shader(body=body)}"
    pytester.makefile(".spvasm", good=text, typo=text.replace("OpFAdd %uint", "OpFAd %uint"))
    result = pytester.runpytest("-v", "-p", "spvcheck.pytest_plugin")
    result.assert_outcomes(passed=3, failed=1)
    result.stdout.fnmatch_lines([f"good.spvasm::{INVALID_RULE} PASSED*"])
    for_all = f"spvcheck_settings=expect={INVALID_RULE}"
    result = pytester.runpytest("-p", "spvcheck.pytest_plugin", "-o", for_all)
    result.stdout.fnmatch_lines(["*belongs in a file's comment*"])


def test_the_plugin_takes_paths_and_settings_from_the_configuration(pytester):
    pytester.makeini("[pytest]\nspvcheck_paths = shaders\nspvcheck_settings = strict")
    pytester.makeconftest('pytest_plugins = ["spvcheck.pytest_plugin"]')
    (pytester.mkdir("shaders") / "warned.spv").write_bytes(WARNED)
    (pytester.mkdir("other") / "clean.spv").write_bytes(VALID)
    pytester.runpytest().assert_outcomes(failed=1)
