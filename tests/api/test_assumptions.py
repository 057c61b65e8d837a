"""`assume`, wherever a setting can be given."""

import pickle

import pytest

import spvcheck
from support.paths import TESTS
from support.samples import VALID

TEXT = (TESTS / "rules/synchronization/assumptions.spvasm").read_text("utf-8")
#: Its barrier is divergent unless `count` is a multiple of 64.
GUARDED = spvcheck.assemble(TEXT, env="vulkan1.3")
LINT = "--target-env", "vulkan1.3", "--deny", "lint/*"


def rules(assume):
    report = spvcheck.validate(GUARDED, "vulkan1.3", lint=True, assume=assume)
    return [found.rule for found in report.diagnostics]


@pytest.mark.parametrize(
    "assume",
    [
        {"count": 128},
        {"count": 128.0, "scale": 0.5},
        {"count": False},
        {"host.count": [64, 128]},
        {"count": {64, 128}},
        {0: range(0, 512, 64)},
        {"count": 100, "0": 64},
        {"count": range(64, 2**32), "workgroup_id": 0},
        ["count=0x40, 128"],
        "count=64",
    ],
    ids=str,
)
def test_values_that_rule_the_witness_out(assume):
    assert rules(assume) == []


@pytest.mark.parametrize("values", [100, True, (64, 100), range(64, 66), "64..128"], ids=str)
def test_values_that_leave_it(values):
    assert rules({"count": values}) == ["lint/divergent-barrier"]


def test_a_range_leaves_its_stop_out():
    assert rules({"count": range(64, 65)}) == []


@pytest.mark.parametrize(
    ("assume", "error", "message"),
    [
        (5, TypeError, "must map names"),
        ({1.5: 1}, TypeError, "a name or a position"),
        ({-1: 1}, TypeError, "a name or a position"),
        ({"count": None}, TypeError, "'count' must be a number"),
        ({"count": b"12"}, TypeError, "'count' must be a number"),
        ({"count": [[1]]}, TypeError, "'count' must be a number"),
        ({"count": []}, ValueError, "no value"),
        ({"count": range(0)}, ValueError, "no value"),
        ({"count": range(0, 2**60, 2)}, ValueError, "more than 4096 values"),
        ({"count": 2**63}, ValueError, "64-bit"),
        ({"count": float("nan")}, ValueError, "finite"),
        ({"": 1}, ValueError, "NAME=VALUES"),
        ("count", ValueError, "NAME=VALUES"),
        ("count=1,,2", ValueError, "not ''"),
        ("count=é", ValueError, "not 'é'"),
        ("count=9..1", ValueError, "empty range"),
        ({"subgroup_size": 48}, ValueError, "power of two"),
        ({"workgroup_size.y": 0}, ValueError, "at least 1"),
        ({"workgroup_id": -1}, ValueError, "unsigned"),
    ],
)
def test_a_bad_value_is_refused(assume, error, message):
    with pytest.raises(error, match=message):
        spvcheck.Validator(assume=assume)


def test_validators_compare_and_pickle():
    validator = spvcheck.Validator(assume={"count": [1, 2.0], 1: range(3)})
    assert validator == spvcheck.Validator(assume=["count=1,2", "1=0..2"])
    assert {pickle.loads(pickle.dumps(validator))} == {validator}
    assert spvcheck.Validator(assume={}) == spvcheck.Validator(assume=None) == spvcheck.Validator()


@pytest.mark.parametrize(
    "call",
    [
        lambda **settings: spvcheck.validate(GUARDED, "vulkan1.3", **settings),
        lambda **settings: all([*spvcheck.validate_many([GUARDED, VALID], **settings)]),
        lambda **settings: spvcheck.validate_pipeline([GUARDED], "vulkan1.3", **settings),
        lambda **settings: spvcheck.validate_link([GUARDED], "vulkan1.3", **settings),
    ],
)
def test_some_module_of_a_call_must_have_the_name(call):
    assert call(deny="lint/*", assume={"count": 64})
    assert not call(deny="lint/*", assume={"count": 65})
    with pytest.raises(ValueError, match=r"'cont'; did you mean 'count'.* count, scale, workgroup"):
        call(assume={"cont": 64})


def test_flags_act_on_overrides_and_those_on_the_table(cli, tmp_path):
    for name in "a.spv", "b.spv":
        (tmp_path / name).write_bytes(GUARDED)
    (tmp_path / "pyproject.toml").write_text("""[tool.spvcheck]
        assume = { host.count = [64, 128], workgroup_id.x = "0..3" }
        [[tool.spvcheck.overrides]]
        paths = ["b.spv"]
        assume = { count = 100 }""")
    assert cli(*LINT, "a.spv") == (0, "", "")
    assert cli(*LINT, "b.spv").status == 1
    assert cli(*LINT, "--assume", "count=64,128", "--assume", "scale=1", "b.spv") == (0, "", "")


def test_a_mistake_in_a_flag_is_a_usage_error(cli):
    for flag, message in ("cont=1", "did you mean 'count'"), ("count=x", "not 'x'"):
        run = cli(*LINT, "--assume", flag, "-", stdin=GUARDED)
        assert (run.status, message in run.err) == (2, True)


def test_a_name_of_the_configuration_may_be_in_other_files(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text("[tool.spvcheck]\nassume = { rows = 4 }")
    note = "note: no module of this run has the parameter 'rows'\n"
    assert cli("-", stdin=GUARDED) == (0, "", note)


def test_advice_is_found_without_the_lints():
    report = spvcheck.validate(GUARDED, "vulkan1.3", deny="lint/d*", lint=True, assume={"count": 1})
    assert [error.rule for error in report.errors] == ["lint/divergent-barrier"]
    remedies = report._findings[0].place.subject._remedies
    assert remedies._settings == spvcheck.Validator("vulkan1.3")
