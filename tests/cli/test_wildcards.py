"""Wildcards that no shell has expanded, as on Windows."""

import json
import os
from pathlib import Path

import pytest

import spvcheck
from support.platforms import needs_links, posix_only, windows_only
from support.samples import INVALID, VALID, shader

FILES = ["a.spv", "B.SPV", "é.spv", "[x].spv", "x.spv", "d/.c.spv", "d/plain", "d/e/f.spv"]
MODES = ["", "--pipeline", "--link", "--scan", "--reflect", "requirements", "dis"]


@pytest.fixture(autouse=True)
def files(cli):
    Path("d/e").mkdir(parents=True)
    for name in FILES:
        Path(name).write_bytes(VALID)


def checked(cli, *arguments):
    document = json.loads(cli("--format=json", *arguments).out)
    return [file["path"].replace(os.sep, "/") for file in document["files"]]


@pytest.mark.parametrize(
    ("pattern", "paths"),
    [
        ("*.spv", "B.SPV [x].spv a.spv x.spv é.spv"),
        ("?.Spv", "B.SPV a.spv x.spv é.spv"),
        ("É*", "é.spv"),
        ("[x]*", "[x].spv"),
        ("./a*", "./a.spv"),
        ("d/*.spv", "d/.c.spv"),
        ("d/*.*", "d/.c.spv d/e/f.spv d/plain"),
        ("*/", "d/.c.spv d/e/f.spv"),
        ("*/plain", "d/plain"),
        ("*/*/*.spv", "d/e/f.spv"),
        ("d/**/*.spv", "d/.c.spv d/e/f.spv"),
        ("d/**.spv", "d/.c.spv d/e/f.spv"),
        ("d/**/*", "d/.c.spv d/e/f.spv d/plain"),
        ("d/**", "d/.c.spv d/e/f.spv d/plain"),
        ("**/**/f.spv", "d/e/f.spv"),
        pytest.param("D\\E\\*.spv", "D/E/f.spv", marks=windows_only),
    ],
)
def test_what_matches(pattern, paths, cli):
    assert checked(cli, pattern) == paths.split()


@pytest.mark.parametrize("mode", ["", "--scan"])
@pytest.mark.parametrize("pattern", ["d/**", "d/**/*e*"])
def test_a_folder_that_matches_hides_no_match_in_it(mode, pattern, cli):
    Path("d/e/other").write_bytes(INVALID)
    paths = checked(cli, *mode.split(), pattern)
    assert paths.count("d/e/other") == paths.count("d/e/f.spv") == 1


@needs_links
def test_nor_a_link_to_a_folder(cli):
    Path("outside").mkdir()
    Path("outside/g.spv").write_bytes(INVALID)
    Path("d/e/link").symlink_to("../../outside", target_is_directory=True)
    assert cli("d/**").status == cli("--scan", "d/**").status == 1


@pytest.mark.parametrize("mode", ["--pipeline", "--scan"])
def test_a_folder_that_matches_takes_the_files_that_the_mode_finds_in_it(mode, cli):
    Path("p/s").mkdir(parents=True)
    Path("p/s/a.spv").write_bytes(VALID)
    Path("p/s/other.json").write_text("{}")
    assert cli(mode, "p/**") == cli(mode, "p")
    assert cli(mode, "p/**").status == 0


def test_a_scanned_file_that_matches_must_hold_a_module(cli):
    Path("a.txt").write_text("none")
    assert cli("--scan", "a.*") == cli("--scan", "a.spv", "a.txt")
    assert cli("--scan", "a.*").status == 2


def test_an_absolute_pattern(cli, tmp_path):
    assert checked(cli, tmp_path / "a*") == [(tmp_path / "a.spv").as_posix()]


