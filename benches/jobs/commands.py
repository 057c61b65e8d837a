"""The installed command beside Khronos's, as whole processes."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import spvcheck
from benches import generated
from benches.corpora import VULKAN
from benches.processes import installed_command, race_commands
from benches.tables import SPVCHECK, Row, duration, durations, number, size, table
from benches.timing import LARGE, Bench, is_valid, spread

FOLDER = 5000


def run(bench: Bench) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        yield from _run_in(bench, Path(scratch))


def _run_in(bench: Bench, folder: Path) -> Iterator[str]:
    ours, rows = installed_command(), list[Row]()

    def add(task: str, peer: str, *arguments: str, status: int = 0, rounds: int = 15) -> float:
        verb = [] if peer == "val" else [peer]
        commands = {
            SPVCHECK: [ours, *verb, *arguments],
            "SPIRV-Tools": [f"spirv-{peer}", *arguments],
        }
        if "shaders" in arguments and not _takes_folders():
            del commands["SPIRV-Tools"]
        seconds = race_commands(bench, commands, folder, status, rounds)
        rows.append({"Command": task} | durations(seconds))
        return seconds[SPVCHECK]

    target, shader = ("--target-env", VULKAN), generated.branches(15)
    (folder / "clean.spv").write_bytes(shader)
    (folder / "faulty.spv").write_bytes(generated.broken(shader))
    (folder / "clean.spvasm").write_text(spvcheck.disassemble(shader), encoding="utf-8")
    add("One clean shader", "val", *target, "clean.spv")
    (folder / "pyproject.toml").write_text(f'[tool.spvcheck]\ntarget-env = "{VULKAN}"\n')
    add("The same, with a pyproject.toml", "val", *target, "clean.spv")
    (folder / "pyproject.toml").unlink()
    faulty = add("One faulty shader", "val", *target, "faulty.spv", status=1)
    start = race_commands(bench, {"": [sys.executable, "-c", "pass"]}, folder, rounds=15)[""]
    add("Disassemble one shader", "dis", "clean.spv")
    add("Assemble one shader", "as", "clean.spvasm", "-o", "out.spv")

    shaders = _clean_shaders(bench) or [shader]
    (folder / "shaders").mkdir()
    for count, data in enumerate(shaders):
        (folder / f"shaders/{count}.spv").write_bytes(data)
    task = f"A folder of {len(shaders):,} clean shaders, {size(sum(map(len, shaders)))}"
    add(task, "val", *target, "shaders", rounds=3)
    shutil.copy(folder / "faulty.spv", folder / "shaders")
    add("The same, and a faulty one", "val", *target, "shaders", status=1, rounds=3)

    yield table(rows)
    yield (
        f"Python alone starts in {duration(start)}, "
        f"so the faulty shader takes {number(faulty / start)} starts of Python."
    )


def _clean_shaders(bench: Bench) -> list[bytes]:
    shaders = [m for m in bench.corpus.modules if m.env == VULKAN and len(m.data) < LARGE]
    clean = [m for m in shaders if not spvcheck.validate(m.data, VULKAN, max_errors=1).diagnostics]
    return [m.data for m in spread(clean, bench.scaled(FOLDER)) if is_valid(m)]


def _takes_folders() -> bool:
    """Older releases of spirv-val take only a file."""
    peer = shutil.which("spirv-val")
    return bool(peer and b"directory" in subprocess.run([peer, "-h"], capture_output=True).stdout)
