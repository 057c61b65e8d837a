"""`--write-baseline` and `--baseline`."""

import json
import os
import pickle
import shutil
from pathlib import Path

import pytest

import spvcheck
from spvcheck._cli import main
from support.linted import DENIED, DIVISION, build, shader
from support.manual import blocks
from support.paths import ROOT
from support.platforms import needs_links

X, Z = "x = y / 0;", "z = w / 0;"
CLEAN = (0, "", "")
KNOWN = Path("known.json")
HEAD = {"format": "spvcheck-baseline", "version": 1}


@pytest.fixture
def write(cli):
    return lambda *arguments: cli(*DENIED, "--write-baseline", KNOWN, *arguments)


@pytest.fixture
def gate(cli):
    return lambda *arguments: cli(*DENIED, "--baseline", KNOWN, *arguments)


def entries(*fields):
    findings = json.loads(KNOWN.read_text("utf-8"))["findings"]
    return [tuple(entry.get(field) for field in fields) for entry in findings]


def new_lines(path, **settings):
    report = spvcheck.validate_file(path, "vulkan1.3", deny="lint/*", baseline=KNOWN, **settings)
    assert report.valid == (not report.errors)
    return [found.source.line for found in report.errors]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stored_version_1_file_opens(gate, encoding):
    text = (ROOT / "tests/support/data/baseline-version-1.json").read_text()
    KNOWN.write_text(text, encoding, newline="\r\n")
    assert gate(build("build/a.spv", X, X)) == CLEAN
    assert new_lines(build("build/a.spv", X, X, X)) == [3]


def test_the_file_is_sorted_and_a_rebuild_does_not_change_it(write):
    run = write(build("b.spv", Z, X, X), build("a.spv", X))
    assert run == (0, "", "note: wrote 4 findings to known.json\n")
    expected = [("a.spv", X, 1), ("b.spv", X, 2), ("b.spv", Z, 1)]
    assert entries("module", "source", "count") == expected
    before = KNOWN.read_bytes()
    write("a.spv", build("b.spv", "", X, Z, f"  {X} // why", padding=9))
    assert KNOWN.read_bytes() == before
    assert sorted(map(str, Path().iterdir())) == ["a.spv", "b.spv", "known.json"]


@pytest.mark.parametrize("recorded", [{}, {"stripped": True}, {"embedded": False}])
@pytest.mark.parametrize("checked", [{}, {"stripped": True}, {"embedded": False}])
def test_it_survives_a_rebuild_and_counts(write, gate, recorded, checked):
    write(build("a.spv", X, Z, **recorded))
    assert gate(build("a.spv", "", Z, "", "x=y / 0 ;", padding=5, **checked)) == CLEAN
    assert gate(build("a.spv", X, Z, X, **checked)).status == 1


def test_a_new_finding_does_not_take_a_mended_ones_place(write, gate):
    write(build("a.spv", X))
    assert new_lines(build("a.spv", Z, X)) == [1]
    run = gate(build("a.spv", Z))
    assert run.status == 1
    assert f"stale in known.json: a.spv: {DIVISION} in main, at `{X}`" in run.err
    assert gate(build("b.spv", X)).status == 1


def test_only_what_the_run_looked_for_is_stale(cli, write, gate):
    write(build("a.spv", X, X), build("b.spv", X))
    run = gate(build("a.spv", X))
    assert (run.status, run.err.count("stale in")) == (0, 1)
    assert "(2 listed, 1 found)" in run.err
    assert "stale in known.json: b.spv" in gate(build("b.spv")).err
    assert cli("--baseline", KNOWN, "a.spv", "b.spv") == CLEAN
    assert "stale" not in gate(build("b.spv", "nowhere")).err


def test_writing_keeps_what_the_run_did_not_look_for(write):
    write(build("a.spv", X), build("b.spv", X), build("c.spv", X))
    Path("c.spv").unlink()
    run = write(build("a.spv", Z))
    assert entries("module", "source") == [("a.spv", Z), ("b.spv", X)]
    assert "kept 1" in run.err
    assert "dropped the entries of c.spv" in run.err
    assert write(build("a.spv"), "absent.spv").status == 2
    assert len(entries()) == 2


