"""Streams, signals and links behave as they do for the Python command."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import spvcheck
from spvcheck._cli.launcher import VARIABLE
from support.platforms import linux_only, needs_links, posix_only, windows_only
from support.samples import INVALID, VALID


@pytest.fixture(autouse=True)
def modules(cli):
    Path("valid.spv").write_bytes(VALID)
    Path("invalid.spv").write_bytes(INVALID)


@pytest.fixture
def both(launcher):
    return [launcher], [sys.executable, "-m", "spvcheck"]


@pytest.fixture
def handed_over(launcher):
    """Runs the launcher with a stand-in for Python's command, and gives what that received."""
    Path("stand-in/spvcheck").mkdir(parents=True)
    Path("stand-in/spvcheck/__init__.py").touch()
    code = "import json, os, sys\ndef script(): print(json.dumps([sys.argv[1:], dict(os.environ)]))"
    Path("stand-in/spvcheck/_cli.py").write_text(code)
    environment = os.environ | {"PYTHONPATH": "stand-in"}
    return lambda *words: json.loads(subprocess.check_output([launcher, *words], env=environment))


def test_python_gets_the_same_arguments(handed_over):
    words = ["a b", "", 'say "x"', "folder\\", "my folder\\", "é影", "*.spv", "%PATH%", "a^&b", "-"]
    assert handed_over(*words)[0] == words


@posix_only
@pytest.mark.parametrize(
    "line",
    [
        "valid.spv <&- >&- 2>&-",
        "<&-",
        "dis valid.spv >&-",
        "invalid.spv 2>&-",
        "< invalid.spv",
        "/dev/stdin < invalid.spv",
        ". <&- >&-",
    ],
)
def test_closed_and_redirected_streams(both, line):
    native, python = (
        subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *command], capture_output=True)
        for command in both
    )
    assert (native.returncode, native.stdout) == (python.returncode, python.stdout)
    assert native.stderr == python.stderr


@posix_only
def test_a_pipe_by_name_is_left_for_python(launcher):
    done = subprocess.run([launcher, "/dev/stdin"], input=INVALID, capture_output=True)
    assert b"arithmetic/" in done.stderr


