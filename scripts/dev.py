"""Build spvcheck into .venv, with all that it needs, and use it.

run ARGS       run the command line
test ARGS      run every test, Rust and Python; ARGS go to pytest
lint           run rustfmt, clippy, ruff, mypy, stubtest and import-linter
generate ARGS  write the generated files, or with --check compare them; see --help
bench ARGS     time each job beside the installed peers, on public corpora; see --help
wheel [DIR]    build a profile-guided wheel into dist, trained on the modules in DIR if given
wheels ARGS    build wheels for Linux and macOS into dist, or for the Rust targets that ARGS starts
               with; the other ARGS go to maturin
python ARGS    run Python with a release build
"""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ENVIRONMENT = {**os.environ, "VIRTUAL_ENV": str(VENV), "PYO3_PYTHON": str(PYTHON)}
# Older releases of maturin look for their executable on the PATH alone.
ENVIRONMENT["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
ENVIRONMENT.pop("CONDA_PREFIX", None)  # maturin refuses to choose between the two
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "universal2-apple-darwin"]


def call(*command: str | Path, folder: Path = ROOT) -> None:
    if status := subprocess.call(command, cwd=folder, env=ENVIRONMENT):
        raise SystemExit(status)


def install(*arguments: str | Path, python: Path = PYTHON) -> None:
    if not shutil.which("cargo"):
        raise SystemExit("cargo was not found: install Rust 1.93 or later")
    if not python.exists():
        venv.create(python.parent.parent, with_pip=True)
    call(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)


def build(profile: str, *requirements: str) -> None:
    install(*requirements)
    print(f"Building spvcheck ({profile}); the first time takes a few minutes.", file=sys.stderr)
    # It stays set, so that the test that builds a wheel compiles nothing again.
    ENVIRONMENT["MATURIN_PEP517_ARGS"] = f"--profile {profile}"
    # Unlike `maturin develop`, this goes through the backend that adds the launcher.
    install("--no-build-isolation", "--editable", ROOT)


def python(*arguments: str) -> None:
    build("release", "maturin")
    call(PYTHON, *arguments, folder=Path.cwd())


def run(*arguments: str) -> None:
    python("-m", "spvcheck", *arguments)


def test(*arguments: str) -> None:
    build("checked", "-r", "requirements-dev.txt")
    call("cargo", "test", "--quiet", "--workspace", "--exclude", "spvcheck-bindings")
    call(PYTHON, "-m", "pytest", "-q", *arguments)


def lint() -> None:
    build("checked", "-r", "requirements-dev.txt")
    for workspace in (ROOT, ROOT / "fuzz"):
        call("cargo", "fmt", "--all", "--check", folder=workspace)
        clippy = ("clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings")
        call("cargo", *clippy, folder=workspace)
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(PYTHON, "-m", "mypy.stubtest", "spvcheck._native")
    call(PYTHON.parent / "lint-imports", "--no-cache")


def generate(*arguments: str) -> None:
    install("-r", "requirements-dev.txt")
    ENVIRONMENT["PYTHONPATH"] = str(ROOT / "scripts")
    call(PYTHON, "-m", "generate", "--before-build", *arguments, folder=Path.cwd())
    if {"-h", "--help"}.isdisjoint(arguments):
        build("checked", "maturin")
        call(PYTHON, "-m", "generate", *arguments, folder=Path.cwd())


def bench(*arguments: str) -> None:
    python = Path(sys.executable)
    if {"-h", "--help"}.isdisjoint(arguments):
        # An environment of its own, as the editable install in .venv starts Python more slowly.
        python = ROOT / "target/bench/venv" / PYTHON.relative_to(VENV)
        ENVIRONMENT.update(VIRTUAL_ENV=str(python.parent.parent), PYO3_PYTHON=str(python))
        ENVIRONMENT["PATH"] = f"{python.parent}{os.pathsep}{ENVIRONMENT['PATH']}"
        install("-r", "benches/requirements.txt", python=python)
        print("Building spvcheck (release); the first time takes a few minutes.", file=sys.stderr)
        ENVIRONMENT["MATURIN_PEP517_ARGS"] = "--profile release"
        install("--no-build-isolation", ROOT, python=python)
    ENVIRONMENT["PYTHONPATH"] = str(ROOT)
    call(python, "-m", "benches", *arguments, folder=Path.cwd())


def wheel(training: str | None = None) -> None:
    install("maturin>=1.17")
    ENVIRONMENT["MATURIN_PGO"] = "1"
    ENVIRONMENT["SPVCHECK_TRAINING"] = str(Path(training).resolve()) if training else ""
    build_wheel()


def wheels(*arguments: str) -> None:
    targets = [*takewhile(lambda word: not word.startswith("-"), arguments)]
    install("maturin[zig]>=1.17")
    for target in targets or TARGETS:
        # zig links against the oldest glibc that Rust supports, and needs no SDK of Apple's.
        linker = [] if "windows" in target else ["--zig"]
        tag = ["--compatibility=manylinux2014"] if target.endswith("linux-gnu") else []
        build_wheel("--locked", f"--target={target}", *linker, *tag, *arguments[len(targets) :])


def build_wheel(*arguments: str) -> None:
    # pip would build it twice, the first time for its metadata.
    (ROOT / "dist").mkdir(exist_ok=True)
    ENVIRONMENT["PYTHONPATH"] = str(ROOT / "scripts")
    settings = {"build-args": arguments} if arguments else None
    call(PYTHON, "-c", f"import build_backend; build_backend.build_wheel('dist', {settings!r})")


COMMANDS: dict[str, Callable[..., None]] = {
    command.__name__: command
    for command in (run, test, lint, generate, bench, wheel, wheels, python)
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        raise SystemExit(__doc__)
    COMMANDS[sys.argv[1]](*sys.argv[2:])
