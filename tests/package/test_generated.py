"""`dev.py generate`."""

import shutil
import subprocess

import pytest

from generate.__main__ import main, update
from generate.checkout import open_checkout


def test_generated_files_are_current():
    assert main(["--check"]) == 0, "run scripts/dev.py generate"


def test_a_check_writes_nothing(tmp_path):
    files = {tmp_path / name: "new\n" for name in ("current", "stale", "absent")}
    current, stale, absent = files
    current.write_text("new\n")
    stale.write_text("old\n")
    assert update(files, check=True) == [stale, absent]
    assert update(files, check=False) == [stale, absent]
    assert update(files, check=True) == []


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_commit_is_named_only_if_it_gives_the_files(tmp_path):
    def git(*arguments):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", *settings, *arguments], cwd=tmp_path, text=True)

    git("init", "--quiet")
    git("commit", "--quiet", "--no-gpg-sign", "--allow-empty", "--message=empty")
    assert str(open_checkout("Docs", tmp_path)) == f"Docs {git('rev-parse', 'HEAD').strip()}"
    (tmp_path / "xml").mkdir()
    (tmp_path / "xml/vk.xml").touch()
    for folder, cause in [("", "uncommitted"), ("xml", "top folder"), ("absent", "not a clone")]:
        with pytest.raises(SystemExit, match=cause):
            open_checkout("Docs", tmp_path / folder)
