"""The build backend: maturin, and then the native launcher in place of the wheel's command.

maturin ships no executable beside an extension, so its own wheels start Python for every run. To
add the launcher to such a wheel, in the environment that built it:

    python scripts/build_backend.py WHEEL [ARGUMENTS OF CARGO BUILD]
    python scripts/build_backend.py WHEEL --launcher BUILT-FILE
"""

import base64
import hashlib
import json
import os
import re
import shutil
import stat
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = ROOT / "rust/launcher/Cargo.toml"
Settings = Mapping[str, Any] | None


def add_launcher(wheel: Path, launcher: Path) -> Path:
    """The Python command becomes `spvcheck-python`, which the launcher finds beside itself.

    Returns the wheel, which has a new name if the launcher needs a newer glibc than its tag said.
    """
    with ZipFile(wheel) as source:
        members = {info.filename: (info, source.read(info)) for info in source.infolist()}
    if any(".data/scripts/" in name for name in members):
        raise SystemExit(f"{wheel} has the launcher already")
    executable = launcher.read_bytes()
    extensions = (data for name, (_, data) in members.items() if name.endswith((".so", ".pyd")))
    if any(_machine(extension) != _machine(executable) for extension in extensions):
        raise SystemExit(f"{launcher} is for another system or processor than {wheel}")
    metadata = next(name for name in members if name.endswith(".dist-info/RECORD"))
    record, _ = members.pop(metadata)
    stem = metadata.removesuffix(".dist-info/RECORD")

    info, scripts = members[f"{stem}.dist-info/entry_points.txt"]
    members[info.filename] = info, re.sub(rb"(?m)^spvcheck(?= ?=)", b"spvcheck-python", scripts)
    info = ZipInfo(f"{stem}.data/scripts/{launcher.name}", record.date_time)
    info.external_attr = (stat.S_IFREG | 0o755) << 16
    members[info.filename] = info, executable

    start, _, platform = wheel.stem.rpartition("-")
    if (needed := _platform_of(executable, platform)) != platform:
        info, about = members[f"{stem}.dist-info/WHEEL"]
        tags = re.sub(rb"(?m)^(Tag: .*-).*\n(?:Tag: .*\n)*", rb"\g<1>%s\n" % needed.encode(), about)
        members[info.filename] = info, tags

    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, (_, data) in members.items()]
    members[metadata] = record, f"{''.join(lines)}{metadata},,\n".encode()
    with ZipFile(wheel, "w") as target:
        for info, data in members.values():
            target.writestr(info, data, ZIP_DEFLATED)
    return wheel.replace(wheel.with_stem(f"{start}-{needed}"))


def _machine(binary: bytes) -> bytes:
    """The fields of an ELF, PE or Mach-O header that name the format and the processor."""
    if binary.startswith(b"\x7fELF"):
        return binary[:6] + binary[18:20]
    if binary.startswith(b"MZ"):
        start = int.from_bytes(binary[0x3C:0x40], "little")
        return binary[start : start + 6]
    return binary[:8]


def _platform_of(executable: bytes, platform: str) -> str:
    """The platform tag, with the newest version of glibc that the executable names."""
    needed = max(map(int, re.findall(rb"\0GLIBC_2\.([0-9]+)", executable)), default=0)
    tag = re.search(r"manylinux_2_([0-9]+)_(\w+)", platform)
    return f"manylinux_2_{needed}_{tag[2]}" if tag and int(tag[1]) < needed else platform


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _maturin() -> Any:
    os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
    import maturin  # type: ignore[import-untyped]

    return maturin


def _build_launcher(folder: str, settings: Settings) -> Path:
    """By maturin, so that its arguments and variables mean what they do for the extension."""
    arguments = [f"--manifest-path={LAUNCHER}", *_maturin().get_maturin_pep517_args(settings)]
    # The training of a profile runs only the extension.
    arguments = [word for word in arguments if word != "--pgo"]
    guided = {"MATURIN_PGO": os.environ.pop("MATURIN_PGO")} if "MATURIN_PGO" in os.environ else {}
    try:
        name = _maturin().build_wheel(folder, {"build-args": arguments})
    finally:
        os.environ.update(guided)
    with ZipFile(Path(folder, name)) as wheel:
        (script,) = (name for name in wheel.namelist() if ".data/scripts/" in name)
        return Path(wheel.extract(script, folder))


def _with_launcher(build: Callable[[str, Settings], str], folder: str, settings: Settings) -> str:
    # Only a wheel that has its launcher gets to `folder`.
    with TemporaryDirectory() as for_launcher, TemporaryDirectory() as for_wheel:
        launcher = _build_launcher(for_launcher, settings)
        wheel = add_launcher(Path(for_wheel, build(for_wheel, settings)), launcher)
        shutil.move(wheel, Path(folder, wheel.name))
    return wheel.name


# There are no hooks that prepare metadata, as maturin's would name other scripts than the wheel.


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return _with_launcher(_maturin().build_wheel, wheel_directory, config_settings)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return _with_launcher(_maturin().build_editable, wheel_directory, config_settings)


def __getattr__(hook: str) -> Any:
    """The hooks that are maturin's own."""
    if hook == "build_sdist" or hook.startswith("get_requires_for_build_"):
        return getattr(_maturin(), hook)
    raise AttributeError(hook)


def _built_by_cargo(arguments: list[str]) -> Path:
    command = ["cargo", "build", f"--manifest-path={LAUNCHER}"]
    command.append("--message-format=json-render-diagnostics")
    if not any(word.startswith(("--profile", "--release")) for word in arguments):
        command.append("--release")
    messages = map(json.loads, subprocess.check_output(command + arguments, cwd=ROOT).splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


if __name__ == "__main__":
    match sys.argv[1:]:
        case [wheel, "--launcher", built]:
            print(add_launcher(Path(wheel), Path(built)))
        case [wheel, *arguments] if wheel.endswith(".whl"):
            print(add_launcher(Path(wheel), _built_by_cargo(arguments)))
        case _:
            raise SystemExit(__doc__)
