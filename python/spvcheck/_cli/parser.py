"""Argument parsing for every subcommand."""

from __future__ import annotations

import argparse
import os
import sys

from spvcheck._cli.common import UsageError
from spvcheck._native import __version__
from spvcheck._settings import auto
from spvcheck.environments import Environment, environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

#: Flags that people know from elsewhere, and that are spelt nothing like their counterparts here.
_IN_OTHER_TOOLS = {
    "werror": "--warnings-as-errors",
    "pedantic": "--strict",
    "threads": "--jobs",
    "output": "-o",
    "json": "--format",
    "sarif": "--format",
    "profile": "--device",
}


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
        argv = _expanded(argv) if most is None else argv
        split = argv.index("--") if "--" in argv else len(argv)
        for word in argv[:split]:
            # Before Python 3.13, argparse turns this value into an empty list.
            if word.startswith("-") and (word.partition("=")[2] or word[-2:]) == "--":
                self.error(f"`--` is no value for a flag, as in {word!r}")
        flags, others = self.parse_known_args(argv[:split])
        for other in others:
            if other.startswith("-") and other != "-":
                self._refuse_flag(other.partition("=")[0])
        others += argv[split + 1 :]
        if most is not None and len(others) > most:
            self.error(f"unexpected argument {others[most]!r}")
        return flags, others

    def _refuse_flag(self, flag: str) -> NoReturn:
        from spvcheck._base.suggest import unknown

        meant = _IN_OTHER_TOOLS.get(flag.lower().lstrip("-"))
        if meant in self._option_string_actions:
            self.error(f"unknown flag {flag!r}; did you mean {meant!r}?")
        self.error(unknown("flag", flag, self._option_string_actions))

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse would drop the error of a full stream, and exit with 0.
        sys.stdout.write(message)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def target_or_auto(name: str) -> str:
    target(name, auto.target_or_auto)
    return name


def target(name: str, look_up: Callable[[str], Environment] = environment) -> Environment:
    """The type of `--target-env`."""
    try:
        return look_up(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _expanded(argv: list[str]) -> list[str]:
    """With the arguments of each `@FILE`, unless a file has that very name."""
    expanded: list[str] = []
    for index, word in enumerate(argv):
        if word == "--":
            return expanded + argv[index:]
        if word.startswith("@") and word != "@" and not os.path.lexists(word):
            from spvcheck._cli.argument_files import arguments_in

            expanded += arguments_in(word[1:])
        else:
            expanded.append(word)
    return expanded
