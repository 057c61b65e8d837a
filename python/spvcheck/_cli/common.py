"""What the subcommands share."""

from __future__ import annotations

import os
import sys

from spvcheck import _native
from spvcheck._base.errors import Error
from spvcheck._base.printable import printable
from spvcheck._base.reading import STDIN_NAME, read_file, read_stream
from spvcheck._diagnostics.text import Paint, ansi, unstyled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

SUCCESS, INVALID, TROUBLE = 0, 1, 2
#: What stops the work on one file, and leaves the others to be done.
FILE_TROUBLES = (OSError, Error, MemoryError)

#: Each subcommand's module, function and summary.
COMMANDS = {
    "as": ("convert", "run_as", "assemble, as spirv-as does"),
    "dis": ("convert", "run_dis", "disassemble, as spirv-dis does"),
    "requirements": ("requirements", "run", "list what modules need of a device, or what it lacks"),
    "explain": ("explain", "run", "explain a rule or a VUID"),
    "rules": ("catalog", "run_rules", "list the rules"),
    "envs": ("catalog", "run_envs", "list the target environments"),
}


class UsageError(Exception):
    """The command cannot do what it was asked."""


def is_terminal(stream: TextIO | None) -> bool:
    """Whether the output goes to one that obeys escape sequences, as a console is first told to."""
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        from spvcheck._cli.windows import enable_escapes

        if not enable_escapes(stream):
            return False
    return os.environ.get("TERM") != "dumb"


def wants_color(stream: TextIO, asked: bool | None) -> bool:
    if asked is False or (not asked and os.environ.get("NO_COLOR")):
        return False
    return is_terminal(stream) or bool(asked or os.environ.get("FORCE_COLOR"))


def painter(stream: TextIO, asked: bool | None) -> Paint:
    return ansi if wants_color(stream, asked) else unstyled


def one_file(argument: str) -> str:
    """The file that an argument stands for, where the shell leaves wildcards to programs."""
    try:
        path, *others = _native.expand_wildcards(argument)
    except ValueError as error:
        raise UsageError(f"{argument}: {error}") from None
    if others:
        raise UsageError(f"{argument}: {len(others) + 1} files match, but the command takes one")
    return path


def read_input(path: str) -> tuple[bytes, str]:
    """The contents of a file, or of standard input for `-`, and what to call it."""
    if path != "-":
        return read_file(path), path
    if sys.stdin is None:
        raise UsageError("standard input is closed")
    if sys.stdin.isatty():
        print("spvcheck: reading standard input; try --help", file=sys.stderr)
    return read_stream(sys.stdin.buffer, STDIN_NAME), STDIN_NAME


def reason_for(error: BaseException) -> str:
    """Without the file's name."""
    if isinstance(error, MemoryError):
        return "out of memory"
    return (isinstance(error, OSError) and error.strerror) or str(error)


def complain(message: str) -> None:
    print(f"spvcheck: error: {printable(message)}", file=sys.stderr)
