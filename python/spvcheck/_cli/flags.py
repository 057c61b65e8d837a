"""The flags of the main command."""

from __future__ import annotations

import argparse

from spvcheck._api.validator import DEFAULT_ENV, DEFAULT_MAX_ERRORS
from spvcheck._cli.common import COMMANDS
from spvcheck._cli.parser import Parser, target_or_auto
from spvcheck._formats import FORMATS
from spvcheck._settings.options import (
    DESCRIPTOR_LAYOUTS,
    LIMITS,
    REPORTING,
    SEVERITIES,
    SWITCHES,
    flag,
    spec_pair,
)

_DESCRIPTION = """\
Validate SPIR-V modules: binaries, assembly or hex dumps. A directory is searched for .spv and
.spvasm files. With no PATH, or with -, the module is read from standard input. @FILE
stands for the arguments in FILE, one to a line."""

_EXIT_STATUS = """\
The exit status is 0 if every module is valid, 1 if one is invalid, and 2 for a usage error, an
unreadable file or a directory with no module."""

#: What the command can do in place of validating each file. `modes.run` starts them.
MODES = {
    "pipeline": "check the stages of a pipeline together, or each pipeline in a folder",
    "link": "check that the modules' imports and exports link",
    "scan": "check the modules inside object files, libraries, executables and archives",
    "reflect": "say what each module contains, as text or JSON",
}


def spec_value(text: str) -> tuple[int | str, float]:
    try:
        return spec_pair(text)
    except ValueError:
        problem = f"expected ID=VALUE or NAME=VALUE, such as 0=64, GAIN=0.5 or 2=true, not {text!r}"
        raise argparse.ArgumentTypeError(problem) from None


def add_job_flags(parser: Parser) -> None:
    """Those of every command that goes through a project's modules."""
    parser.add_color()
    add = parser.add_argument
    add("--no-config", action="store_true", help="ignore [tool.spvcheck] in pyproject.toml")
    # A setting that is not given is absent, so that the configuration can supply it.
    parser.argument_default = argparse.SUPPRESS
    add("--exclude", action="append", metavar="GLOB", help="skip the files and folders that match")
    for name, meaning in SEVERITIES.items():
        add(flag(name), action="append", metavar="RULE", help=f"{meaning} (a,b/*)")
    add(
        "--spec",
        dest="specialize",
        action="append",
        type=spec_value,
        metavar="ID=VALUE",
        help="evaluate specialization constants, with this value for a SpecId or name",
    )
    add("-q", "--quiet", action="store_true", help="give the verdict by the exit status alone")


def check_parser() -> Parser:
    commands = "".join(f"  spvcheck {name:14}{row[2]}\n" for name, row in COMMANDS.items())
    epilog = f"other commands:\n{commands}\n{_EXIT_STATUS}"
    parser = Parser("spvcheck", "[options] [PATH ...]", _DESCRIPTION, epilog)
    add_job_flags(parser)
    add = parser.add_argument
    add(
        "--target-env",
        dest="env",
        type=target_or_auto,
        help=f"the target, auto or one of `spvcheck envs` (default: {DEFAULT_ENV})",
    )
    add("--device", metavar="FILE", help="the target: a profile, or from vulkaninfo or clinfo")
    add("--select", metavar="NAME", help="which device or profile in FILE, by name or number")
    add("--extension", action="append", metavar="NAME", help="add extensions to the target (a,b)")
    add("--feature", action="append", metavar="NAME", help="add features to the target (a,b)")
    add("--strict", action="store_true", help="make warnings errors, and turn pedantic rules on")
    for name, meaning in REPORTING.items():
        add(flag(name), action="store_true", help=meaning)
    add(
        "--max-errors",
        type=int,
        metavar="N",
        help=f"stop a module after N errors (default: {DEFAULT_MAX_ERRORS})",
    )
    modes = parser.add_mutually_exclusive_group()
    for name, meaning in MODES.items():
        modes.add_argument(flag(name), dest="mode", action="store_const", const=name, help=meaning)
    add("--source-root", action="append", metavar="DIR", help="look here for shaders' sources")
    add("--format", choices=FORMATS, metavar="FORMAT", help=f"one of {', '.join(FORMATS)}")
    add("-j", "--jobs", type=int, metavar="N", help="use N threads (default: one for each core)")
    switches = parser.add_argument_group("switches")
    for name, meaning in SWITCHES.items():
        switches.add_argument(flag(name), action="store_true", help=meaning)
    limits = parser.add_argument_group("limits")
    for name, bounded in LIMITS.items():
        limits.add_argument(flag(name), type=int, metavar="N", help=f"limit on the {bounded}")
    heaps = parser.add_argument_group("descriptor heaps")
    for name, kind in DESCRIPTOR_LAYOUTS.items():
        heaps.add_argument(flag(name), metavar="SIZE:ALIGN", help=f"that of {kind} descriptors")
    return parser