def test_a_guard_is_never_accepted(write, gate):
    run = write(build("a.spv", "nowhere"))
    assert (run.status, entries()) == (1, [])
    entry = {"module": "a.spv", "rule": "id/undefined", "instruction": "OpNot"}
    KNOWN.write_text(json.dumps(HEAD | {"findings": [entry]}))
    run = gate("a.spv")
    assert run.status == 1
    assert "id/undefined" in run.err


def test_an_accepted_error_hides_no_other_finding(write, gate):
    write(build("a.spv", "x = y + 1.0;"))
    assert gate("a.spv") == CLEAN
    assert new_lines(build("a.spv", "x = y + 1.0;", X)) == [2]


@pytest.mark.parametrize("mode", [(), ("--pipeline",), ("--link",)])
def test_max_errors_loses_and_hides_nothing(write, gate, mode):
    flags = (*mode, "--max-errors", "2")
    assert write(*flags, build("a.spv", *[X] * 7)).status == 0
    assert entries("count") == [(7,)]
    assert gate(*flags, "a.spv") == CLEAN
    run = gate(*flags, "--format", "json", build("a.spv", *[X] * 7, Z, Z, Z))
    [file] = json.loads(run.out)["files"]
    assert [found["source"]["line"] for found in file["diagnostics"]] == [8, 9]
    assert (run.status, file["truncated"]) == (1, True)


def test_paths_are_relative_to_the_baseline(cli, monkeypatch):
    Path("old/ci").mkdir(parents=True)
    module = Path(build("old/build/\xe4 b.spv", X)).absolute()
    cli(*DENIED, "--write-baseline", "old/ci/known.json", module)
    assert '"../build/\xe4 b.spv"' in Path("old/ci/known.json").read_text("utf-8")
    shutil.move("old", "new")
    monkeypatch.chdir("new/build")
    assert cli(*DENIED, "--baseline", "../ci/known.json", ".") == CLEAN


