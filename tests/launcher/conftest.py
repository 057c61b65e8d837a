import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def launcher():
    scripts = sysconfig.get_path("scripts")
    path, python = (shutil.which(name, path=scripts) for name in ("spvcheck", "spvcheck-python"))
    is_native = path and python and not Path(path).read_bytes().startswith(b"#!")
    assert is_native, "the launcher is not installed: run scripts/dev.py, or pip install"
    return Path(path)


@pytest.fixture(scope="session")
def calls_it_clean(launcher, tmp_path_factory):
    """Runs a copy of the launcher that has no Python beside it, and tells if it needed none."""
    copy = shutil.copy(launcher, tmp_path_factory.mktemp("with spaces"))

    def run(*arguments, stderr=subprocess.PIPE):
        done = subprocess.run([copy, *arguments], stdout=subprocess.PIPE, stderr=stderr, timeout=60)
        assert (done.returncode, done.stdout) in [(0, b""), (2, b"")]
        if done.stderr is not None:
            expected = b"spvcheck: error: cannot run spvcheck-python" if done.returncode else b""
            assert done.stderr.partition(b",")[0] == expected
        return done.returncode == 0

    return run
