"""Fetching a corpus, from a local repository."""

import os
import shutil
import subprocess
from dataclasses import replace
from zipfile import ZipFile

import pytest

import spvcheck
from benches import corpora, fetch
from benches.fetch import FetchError, Source
from support.samples import INVALID, VALID

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


@pytest.fixture
def source(tmp_path, monkeypatch):
    """Pinned at the first of two commits."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    folder = tmp_path / "owner/shaders"
    (folder / "glsl").mkdir(parents=True)

    def git(*arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *arguments]
        return subprocess.check_output(command, cwd=folder, text=True).strip()

    def commit(files):
        for name, data in files.items():
            (folder / name).write_bytes(data)
        git("add", "--all")
        git("commit", "--message", "Add files")
        return git("rev-parse", "HEAD")

    git("init", "--quiet")
    git("config", "uploadpack.allowFilter", "true")
    text = spvcheck.disassemble(VALID).encode()
    pinned = commit({"glsl/a é.spv": VALID, "glsl/b.spvasm": text, "glsl/a.png": b"picture"})
    commit({"glsl/a é.spv": INVALID, "glsl/later.spv": INVALID})
    return Source(folder.as_uri(), pinned, r"(\w+)/.*\.spv")


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def contents(archive):
    with ZipFile(archive) as files:
        return {name: files.read(name) for name in files.namelist()}


def test_it_gets_the_chosen_files_of_the_pinned_commit(source, cache):
    archive = fetch.fetch(source, cache)
    assert contents(archive) == {"glsl/a é.spv": VALID}
    assert list(cache.iterdir()) == [archive]


def test_a_server_that_cannot_filter_serves_too(source, cache, tmp_path):
    subprocess.check_call(
        ["git", "config", "uploadpack.allowFilter", "false"], cwd=tmp_path / "owner/shaders"
    )
    assert contents(fetch.fetch(source, cache)) == {"glsl/a é.spv": VALID}


def test_the_cache_serves_without_the_repository(source, cache, tmp_path):
    archive = fetch.fetch(source, cache)
    (tmp_path / "owner").rename(tmp_path / "gone")
    assert fetch.fetch(source, cache) == archive
    for other in replace(source, commit="1" * 40), replace(source, paths=r"(.*)\.png"):
        with pytest.raises(FetchError):
            fetch.fetch(other, cache)


@pytest.mark.parametrize("change", [{"commit": "1" * 40}, {"paths": "(nothing)"}])
def test_a_failure_leaves_nothing(source, cache, change):
    with pytest.raises(FetchError, match=r"1111|nothing"):
        fetch.fetch(replace(source, **change), cache)
    assert list(cache.iterdir()) == []


def test_an_interrupted_fetch_is_done_again(source, cache, monkeypatch):
    def interrupt(*_):
        assert list(cache.glob("*.zip")) == []
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ZipFile, "writestr", interrupt)
        fetch.fetch(source, cache)
    assert list(cache.iterdir()) == []
    assert contents(fetch.fetch(source, cache)) == {"glsl/a é.spv": VALID}


def test_a_run_names_the_commit_and_the_groups(source, cache, bench, monkeypatch):
    monkeypatch.setattr(corpora, "PUBLIC", {source: "samples/{}"})
    tables = bench("--cache", cache, "validate")
    assert f"owner/shaders {source.commit[:12]}" in tables
    assert "| samples/glsl " in tables


def test_assembly_is_assembled(source, cache, monkeypatch):
    monkeypatch.setattr(corpora, "PUBLIC", {replace(source, paths=r"(\w+)/.*\.spvasm"): "{}"})
    [module] = corpora.public(cache).modules
    assert module.data == spvcheck.assemble(spvcheck.disassemble(VALID), "spv1.0")


def test_a_repository_out_of_reach_says_how_to_go_on(source, cache, bench, monkeypatch):
    monkeypatch.setattr(corpora, "PUBLIC", {replace(source, url=f"{source.url}-gone"): "{}"})
    with pytest.raises(SystemExit, match=r"(?s)Could not fetch .*-gone.*--offline.*--corpus"):
        bench("--cache", cache)


def test_a_damaged_cache_is_named(source, cache, bench, monkeypatch):
    monkeypatch.setattr(corpora, "PUBLIC", {source: "{}"})
    fetch.fetch(source, cache).write_bytes(b"PK")
    with pytest.raises(SystemExit, match=r"\.zip is damaged"):
        bench("--cache", cache)
