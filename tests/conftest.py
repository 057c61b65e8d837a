import io
import signal
import sys
from typing import NamedTuple

import pytest

from spvcheck._cli import main

pytest_plugins = ["pytester"]

# A shell's background job starts with Ctrl-C ignored, and a test of it would then never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--record-snapshots", action="store_true", help="record the .snap files again")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty directory."""
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Run(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
