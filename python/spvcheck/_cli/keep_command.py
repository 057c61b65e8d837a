"""The command of `--keep`, which says by its exit status whether a module is of interest."""

from __future__ import annotations

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from spvcheck._cli.common import UsageError

_SHOWN_CHARACTERS = 500


def _quoted(path: str, system: str = os.name) -> str:
    # cmd.exe splits at & and | even without a space, and no path of Windows has a quote.
    return f'"{path}"' if system == "nt" else shlex.quote(path)


class KeepCommand:
    """A line for the shell, which gets a module's path as one more argument."""

    def __init__(self, command: str) -> None:
        if not command.strip():
            raise UsageError("--keep takes a command")
        self._command = command.strip()
        self._folder = tempfile.TemporaryDirectory(prefix="spvcheck-", ignore_cleanup_errors=True)
        self._calls = 0

    def __call__(self, module: bytes) -> bool:
        """The first module is the input, so it is a mistake if that fails."""
        self._calls += 1
        # A new name each time, so that no cache of the command's can answer for an earlier module.
        path = Path(self._folder.name, f"{self._calls}.spv")
        path.write_bytes(module)
        with tempfile.TemporaryFile() as log:
            line = f"{self._command} {_quoted(str(path))}"
            status = subprocess.call(
                line, shell=True, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
            if status and self._calls == 1:
                log.seek(0)
                said = " ".join(log.read().decode(errors="replace").split())[-_SHOWN_CHARACTERS:]
                problem = f"the command of --keep must exit with 0 for the input, but gave {status}"
                raise UsageError(f"{problem}: {said}" if said else problem)
        path.unlink(missing_ok=True)
        return status == 0

    def __enter__(self) -> KeepCommand:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()
