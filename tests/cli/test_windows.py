"""Consoles, and the many spellings that Windows has of a path."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.platforms import windows_only
from support.samples import INVALID

pytestmark = windows_only

SPELLINGS = ["gpu/Lit.spv", "GPU\\lit.SPV", "{here}\\gpu\\lit.spv", "\\\\?\\{here}\\Gpu\\Lit.spv"]


@pytest.fixture(autouse=True)
def module(cli):
    Path("Gpu").mkdir()
    Path("Gpu/Lit.spv").write_bytes(INVALID)


@pytest.fixture(params=SPELLINGS)
def spelling(request, tmp_path):
    return request.param.format(here=tmp_path)


def test_a_baseline_knows_a_file_by_any_spelling(spelling, cli):
    assert cli("--write-baseline", "known.json", spelling).status == 0
    written = Path("known.json").read_bytes()
    assert json.loads(written)["findings"][0]["module"] == "Gpu/Lit.spv"
    assert b"\r" not in written
    assert cli("--baseline", "KNOWN.json", spelling, "Gpu") == (0, "", "")


def test_formats_name_a_file_as_the_disk_does(spelling, cli):
    assert cli("--format=gcc", spelling).err.startswith("Gpu/Lit.spv:1:1:")
    assert "file=Gpu/Lit.spv," in cli("--format=github", spelling).out
    assert cli("--format=sarif", spelling).out == cli("--format=sarif", "Gpu").out


def test_exclusions_and_overrides_match_any_spelling(spelling, cli):
    assert cli("--exclude", "gpu\\*.spv", spelling) == (0, "", "")
    override = "[[tool.spvcheck.overrides]]\npaths = 'gpu/lit.*'\nignore = 'arithmetic/*'"
    Path("pyproject.toml").write_text(override)
    assert cli(spelling) == (0, "", "")


def test_a_baseline_that_cannot_be_replaced_leaves_no_other_file(cli):
    Path("known.json").touch()
    Path("known.json").chmod(0o444)
    with Path("known.json").open():
        run = cli("--write-baseline", "known.json", "Gpu")
    assert (run.status, run.err[:28]) == (2, "spvcheck: error: known.json:")
    assert sorted(map(str, Path().iterdir())) == ["Gpu", "known.json"]


@pytest.mark.parametrize("flags", [[], ["--color"]])
def test_a_console_is_told_to_obey_escapes(flags):
    code = """if True:
        import ctypes, msvcrt, os, sys
        from spvcheck._cli import main
        sys.stderr = open(os.open("CONOUT$", os.O_RDWR), "w")
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stderr.fileno()))
        mode, kernel = ctypes.c_ulong(), ctypes.windll.kernel32
        kernel.SetConsoleMode(handle, 3)
        main(sys.argv[1:])
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        print(mode.value)"""
    command = [sys.executable, "-c", code, *flags, "Gpu"]
    assert int(subprocess.check_output(command, creationflags=subprocess.CREATE_NO_WINDOW)) == 7
