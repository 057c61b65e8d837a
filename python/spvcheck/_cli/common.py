"""What the subcommands share."""

from __future__ import annotations

import argparse
import os
import sys

from spvcheck._native import __version__
from spvcheck._printable import printable
from spvcheck._reading import read_file, read_stream
from spvcheck.environments import Environment, environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn, TextIO

    from spvcheck._formats.text import Paint

SUCCESS, INVALID, TROUBLE = 0, 1, 2
STDIN_NAME = "<stdin>"

#: The settings that describe a device.
DEVICE_KEYS = ("device", "select", "extension", "feature")

#: Each subcommand's module, function and summary.
COMMANDS = {
    "as": ("convert", "run_as", "assemble, as spirv-as does"),
    "dis": ("convert", "run_dis", "disassemble, as spirv-dis does"),
    "requirements": ("device", "run_requirements", "list what a module needs of a device"),
    "explain": ("catalog", "run_explain", "explain a rule or a VUID"),
    "rules": ("catalog", "run_rules", "list the rules"),
    "envs": ("catalog", "run_envs", "list the target environments"),
}


class UsageError(Exception):
    """The command cannot do what it was asked."""


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        # Asking the terminal for its width would import shutil on every run.
        super().__init__(prog, max_help_position=38, width=100)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, usage: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog,
            f"{prog} {usage}",
            description,
            epilog,
            formatter_class=_Formatter,
            allow_abbrev=False,
        )
        self.add_argument("--version", action="version", version=f"spvcheck {__version__}")

    def add_color(self) -> None:
        self.add_argument(
            "--color",
            action=argparse.BooleanOptionalAction,
            help="use colour or not, whatever the output is",
        )

    def parse(self, argv: list[str], most: int | None) -> tuple[argparse.Namespace, list[str]]:
        """The flags, and at most `most` other arguments, which may stand between them."""
        split = argv.index("--") if "--" in argv else len(argv)
        flags, others = self.parse_known_args(argv[:split])
        for other in others:
            if other.startswith("-") and other != "-":
                from spvcheck._suggest import unknown

                self.error(unknown("flag", other.partition("=")[0], self._option_string_actions))
        others += argv[split + 1 :]
        if most is not None and len(others) > most:
            self.error(f"unexpected argument {others[most]!r}")
        return flags, others

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def target(name: str) -> Environment:
    """The type of `--target-env`."""
    try:
        return environment(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_color(stream: TextIO, asked: bool | None) -> bool:
    if asked is not None:
        return asked
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or is_terminal(stream)


def painter(stream: TextIO, asked: bool | None) -> Paint:
    from spvcheck._formats.text import ansi, plain

    return ansi if wants_color(stream, asked) else plain


def read_input(path: str) -> tuple[bytes, str]:
    """The contents of a file, or of standard input for `-`, and what to call it."""
    if path != "-":
        return read_file(path), path
    if sys.stdin is None:
        raise UsageError("standard input is closed")
    if is_terminal(sys.stdin):
        print("spvcheck: reading standard input; try --help", file=sys.stderr)
    return read_stream(sys.stdin.buffer, STDIN_NAME), STDIN_NAME


def explain_os_error(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{error.filename}: {reason}" if error.filename else reason


def complain(message: str) -> None:
    print(f"spvcheck: error: {printable(message)}", file=sys.stderr)
