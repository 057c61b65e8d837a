import gc

import pytest

from benches.__main__ import main
from benches.peers import spirv_cross, spirv_reflect, spirv_tools


@pytest.fixture(autouse=True)
def collector():
    """A `Bench` freezes it, which other tests must not inherit."""
    yield
    gc.unfreeze()


@pytest.fixture
def bench(tmp_path):
    """Does a quick run, and gives the tables that it saved."""

    def run(*arguments):
        main(["--quick", "--output", str(tmp_path / "out"), *map(str, arguments)])
        return (tmp_path / "out/performance.md").read_text("utf-8")

    return run


@pytest.fixture
def no_peers(monkeypatch):
    monkeypatch.setenv("PATH", "")
    for peer in spirv_cross, spirv_reflect, spirv_tools:
        monkeypatch.setattr(peer, "load", lambda: None)
