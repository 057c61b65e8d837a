"""A clone of one of Khronos's repositories, and the commit that generated files name."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Checkout:
    repository: str
    folder: Path
    commit: str

    def __str__(self) -> str:
        return f"{self.repository} {self.commit}"

    def read(self, path: str) -> str:
        return (self.folder / path).read_text("utf-8")


def open_checkout(repository: str, folder: Path) -> Checkout:
    """Refuses a folder whose commit would not give its files."""

    def git(*arguments: str) -> str:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"{folder} is not a clone of {repository}: {done.stderr.strip()}")
        return done.stdout.strip()

    if git("rev-parse", "--show-prefix"):
        raise SystemExit(f"{folder} is not the top folder of a clone of {repository}")
    if git("status", "--porcelain"):
        raise SystemExit(f"{folder} has uncommitted changes, so no commit names its contents")
    return Checkout(repository, folder, git("rev-parse", "HEAD"))
