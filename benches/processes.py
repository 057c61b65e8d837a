"""Timing whole processes."""

import shutil
import subprocess
import sysconfig
import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from benches.timing import ROUNDS, Bench


def installed_command() -> str:
    """The `spvcheck` of this Python, whatever else the PATH has."""
    if command := shutil.which("spvcheck", path=sysconfig.get_path("scripts")):
        return command
    raise SystemExit(f"The spvcheck command is not in {sysconfig.get_path('scripts')}")


def _call(command: Sequence[str], folder: Path, status: int) -> None:
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode != status:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise SystemExit(
            f"{' '.join(command)} gave status {done.returncode}, not {status}:\n{said}"
        )


def race_commands(
    bench: Bench,
    commands: Mapping[str, Sequence[str]],
    folder: Path,
    status: int = 0,
    rounds: int = ROUNDS,
) -> dict[str, float]:
    """Seconds on the clock, for those that are installed. Each must end with that status."""
    calls = {
        who: partial(_call, [str(Path(path).absolute()), *arguments], folder, status)
        for who, (program, *arguments) in commands.items()
        if (path := shutil.which(program))
    }
    return bench.race(calls, time.perf_counter, rounds)
