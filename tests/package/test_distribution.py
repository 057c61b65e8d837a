"""A wheel, installed outside the checkout, does what the README says."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from zipfile import ZipFile

import pytest

import spvcheck
from support.manual import blocks, console_examples, python_examples, text_of
from support.paths import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("cargo"), reason="needs Rust")

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
NOTICES = {"LICENSE", "LICENSE-MIT", "NOTICE"}
# scripts/dev.py names the profile that it has just built, so nothing is compiled again.
BUILDING = {
    "MATURIN_PEP517_ARGS": "--profile dev",
    **os.environ,
    "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT]
    subprocess.run(command, env=BUILDING, check=True)
    (path,) = folder.iterdir()
    return path


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Runs a command of a new environment, beside a copy of the examples."""
    home = tmp_path_factory.mktemp("with spaces")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)
    subprocess.run([*PIP, "--python", home / "env", "install", "--no-compile", wheel], check=True)
    shutil.copytree(ROOT / "examples", home / "examples")
    scripts = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "FORCE_COLOR")}

    def run(name, *arguments):
        command = [shutil.which(name, path=scripts), *arguments]
        return subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)

    return run


def test_what_the_wheel_holds(wheel):
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(f"spvcheck-{spvcheck.__version__}.dist-info/METADATA").decode()
    assert "License-Expression: Apache-2.0 AND MIT" in metadata
    assert {name.rpartition("/")[2] for name in names if "/licenses/" in name} == NOTICES
    assert {"spvcheck/py.typed", "spvcheck/_native.pyi"} <= {*names}
    assert sum(".data/scripts/spvcheck" in name for name in names) == 1
    assert "-cp310-abi3-" in wheel.name or sysconfig.get_config_var("Py_GIL_DISABLED")


def test_the_wheel_is_what_runs(installed):
    assert "with spaces" in installed("python", "-c", "import spvcheck; print(spvcheck)").stdout


def test_the_readme_sessions(installed):
    for arguments, output in console_examples("README.md"):
        done = installed("spvcheck", *arguments)
        assert done.stdout + done.stderr == output


def test_the_readme_commands(installed):
    lines = "".join(blocks("README.md", "sh")).splitlines()
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("spvcheck")]
    assert commands
    for command in commands:
        assert installed(*command).returncode == 0, command


def test_the_readme_program(installed):
    programs, outputs = zip(*python_examples("README.md"), strict=True)
    assert installed("python", "-c", "\n".join(programs)).stdout == "".join(outputs)


def test_the_sdist_can_build_the_launcher(tmp_path):
    command = [sys.executable, "-m", "maturin", "sdist", "--out", tmp_path]
    subprocess.run(command, cwd=ROOT, env=BUILDING, check=True, capture_output=True)
    with tarfile.open(next(tmp_path.iterdir())) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path)
    source = tmp_path / f"spvcheck-{spvcheck.__version__}"
    needed = (*NOTICES, "scripts/build_backend.py", "rust/launcher/pyproject.toml")
    assert all((source / name).is_file() for name in needed)
    command = ["cargo", "tree", "--locked", "--package", "spvcheck-launcher"]
    assert b"spvcheck-engine" in subprocess.check_output(command, cwd=source)


def test_the_changelog_has_this_version():
    assert f"\n## {spvcheck.__version__}\n" in text_of("CHANGELOG.md")