def test_a_closed_pipe(launcher):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([launcher, "rules"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@linux_only
@pytest.mark.parametrize(
    ("number", "action", "status"),
    [
        (signal.SIGINT, signal.SIG_DFL, 130),
        (signal.SIGINT, signal.SIG_IGN, 0),
        (signal.SIGTERM, signal.SIG_DFL, -signal.SIGTERM),
    ],
)
def test_a_signal_during_validation(launcher, number, action, status):
    Path("d").mkdir()
    for index in range(100):
        os.link("valid.spv", f"d/{index}.spv")
    arguments = [launcher, "-j2", *["d"] * 200]
    with subprocess.Popen(arguments, preexec_fn=lambda: signal.signal(number, action)) as process:
        while len(list(Path(f"/proc/{process.pid}/task").iterdir())) < 2:
            assert process.poll() is None
            time.sleep(0.001)
        process.send_signal(number)
    assert process.returncode == status


@posix_only
@pytest.mark.parametrize(
    ("arguments", "is_clean"),
    [
        ("--target-env vulkan1.0 valid.spv", True),
        ("--target-env vulkan1.0 valid.spv valid.spv", False),
        ("-q valid.spv valid.spv", True),
        ("valid.spv", False),
    ],
)
def test_a_terminal(both, calls_it_clean, arguments, is_clean):
    reader, terminal = os.openpty()
    assert calls_it_clean(*arguments.split(), stderr=terminal) == is_clean
    if is_clean:
        subprocess.run([*both[1], *arguments.split()], stdout=terminal, stderr=terminal, check=True)
        os.write(terminal, b"nothing before")
        assert os.read(reader, 100) == b"nothing before"
    os.close(reader)
    os.close(terminal)


@posix_only
def test_through_links(launcher):
    Path("my bin").mkdir()
    Path("first").symlink_to(launcher)
    Path("my bin/check").symlink_to("../first")
    environment = {**os.environ, "PATH": str(Path("my bin").absolute())}
    done = subprocess.run(["check", "invalid.spv"], env=environment, capture_output=True)
    assert (done.returncode, done.stderr[:17]) == (1, b"error[arithmetic/")


@posix_only
def test_installed_as_a_link_into_a_cache(launcher):
    for folder in ("cache", "bin"):
        Path(folder).mkdir()
    Path("bin/spvcheck").symlink_to(Path(shutil.copy(launcher, "cache")).absolute())
    shutil.copy(launcher.with_name("spvcheck-python"), "bin")
    Path("check").symlink_to("bin/spvcheck")
    for name in ("./check", "spvcheck"):
        environment = {**os.environ, "PATH": "bin"}
        done = subprocess.run([name, "invalid.spv"], env=environment, capture_output=True)
        assert done.returncode == 1


def test_a_copy_says_what_it_lacks(launcher):
    done = subprocess.run([shutil.copy(launcher, "."), "invalid.spv"], capture_output=True)
    assert done.returncode == 2
    assert b"spvcheck-python" in done.stderr


def test_modules_in_the_working_directory_are_not_imported(launcher):
    Path("spvcheck.py").write_text("raise SystemExit(9)")
    assert subprocess.run([launcher, "invalid.spv"], capture_output=True).returncode == 1


@pytest.mark.parametrize(
    "line",
    [
        *("many", "many/", "--format github ./many", "-q many", "--exclude '1*' many"),
        *("many/*.spv many/**/1?.spv", "many/deep valid.spv many invalid.spv"),
    ],
)
def test_a_folder_that_is_not_clean(both, line):
    Path("many/deep").mkdir(parents=True)
    for number in range(40):
        Path("many", "deep" * (number % 2), f"{number}.spv").write_bytes(VALID)
    for name in ("17.spv", "deep/é.spv", "new\nline=.spv" if os.name == "posix" else "=", "z.spv"):
        Path("many", name).write_bytes(INVALID)
    Path("pyproject.toml").write_text("[[tool.spvcheck.overrides]]\npaths = '*7.spv'\nlint = true")
    Path("many/text.spvasm").write_text(spvcheck.disassemble(VALID))
    native, python = (
        subprocess.run([*command, *shlex.split(line)], capture_output=True) for command in both
    )
    assert (native.returncode, native.stdout, native.stderr) == (1, python.stdout, python.stderr)


def test_python_reads_only_the_files_that_are_not_clean(handed_over, cli, monkeypatch):
    for name, value in handed_over(".")[1].items():
        if name.startswith(VARIABLE):
            monkeypatch.setenv(name, value)
    Path("valid.spv").write_bytes(INVALID)
    assert cli(".").err.endswith("checked 2 modules: 1 valid, 1 invalid (1 error, 0 warnings)\n")


@linux_only
def test_more_files_than_the_environment_holds(launcher):
    for number in range(1200):
        os.link("invalid.spv", f"{number:0240}.spv")
    command = ["sh", "-c", 'ulimit -s 1024; exec "$@"', "sh", launcher, "--format=short", "."]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr.count(b"error[")) == (1, 1201)


@linux_only
def test_it_is_position_independent(launcher):
    et_dyn = 3
    assert int.from_bytes(launcher.read_bytes()[16:18], sys.byteorder) == et_dyn


@pytest.mark.parametrize("place", [shutil.copy, pytest.param(os.symlink, marks=needs_links)])
def test_it_acts_as_the_tool_that_it_is_named_for(place, launcher):
    if place is shutil.copy:
        place(launcher.with_stem("spvcheck-python"), ".")
    for name in ("spirv-as", "spirv-dis", "spirv-val"):
        place(launcher, name + launcher.suffix)
    text = subprocess.check_output(["./spirv-dis", "invalid.spv"])
    subprocess.run(["./spirv-as", "-o", "again.spv"], input=text, check=True)
    assert spvcheck.disassemble(Path("again.spv").read_bytes()).encode() == text
    assert subprocess.run(["./spirv-val", "-q", "again.spv"]).returncode == 1


@windows_only
def test_python_ends_with_a_launcher_that_is_killed(launcher):
    command, pipe = [launcher, "--format=short", "invalid.spv", "-"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stderr=pipe) as process:
        # Python has started, and goes on to wait for its input.
        assert process.stderr.readline()
        process.kill()
        # The stream ends only when no process holds it.
        assert b"<stdin>" not in process.stderr.read()
