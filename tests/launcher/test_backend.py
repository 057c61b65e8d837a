"""The build backend's changes to maturin's wheel."""

import os
import shutil
import subprocess
import sys
import sysconfig
from zipfile import ZipFile

import pytest

import build_backend
from build_backend import add_launcher

ABOUT = "spvcheck-1.dist-info/WHEEL"
WHEEL = {
    "spvcheck/__init__.py": "",
    "spvcheck/_cli.py": "def script(): print('python')",
    "spvcheck-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: spvcheck\nVersion: 1\n",
    "spvcheck-1.dist-info/entry_points.txt": "[console_scripts]\nspvcheck=spvcheck._cli:script\n",
    "spvcheck-1.dist-info/RECORD": "",
}
ELF = b"\x7fELF\2\1".ljust(18, b"\0")
PE = b"MZ".ljust(0x3C, b"\0") + b"\x40\0\0\0PE\0\0"
#: The start of a binary for x86-64 and for Arm on each system, and of a universal one.
HEADERS = [
    *(ELF + machine for machine in (b"\x3e\0", b"\xb7\0")),
    *(PE + machine for machine in (b"\x64\x86", b"\x64\xaa")),
    *(b"\xcf\xfa\xed\xfe" + machine for machine in (b"\7\0\0\1", b"\x0c\0\0\1")),
    b"\xca\xfe\xba\xbe\0\0\0\2",
]


def plain_wheel(folder, platform="any", extension=None):
    tags = "".join(f"Tag: py3-none-{each}\n" for each in platform.split("."))
    members = WHEEL | {ABOUT: f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\n{tags}"}
    members |= {"spvcheck/_native.so": extension} if extension else {}
    with ZipFile(path := folder / f"spvcheck-1-py3-none-{platform}.whl", "w") as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return path


@pytest.fixture
def wheel(launcher, tmp_path):
    return add_launcher(plain_wheel(tmp_path), launcher)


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


@pytest.mark.parametrize(
    ("platform", "glibc", "expected"),
    [
        ("manylinux_2_34_x86_64", "2.35", "manylinux_2_35_x86_64"),
        ("manylinux_2_17_aarch64.manylinux2014_aarch64", "2.28", "manylinux_2_28_aarch64"),
        ("manylinux_2_17_x86_64.manylinux2014_x86_64", "2.17", None),
        ("manylinux_2_34_x86_64", "2.9", None),
        ("linux_x86_64", "2.35", None),
    ],
)
def test_the_tag_is_true_of_the_launcher(platform, glibc, expected, tmp_path):
    (launcher := tmp_path / "spvcheck").write_bytes(f"\0GLIBC_2.2.5\0GLIBC_{glibc}\0".encode())
    wheel, expected = add_launcher(plain_wheel(tmp_path, platform), launcher), expected or platform
    assert [*tmp_path.glob("*.whl")] == [wheel]
    assert wheel.name == f"spvcheck-1-py3-none-{expected}.whl"
    with ZipFile(wheel) as archive:
        tags = archive.read(ABOUT).decode().splitlines()[2:]
    assert tags == [f"Tag: py3-none-{each}" for each in expected.split(".")]


@pytest.mark.parametrize("extension", HEADERS, ids=range(len(HEADERS)))
def test_a_launcher_for_another_machine_is_refused(extension, tmp_path):
    wheel, launcher = plain_wheel(tmp_path, extension=extension), tmp_path / "spvcheck"
    for other in set(HEADERS) - {extension}:
        launcher.write_bytes(other)
        with pytest.raises(SystemExit, match="another system or processor"):
            add_launcher(wheel, launcher)
    launcher.write_bytes(extension + b"code")
    assert add_launcher(wheel, launcher) == wheel


@pytest.mark.skipif(not shutil.which("cargo"), reason="needs Rust")
def test_a_launcher_that_cannot_be_built_fails_the_build(tmp_path, monkeypatch, capfd):
    (manifest := tmp_path / "Cargo.toml").write_text("broken")
    monkeypatch.setattr(build_backend, "LAUNCHER", manifest)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.chdir(build_backend.ROOT)
    with pytest.raises(SystemExit):
        build_backend.build_wheel(str(tmp_path))
    assert "broken" in capfd.readouterr().err
    assert not [*tmp_path.glob("*.whl")]
