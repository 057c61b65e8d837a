"""Argument parsing for every subcommand."""

from __future__ import annotations

import argparse
import sys

from spvcheck._cli.common import UsageError
from spvcheck._native import __version__
from spvcheck._settings.auto import AUTO
from spvcheck.environments import Environment, environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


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
                from spvcheck._base.suggest import unknown

                self.error(unknown("flag", other.partition("=")[0], self._option_string_actions))
        others += argv[split + 1 :]
        if most is not None and len(others) > most:
            self.error(f"unexpected argument {others[most]!r}")
        return flags, others

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse would drop the error of a full stream, and exit with 0.
        sys.stdout.write(message)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def target_or_auto(name: str) -> Environment:
    return AUTO if name == AUTO.name else target(name)


def target(name: str) -> Environment:
    """The type of `--target-env`."""
    try:
        return environment(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
