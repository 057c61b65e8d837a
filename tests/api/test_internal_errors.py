"""A panic in the core is an exception that says "internal error", never a verdict or a crash."""

import subprocess
import sys

import pytest

from support.samples import VALID

INTERNAL = "internal error in spvcheck, please report it: the cause"

# When a callback raises PyO3's PanicException, the Rust code that called it really panics. Every
# PyO3 extension has such a class of its own, so this needs a process with no other.
PANICKING_CORE = """
import sys, spvcheck
from spvcheck import _native
from spvcheck._cli import script

def panic(_):
    (kind,) = (cls for cls in BaseException.__subclasses__() if cls.__name__ == "PanicException")
    raise kind("the cause")

try:
    spvcheck.validate(None)
except TypeError:
    pass  # PyO3 has now made the class
valid, disassemble = open("valid.spv", "rb").read(), _native.disassemble
_native.disassemble = lambda data, style, _: disassemble(data, style, panic)
_native.disassemble_to_string = _native.disassemble
_native.assemble_with_origins = lambda *_: spvcheck.disassemble(valid)
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "valid.spv").write_bytes(VALID)

    def run(code, *arguments):
        command = [sys.executable, "-c", PANICKING_CORE + code, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_the_api_raises_its_own_error_and_goes_on_working(run):
    code = """
try:
    spvcheck.disassemble(valid)
except spvcheck.Error as error:
    print(type(error).__name__, error, spvcheck.validate(valid), sep="; ")"""
    assert run(code).stdout == f"Error; {INTERNAL}; valid\n"


def test_the_command_exits_with_2(run):
    done = run("sys.exit(script())", "dis", "valid.spv")
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, f"spvcheck: error: {INTERNAL}")


def test_the_other_files_are_still_checked(run, tmp_path):
    (tmp_path / "a.spvasm").write_text("OpCapability Shader")
    (tmp_path / "b.spv").write_bytes(VALID[:-4])
    done = run("sys.exit(script())", "a.spvasm", "b.spv")
    assert done.returncode == 2
    assert f"spvcheck: error: a.spvasm: {INTERNAL}" in done.stderr
    assert "--> b.spv" in done.stderr