@windows_only
def test_the_question_mark_of_a_prefix_is_no_wildcard(cli, tmp_path):
    for name in ("a.spv", "a*"):
        assert checked(cli, f"\\\\?\\{tmp_path / name}") == [f"//?/{tmp_path.as_posix()}/a.spv"]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_expands_them(mode, cli):
    for module in (VALID, INVALID):
        Path("a.spv").write_bytes(module)
        assert cli(*mode.split(), "a*.spv") == cli(*mode.split(), "a.spv")


@pytest.mark.parametrize("mode", [*MODES, "as"])
@pytest.mark.parametrize("pattern", ["*.none", "none/*.spv", "a.spv/*", "[a]*.spv"])
def test_no_match_is_an_error(mode, pattern, cli):
    assert cli(*mode.split(), pattern) == (2, "", f"spvcheck: error: {pattern}: no file matches\n")


def test_the_other_paths_are_still_checked(cli):
    assert checked(cli, "*.none", "a*") == ["a.spv"]


@pytest.mark.parametrize("mode", ["--pipeline", "--link"])
def test_a_set_that_lacks_a_module_is_not_checked(mode, cli):
    assert checked(cli, mode, "*.none", "a*") == []


def test_a_conversion_takes_one_file(cli):
    Path("t.spvasm").write_text(shader())
    assert cli("as", "*.spvasm") == (0, "", "")
    assert cli("dis", "?.spv").err.endswith("?.spv: 4 files match, but the command takes one\n")


def test_matches_can_be_excluded(cli):
    assert checked(cli, "?.spv", "--exclude", "[!a].*") == ["a.spv"]


def test_a_file_of_arguments_has_them_too(cli):
    Path("list").write_text("a*.spv\n-j1 x*.spv d/e/*.spv\n")
    assert checked(cli, "@list") == ["a.spv", "x.spv", "d/e/f.spv"]


def test_a_match_is_never_standard_input(cli):
    Path("-").write_bytes(VALID)
    assert "./-" in checked(cli, "?")


def test_the_name_of_an_entry_point_has_none(cli):
    Path("a.spv").write_bytes(spvcheck.assemble(shader().replace('"main"', '"?main@@"'), "spv1.0"))
    assert cli("--pipeline", "a.spv:?main@@") == (0, "", "")


@posix_only
def test_a_name_that_exists_stands_for_itself(cli):
    Path("*.spv").write_bytes(VALID)
    assert checked(cli, "*.spv") == ["*.spv"]


@needs_links
def test_two_stars_follow_no_link(cli):
    Path("d/loop").symlink_to(".", target_is_directory=True)
    assert checked(cli, "**/f.spv") == ["d/e/f.spv"]


@needs_links
@pytest.mark.parametrize("pattern", ["*/*.spv", "*/plain"])
def test_a_folder_that_cannot_be_read_is_an_error_unless_excluded(pattern, cli):
    Path("loop").symlink_to("loop", target_is_directory=True)
    assert cli(pattern).status == 2
    assert cli(pattern, "--exclude", "loop") == (0, "", "")


@posix_only
@pytest.mark.parametrize("pattern", ["**/*.spv", "**"])
def test_a_match_whose_path_is_too_long_is_an_error_unless_excluded(pattern, cli, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ["deep", *["x" * 250] * 20]:
            Path(name).mkdir()
            patch.chdir(name)
        Path("a.spv").write_bytes(VALID)
    assert cli(pattern).status == 2
    assert cli(pattern, "--exclude", "deep") == (0, "", "")


@pytest.mark.parametrize("mode", MODES[:-1])
def test_only_some_match_has_to_hold_a_module(mode, cli):
    Path("g/empty").mkdir(parents=True)
    run = cli(*mode.split(), "g/*")
    assert run.status == 2
    assert run.err.startswith("spvcheck: error: g/*: ")
    Path("g/full").mkdir()
    Path("g/full/a.spv").write_bytes(VALID)
    assert cli(*mode.split(), "g/*") == cli(*mode.split(), "g/full")
    assert cli(*mode.split(), "g/full", "g/empty").status == 2
