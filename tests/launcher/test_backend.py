"""The build backend's changes to maturin's wheel."""

import os
import runpy
import subprocess
import sys
from zipfile import ZipFile

import pytest

from support.paths import ROOT

WHEEL = {
    "spvcheck/__init__.py": "",
    "spvcheck/_cli.py": "def script(): print('python')",
    "spvcheck-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: spvcheck\nVersion: 1\n",
    "spvcheck-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "spvcheck-1.dist-info/entry_points.txt": "[console_scripts]\nspvcheck=spvcheck._cli:script\n",
    "spvcheck-1.dist-info/RECORD": "",
}


@pytest.fixture
def wheel(launcher, tmp_path):
    path = tmp_path / "spvcheck-1-py3-none-any.whl"
    with ZipFile(path, "w") as archive:
        for name, text in WHEEL.items():
            archive.writestr(name, text)
    runpy.run_path(str(ROOT / "scripts/build_backend.py"))["add_launcher"](path, launcher)
    return path


def test_the_record_lists_every_member(wheel):
    with ZipFile(wheel) as archive:
        lines = archive.read("spvcheck-1.dist-info/RECORD").decode().splitlines()
        assert [line.split(",")[0] for line in lines] == archive.namelist()
    assert lines[0] == "spvcheck/__init__.py,sha256=47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU,0"


def test_the_installed_launcher_finds_its_python(wheel, tmp_path):
    home = tmp_path / "with spaces"
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", home]
    subprocess.run([*pip, "install", "--quiet", "--no-index", wheel], check=True)
    assert subprocess.check_output([scripts / "spvcheck", "rules"], text=True) == "python\n"
