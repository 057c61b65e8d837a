"""The command as a process: the encoding of its streams, and those that are closed or full."""

import os
import subprocess
import sys

import pytest

import spvcheck
from support.platforms import linux_only, posix_only
from support.samples import INVALID, VALID, WARNED

COMMAND = [sys.executable, "-m", "spvcheck"]


@pytest.fixture(autouse=True)
def modules(cli, tmp_path):
    for name, module in {"valid": VALID, "warned": WARNED, "invalid": INVALID}.items():
        (tmp_path / name).write_bytes(module)


def shell(line):
    command = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    return subprocess.run(command, capture_output=True, text=True)


@posix_only
@pytest.mark.parametrize("redirection", [">&-", pytest.param(">/dev/full", marks=linux_only)])
@pytest.mark.parametrize("line", ["--format json valid", "dis valid", "rules", "--version"])
def test_lost_output_is_trouble(line, redirection):
    run = shell(f"{line} {redirection}")
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert run.stderr.startswith("spvcheck: error: ")


@posix_only
@pytest.mark.parametrize(
    "redirection", ["2>&-", pytest.param("2>/dev/full", marks=linux_only), ">&- 2>&- <&-"]
)
@pytest.mark.parametrize(("path", "status"), [("warned", 0), ("invalid", 1), ("absent", 2)])
def test_the_verdict_outlives_its_reasons(path, status, redirection):
    run = shell(f"{path} {redirection}")
    assert (run.returncode, run.stdout, run.stderr) == (status, "", "")


@posix_only
def test_closed_input_is_named():
    run = shell("<&-")
    assert (run.returncode, run.stderr) == (2, "spvcheck: error: standard input is closed\n")


@pytest.mark.parametrize(
    ("line", "closed"),
    [
        *((line, "stdout") for line in ("rules", "--version", "dis valid", "--reflect valid")),
        *((line, "stderr") for line in ("invalid", "--pipeline invalid", "absent")),
    ],
)
def test_a_closed_pipe_ends_it_quietly(line, closed):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: writer}
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    run = subprocess.run([*COMMAND, *line.split()], env=environment, **streams)
    os.close(writer)
    assert (run.returncode, run.stdout or run.stderr or b"") == (141, b"")


@pytest.mark.skipif(sys.getfilesystemencoding() != "utf-8", reason="needs a UTF-8 locale")
@pytest.mark.parametrize("format_", ["text", "gcc", "github"])
def test_redirected_output_is_utf_8_whatever_the_code_page(format_, tmp_path):
    (tmp_path / "é影.spv").write_bytes(INVALID)
    command = [*COMMAND, "--format", format_, "é影.spv"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    piped = subprocess.run(command, capture_output=True, env=environment)
    with (tmp_path / "log").open("wb") as log:
        subprocess.run(command, stdout=log, stderr=log, env=environment)
    assert (tmp_path / "log").read_bytes() == piped.stdout + piped.stderr
    assert "é影.spv" in (piped.stdout + piped.stderr).decode("utf-8")


def test_line_ends_and_ctrl_z_in_a_module_pass_through_pipes():
    module = spvcheck.assemble('OpSourceExtension "a\r\nb\nc\x1ad"')
    text = subprocess.check_output([*COMMAND, "dis"], input=module)
    assert subprocess.check_output([*COMMAND, "as", "-o", "-"], input=text) == module


def test_the_null_device_is_no_terminal():
    code = "import sys, spvcheck._cli.common as c; sys.exit(c.is_terminal(sys.stdout))"
    assert subprocess.run([sys.executable, "-c", code], stdout=subprocess.DEVNULL).returncode == 0