@needs_links
def test_links(write, gate, tmp_path, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    Path("out").symlink_to(elsewhere)
    (elsewhere / "checkout").symlink_to(tmp_path)
    KNOWN.symlink_to(elsewhere / "target.json")
    write(build("out/a.spv", X), elsewhere / "checkout" / build("b.spv", X))
    assert entries("module") == [("b.spv",), ("out/a.spv",)]
    assert KNOWN.is_symlink()
    assert gate("out/a.spv", "b.spv") == CLEAN


def test_a_pipeline(write, gate):
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    stages = ["lit.vert.spv", "lit.frag.spv"]
    assert write("--pipeline", *stages).status == 0
    assert entries("module", "other_modules", "name") == [(stages[1], [stages[0]], "uv")]
    assert gate("--pipeline", *stages) == gate(*stages) == CLEAN
    assert spvcheck.validate_pipeline(stages, "vulkan1.3", baseline=KNOWN).valid
    assert gate("--pipeline", shutil.copy(stages[0], "other.spv"), stages[1]).status == 1


def test_the_modules_of_one_file_share_its_entries(write, gate):
    Path("a.bin").write_bytes(b"junk" + shader(X) + b"\xff" * 8 + shader(X))
    write("--scan", "a.bin")
    assert entries("count") == [(2,)]
    for copies, status in ((2, 0), (3, 1)):
        Path("a.bin").write_bytes((b"\xff" * 40 + shader(X)) * copies)
        assert gate("--scan", "a.bin").status == status


def test_the_configuration(cli, monkeypatch):
    Path("pyproject.toml").write_text(blocks("docs/builds.md", "toml")[0])
    build("gpu/a.spv", X)
    assert cli("gpu").status == 2
    assert cli("--write-baseline", "spvcheck-baseline.json", "gpu").status == 0
    monkeypatch.chdir("gpu")
    assert cli("a.spv") == CLEAN
    assert cli(build("a.spv", X, Z)).status == 1


def test_the_keyword(write):
    write(build("a.spv", X))
    validator = spvcheck.Validator("auto", deny="lint/*", baseline=KNOWN)
    reports = [*validator.validate_many(["a.spv", build("b.spv", X), shader(X)])]
    assert [report.valid for report in reports] == [True, False, False]
    write(build("a.spv"))
    assert new_lines(build("a.spv", X)) == [1]
    KNOWN.unlink()
    assert pickle.loads(pickle.dumps(reports)) == reports
    assert pickle.loads(pickle.dumps(validator)).validate_file("a.spv").valid
    with pytest.raises(TypeError, match="baseline must be a path"):
        spvcheck.Validator(baseline=True)


def test_the_pytest_setting(pytester):
    main([*DENIED, "--write-baseline", "known.json", build("a.spv", X), build("b.spv", X)])
    build("b.spv", Z)
    pytester.makeini("[pytest]\nspvcheck_settings = deny=lint/* baseline=known.json")
    result = pytester.runpytest("-p", "spvcheck.pytest_plugin")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*stale in known.json: b.spv*"])


def with_entry(**fields):
    return json.dumps(HEAD | {"findings": [{"module": "a", "rule": "b"} | fields]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": ', "is JSON, but this is not: Expecting value: line 1"),
        pytest.param("[" * 100_000, "is JSON", id="deep"),
        ("{\n<<<<<<< HEAD\n", "merge conflict"),
        ('{"version": 1, "files": []}', "not a baseline"),
        (json.dumps(HEAD | {"version": 2}), "version 2, and this spvcheck reads up to 1"),
        (json.dumps(HEAD | {"version": "1"}), '"version" must be a number'),
        (json.dumps(HEAD), '"findings" must be a list'),
        (json.dumps(HEAD | {"findings": [3]}), "findings[0] must be an object"),
        (with_entry(count=0), "findings[0].count"),
        (with_entry(rule=""), 'lacks "rule"'),
        (with_entry(source=None), "findings[0].source must be a string"),
        (with_entry(members=[1]), "list of strings"),
        (with_entry(sorce="x"), "did you mean 'source'"),
    ],
)
def test_a_malformed_file_names_the_cause_and_is_not_replaced(write, gate, text, cause):
    KNOWN.write_text(text)
    for run in (gate(build("a.spv")), write("a.spv")):
        assert run.status == 2
        assert "known.json: " in run.err
        assert cause in run.err
    assert KNOWN.read_text() == text
    with pytest.raises(spvcheck.BaselineError):
        spvcheck.Validator(baseline=KNOWN)


def test_paths_that_cannot_be_a_baseline(cli):
    for flag in ("--baseline", "--write-baseline"):
        assert "is empty" in cli(flag, "", build("a.spv")).err
    assert "--write-baseline FILE makes one" in cli("--baseline", "absent.json", "a.spv").err
    assert "regular file" in cli("--write-baseline", ".", "a.spv").err


def test_a_failed_write_leaves_the_old_file(write, monkeypatch):
    write(build("a.spv", X))
    before = KNOWN.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert write(build("a.spv", Z)) == (
        2,
        "",
        "spvcheck: error: known.json: No space left on device\n",
    )
    assert KNOWN.read_bytes() == before
    assert sorted(map(str, Path().iterdir())) == ["a.spv", "known.json"]


def test_the_manual_s_file_and_stale_note(cli):
    shutil.copytree(ROOT / "examples", "examples")
    Path("pyproject.toml").write_text(blocks("docs/builds.md", "toml")[0])
    Path("spvcheck-baseline.json").write_text(blocks("docs/output-formats.md", "json")[-1])
    module = Path("examples/reverse.spv")
    assert "lint/data-race" not in cli(module).err
    assert cli("--write-baseline", "spvcheck-baseline.json", module).status == 0
    [line] = blocks("docs/builds.md", "glsl")
    text = spvcheck.disassemble(module.read_bytes()).replace(line.partition(" //")[0], line.strip())
    module.write_bytes(spvcheck.assemble(text, "vulkan1.0"))
    assert cli(module) == (0, "", blocks("docs/builds.md", "text")[0])
