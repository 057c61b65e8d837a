"""Getting some files of one commit of a repository into the cache, as one zip file."""

import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from benches.progress import progress

PROGRESS = re.compile(r"(?:remote: )?([\w ]+): +\d+% \((\d+)/(\d+)\)")
SETTINGS = (
    *("http.lowSpeedLimit=1", "http.lowSpeedTime=60"),  # a stalled transfer ends
    "fetch.negotiationAlgorithm=noop",  # having the commit does not mean having its files
    "maintenance.auto=false",  # nothing outlives the scratch folder
)


class FetchError(Exception):
    pass


@dataclass(frozen=True)
class Source:
    url: str
    commit: str
    #: Matches the paths to get. What its one group matches names the file's group.
    paths: str

    @property
    def name(self) -> str:
        return "/".join(self.url.split("/")[-2:])


def _git(folder: Path, *arguments: str, lines: Iterable[str] = ()) -> subprocess.Popen[bytes]:
    """Starts git on a repository. Its input is a file, so that neither side waits for the other."""
    settings = [word for setting in SETTINGS for word in ("-c", setting)]
    with TemporaryFile() as stdin:
        stdin.write("".join(f"{line}\n" for line in lines).encode())
        stdin.seek(0)
        return subprocess.Popen(
            ["git", f"--git-dir={folder}", *settings, *arguments],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"},
        )


def _output(folder: Path, *arguments: str) -> str:
    with _git(folder, *arguments) as git:
        output = git.communicate()[0].decode(errors="replace")
    if git.returncode:
        raise FetchError(output.strip())
    return output


def _download(folder: Path, title: str, objects: Iterable[str], *options: str) -> None:
    """Gets those objects, without the contents of any file that is not among them."""
    command = "fetch", "--progress", "--no-tags", "--filter=blob:none", *options, "--stdin"
    messages = []
    with (
        _git(folder, *command, "origin", lines=objects) as git,
        progress(range(0), title) as bar,
    ):
        assert git.stdout
        # As text, for git ends a line of progress with a carriage return.
        for line in TextIOWrapper(git.stdout, "utf-8", errors="replace"):
            if found := PROGRESS.match(line):
                bar.n, bar.total = int(found[2]), int(found[3])
                bar.set_description(f"{title}: {found[1].lower()}")
            else:
                messages.append(line)
    if git.returncode:
        raise FetchError("".join(messages).strip())


def _pack(folder: Path, title: str, blobs: dict[str, str], archive: Path) -> None:
    with (
        _git(folder, "cat-file", "--batch=%(objectsize)", lines=blobs.values()) as git,
        ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as packed,
    ):
        assert git.stdout
        for path in progress(blobs, f"{title}: saving"):
            header = git.stdout.readline().strip()
            if not header.isdigit() or len(data := git.stdout.read(int(header))) < int(header):
                raise FetchError(f"{path} did not arrive")
            packed.writestr(path, data)
            git.stdout.readline()


def fetch(source: Source, cache: Path) -> Path:
    """The zip file. Nothing is checked out, as a corpus has very many files, and long paths."""
    selection = hashlib.sha256(source.paths.encode()).hexdigest()[:8]
    archive = cache / f"{source.name.replace('/', '-')}-{source.commit[:12]}-{selection}.zip"
    if archive.exists():
        return archive
    if not shutil.which("git"):
        raise FetchError("git was not found")
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="partial-", dir=cache, ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve()
        _output(folder, "init", "--bare")
        _output(folder, "remote", "add", "origin", source.url)
        _download(folder, source.name, [source.commit], "--depth=1")
        listed = re.findall(
            r"blob (\w+)\t([^\0]*)", _output(folder, "ls-tree", "-rz", source.commit)
        )
        blobs = {path: blob for blob, path in listed if re.fullmatch(source.paths, path)}
        if not blobs:
            raise FetchError(f"no file of {source.commit} matches {source.paths}")
        _download(folder, source.name, set(blobs.values()))
        _pack(folder, source.name, blobs, folder / archive.name)
        # Only a whole archive ever has the name that is looked for.
        (folder / archive.name).replace(archive)
    return archive
