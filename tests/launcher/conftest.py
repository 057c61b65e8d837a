import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

HANDED_OVER = 99


@pytest.fixture(scope="session")
def launcher():
    path = shutil.which("spvcheck", path=sysconfig.get_path("scripts"))
    is_native = path and not Path(path).read_bytes().startswith(b"#!")
    assert is_native, "the launcher is not installed: run scripts/dev.py, or pip install"
    return Path(path)


@pytest.fixture(scope="session")
def calls_it_clean(launcher, tmp_path_factory):
    """Runs a copy of the launcher beside a stand-in for Python, and tells if it needed none."""
    if os.name != "posix":
        pytest.skip("the stand-in is a shell script")
    folder = tmp_path_factory.mktemp("with spaces")
    copy, stand_in = shutil.copy(launcher, folder), folder / "spvcheck-python"
    stand_in.write_text(f'#!/bin/sh\nfor word; do printf "%s\\0" "$word"; done\nexit {HANDED_OVER}')
    stand_in.chmod(0o755)

    def run(*arguments, stderr=subprocess.PIPE):
        done = subprocess.run([copy, *arguments], stdout=subprocess.PIPE, stderr=stderr, timeout=60)
        passed_on = b"".join(os.fsencode(word) + b"\0" for word in arguments)
        assert (done.returncode, done.stdout) in [(0, b""), (HANDED_OVER, passed_on)]
        assert not done.stderr
        return done.returncode == 0

    return run
