"""The command as a process whose streams are closed or full."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.samples import INVALID, VALID, WARNED

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def shell(tmp_path):
    for name, module in {"valid": VALID, "warned": WARNED, "invalid": INVALID}.items():
        (tmp_path / name).write_bytes(module)

    def run(line):
        command = ["sh", "-c", f'"$0" -m spvcheck {line}', sys.executable]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize("line", ["--format json valid", "dis valid", "rules", "--version"])
def test_lost_output_is_trouble(line, redirection, shell):
    run = shell(f"{line} {redirection}")
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert run.stderr.startswith("spvcheck: error: ")


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full", ">&- 2>&- <&-"])
@pytest.mark.parametrize(("path", "status"), [("warned", 0), ("invalid", 1), ("absent", 2)])
def test_the_verdict_outlives_its_reasons(path, status, redirection, shell):
    run = shell(f"{path} {redirection}")
    assert (run.returncode, run.stdout, run.stderr) == (status, "", "")


def test_closed_input_is_named(shell):
    run = shell("<&-")
    assert (run.returncode, run.stderr) == (2, "spvcheck: error: standard input is closed\n")
