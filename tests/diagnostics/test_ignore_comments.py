"""`// spvcheck: ignore RULE`."""

import json
import pickle
from pathlib import Path

import pytest

import spvcheck
from spvcheck._formats import FORMATS
from support.linted import DENIED, DIVISION, build, shader
from support.paths import ROOT

IGNORED = f"x = y / 0; // spvcheck: ignore {DIVISION}"


def lines_found(module, **settings):
    report = spvcheck.validate(module, "vulkan1.3", **(settings or {"lint": True}))
    return [found.source.line for found in report.diagnostics]


@pytest.mark.parametrize(
    "line",
    [
        IGNORED,
        "x = y / 0; //spvcheck:ignore lint/*",
        "x = y / 0; // spvcheck: ignore *",
        f"x = y / 0;\t//\tSPVCHECK:\tIgnore\t{DIVISION.upper()}\r",
        f"x = y / 0; // spvcheck: ignore lint/data-race, {DIVISION} -- on purpose",
        f"x = y / 0; // a test. spvcheck: ignore lint/data-race {DIVISION}.",
        "/* spvcheck: ignore lint/* */ x = y / 0;",
        f"x = y /*spvcheck: ignore {DIVISION}*/ / 0;",
        f'printf("\\"%c", \'"\'); {IGNORED}',
        f"{' ' * 9}{'a = b; ' * 99}{IGNORED}",
    ],
)
def test_it_silences_its_line_only(line):
    assert lines_found(shader("a = b / 0;", line, "c = d / 0;")) == [1, 3]


@pytest.mark.parametrize(
    "line",
    [
        "x = y / 0; // spvcheck: ignore lint/data-race",
        f"x = y / 0; // spvcheck: ignore lint/data-race, but not {DIVISION}",
        f'x = y / 0; printf("// spvcheck: ignore {DIVISION}");',
        f"x = y / 0; // ignore {DIVISION}",
    ],
)
def test_what_does_not_name_the_rule_in_a_comment(line):
    assert lines_found(shader(line)) == [1]


@pytest.mark.parametrize(("rules", "said"), [("lint/undefined-divison", DIVISION), ("", "no rule")])
def test_a_mistake_is_told(rules, said):
    [found] = spvcheck.validate(shader(f"y / 0; // spvcheck: ignore {rules}"), lint=True).warnings
    assert said in found.help


def test_a_denied_lint_is_silenced_but_no_error():
    assert spvcheck.validate(shader(IGNORED), "vulkan1.3", deny="lint/*").valid
    for fault in ("x = y + 1.0;", "x = nowhere;"):
        report = spvcheck.validate(shader(f"{fault} // spvcheck: ignore *"), deny="*")
        assert not report.valid
        assert [found.source.line for found in report.errors] == [1]


def test_ignored_findings_do_not_use_up_max_errors():
    settings = {"deny": "lint/*", "max_errors": 2}
    report = spvcheck.validate(shader(*[IGNORED] * 5), **settings)
    assert (report.valid, report.truncated) == (True, False)
    module = shader(*[IGNORED] * 5, *["a = b / 0;"] * 3)
    assert lines_found(module, **settings) == [6, 7]
    assert spvcheck.validate(module, **settings).truncated
    for check in (spvcheck.validate_pipeline, spvcheck.validate_link):
        assert [it.source.line for it in check([module], "vulkan1.3", **settings).errors] == [6, 7]


@pytest.mark.parametrize("line", [b"tile[i] = values[i];", b"values[i] = tile[63u - i];"])
def test_either_line_of_a_race(line):
    text = spvcheck.disassemble((ROOT / "examples/reverse.spv").read_bytes())
    edited = text.replace(line.decode(), f"{line.decode()} // spvcheck: ignore lint/data-race")
    for source, is_found in ((text, True), (edited, False)):
        report = spvcheck.validate(spvcheck.assemble(source, "vulkan1.0"), "vulkan1.3", lint=True)
        assert ("lint/data-race" in {found.rule for found in report.warnings}) == is_found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_source_that_is_found(cli, tmp_path_factory, encoding):
    root = tmp_path_factory.mktemp("sources")
    (root / "a.comp").write_bytes(f"// \xe9\r\n{IGNORED}\r\n".encode(encoding))
    path = build("a.spv", "", IGNORED, embedded=False)
    assert cli(*DENIED, path).status == 1
    assert cli(*DENIED, "--source-root", root, path) == (0, "", "")
    report = spvcheck.validate_file(path, deny="lint/*", source_root=root)
    (root / "a.comp").unlink()
    assert report.valid
    assert pickle.loads(pickle.dumps(report)) == report


def test_the_embedded_source_wins(cli):
    Path("a.comp").write_text(IGNORED)
    assert cli(*DENIED, build("a.spv", "x = y / 0;")).status == 1
    assert cli(*DENIED, build("a.spv", "x = y / 0;", embedded=False)).status == 0


@pytest.mark.parametrize("mode", [(), ("--pipeline",), ("--link",), ("--scan",)])
@pytest.mark.parametrize("format_", FORMATS)
def test_every_mode_and_format(cli, mode, format_):
    run = cli(*DENIED, *mode, "--format", format_, build("a.spv", IGNORED))
    assert run.status == 0
    assert DIVISION not in run.out + run.err
    assert format_ != "json" or json.loads(run.out)["valid"]
