"""The build backend: maturin, and then the native launcher in place of the wheel's command.

maturin ships no executable beside an extension, so its own wheels start Python for every run. To
add the launcher to such a wheel, in the environment that built it:

    python scripts/build_backend.py WHEEL [--profile NAME] [--target TRIPLE]
    python scripts/build_backend.py WHEEL --launcher BUILT-FILE
"""

import argparse
import base64
import hashlib
import json
import os
import re
import shutil
import stat
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parent.parent
Settings = Mapping[str, Any] | None


def build_launcher(maturin_arguments: list[str]) -> Path:
    """Builds it with those of maturin's arguments that say how to compile."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--profile", default="release")
    for flag in ("--target", "--target-dir", "--jobs"):
        parser.add_argument(flag)
    for flag in ("--locked", "--frozen", "--offline"):
        parser.add_argument(flag, action="store_true")
    command = ["cargo", "build", "-p", "spvcheck-launcher"]
    for name, value in vars(parser.parse_known_args(maturin_arguments)[0]).items():
        if value:
            command.append(f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}"))
    command.append("--message-format=json-render-diagnostics")
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def add_launcher(wheel: Path, launcher: Path) -> None:
    """The Python command becomes `spvcheck-python`, which the launcher finds beside itself."""
    with ZipFile(wheel) as source:
        members = {info.filename: (info, source.read(info)) for info in source.infolist()}
    if any(".data/scripts/" in name for name in members):
        raise SystemExit(f"{wheel} has the launcher already")
    metadata = next(name for name in members if name.endswith(".dist-info/RECORD"))
    record, _ = members.pop(metadata)
    stem = metadata.removesuffix(".dist-info/RECORD")

    info, scripts = members[f"{stem}.dist-info/entry_points.txt"]
    members[info.filename] = info, re.sub(rb"(?m)^spvcheck(?= ?=)", b"spvcheck-python", scripts)
    info = ZipInfo(f"{stem}.data/scripts/{launcher.name}", record.date_time)
    info.external_attr = (stat.S_IFREG | 0o755) << 16
    members[info.filename] = info, launcher.read_bytes()

    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, (_, data) in members.items()]
    members[metadata] = record, f"{''.join(lines)}{metadata},,\n".encode()
    with ZipFile(wheel, "w") as target:
        for info, data in members.values():
            target.writestr(info, data, ZIP_DEFLATED)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _maturin() -> Any:
    os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
    import maturin  # type: ignore[import-untyped]

    return maturin


def _with_launcher(folder: str, name: str, settings: Settings) -> str:
    if shutil.which("cargo"):
        arguments = _maturin().get_maturin_pep517_args(settings)
        add_launcher(Path(folder, name), build_launcher(arguments))
    else:
        # maturin has used a temporary Rust of its own.
        print("warning: cargo is not on the PATH, so spvcheck gets no launcher", file=sys.stderr)
    return name


# There are no hooks that prepare metadata, as maturin's would name other scripts than the wheel.


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    name = _maturin().build_wheel(wheel_directory, config_settings)
    return _with_launcher(wheel_directory, name, config_settings)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    name = _maturin().build_editable(wheel_directory, config_settings)
    return _with_launcher(wheel_directory, name, config_settings)


def __getattr__(hook: str) -> Any:
    """The hooks that are maturin's own."""
    if hook == "build_sdist" or hook.startswith("get_requires_for_build_"):
        return getattr(_maturin(), hook)
    raise AttributeError(hook)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [wheel, "--launcher", built]:
            add_launcher(Path(wheel), Path(built))
        case [wheel, *arguments] if wheel.endswith(".whl"):
            add_launcher(Path(wheel), build_launcher(arguments))
        case _:
            raise SystemExit(__doc__)
