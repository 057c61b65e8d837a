"""The main command: validate files."""

from __future__ import annotations

import argparse
import os

from spvcheck._api import DEFAULT_ENV, DEFAULT_MAX_ERRORS, Validator
from spvcheck._cli.common import COMMANDS, DEVICE_KEYS, Parser, UsageError, read_input, target
from spvcheck._cli.config import read_config
from spvcheck._cli.output import FORMATS, Output
from spvcheck._errors import Error
from spvcheck._options import LIMITS, SWITCHES, flag, thread_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_SUFFIXES = (".spv", ".spvasm")

_DESCRIPTION = """\
Validate SPIR-V modules: binaries, assembly or hex dumps. A directory is searched for .spv and
.spvasm files. With no PATH, or with -, the module is read from standard input."""

_EXIT_STATUS = """\
The exit status is 0 if every module is valid, 1 if one is invalid, and 2 for a usage error, an
unreadable file or a directory with no module."""


def _spec_value(text: str) -> tuple[int, float]:
    spec_id, _, value = text.lower().partition("=")
    value = {"true": "1", "false": "0"}.get(value, value)
    try:
        is_whole = value.lstrip("+-").isdecimal()
        return int(spec_id), int(value, 16) if "0x" in value else int(value) if is_whole else float(
            value
        )
    except ValueError:
        problem = f"expected ID=VALUE, such as 0=64, 1=0.5 or 2=true, not {text!r}"
        raise argparse.ArgumentTypeError(problem) from None


def _parser() -> Parser:
    commands = "".join(f"  spvcheck {name:14}{row[2]}\n" for name, row in COMMANDS.items())
    epilog = f"other commands:\n{commands}\n{_EXIT_STATUS}"
    parser = Parser("spvcheck", "[options] [PATH ...]", _DESCRIPTION, epilog)
    parser.add_color()
    add = parser.add_argument
    add("--no-config", action="store_true", help="ignore [tool.spvcheck] in pyproject.toml")
    # A setting that is not given is absent, so that the configuration can supply it.
    parser.argument_default = argparse.SUPPRESS
    add(
        "--target-env",
        dest="env",
        type=target,
        help=f"the target, one of `spvcheck envs` (default: {DEFAULT_ENV})",
    )
    add("--device", metavar="FILE", help="the target, from vulkaninfo, clinfo or a Vulkan profile")
    add("--select", metavar="NAME", help="which device or profile in FILE, by name or number")
    add("--extension", action="append", metavar="NAME", help="add extensions to the target (a,b)")
    add("--feature", action="append", metavar="NAME", help="add features to the target (a,b)")
    add("--strict", action="store_true", help="make warnings errors, and turn pedantic rules on")
    add("--ignore", action="append", metavar="RULE", help="report nothing for these rules (a,b)")
    add(
        "--max-errors",
        type=int,
        metavar="N",
        help=f"stop a module after N errors (default: {DEFAULT_MAX_ERRORS})",
    )
    add("--format", choices=FORMATS, metavar="FORMAT", help=f"one of {', '.join(FORMATS)}")
    add("-j", "--jobs", type=int, metavar="N", help="use N threads (default: one for each core)")
    add("-q", "--quiet", action="store_true", help="give the verdict by the exit status alone")
    add(
        "--spec",
        dest="specialize",
        action="append",
        type=_spec_value,
        metavar="ID=VALUE",
        help="evaluate specialization constants, with this value for a SpecId",
    )
    switches = parser.add_argument_group("switches")
    for name, meaning in SWITCHES.items():
        switches.add_argument(flag(name), action="store_true", help=meaning)
    limits = parser.add_argument_group("limits")
    for name, bounded in LIMITS.items():
        limits.add_argument(flag(name), type=int, metavar="N", help=f"limit on the {bounded}")
    return parser


def run(argv: list[str]) -> int:
    flags, arguments = _parser().parse(argv, None)
    given: dict[str, Any] = vars(flags)
    color = given.pop("color")
    defaults = {} if given.pop("no_config") else read_config()
    ignored = [name.strip() for names in given.get("ignore", ()) for name in names.split(",")]
    if "specialize" in given:
        given["specialize"] = dict(given["specialize"])
    if "env" in given or "device" in given:
        defaults = {k: v for k, v in defaults.items() if k != "env" and k not in DEVICE_KEYS}
    settings = defaults | given
    for key in {"extension", "feature"} & defaults.keys() & given.keys():
        settings[key] = defaults[key] + given[key]
    settings["ignore"] = [*defaults.get("ignore", ()), *ignored]
    format_, is_quiet = settings.pop("format", "text"), settings.pop("quiet", False)
    try:
        jobs = thread_count(settings.pop("jobs", None))
        if any(key in settings for key in DEVICE_KEYS):
            from spvcheck._cli.device import shaped_target

            settings["env"] = shaped_target(settings)
        validator = Validator(**settings)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if arguments.count("-") > 1:
        raise UsageError("standard input can be read only once")

    with Output(format_, validator.env, color, is_quiet) as output:
        paths: list[str] = []
        for argument in arguments or ["-"]:
            is_directory = argument != "-" and os.path.isdir(argument)
            paths += _modules_in(argument, output.add_unreadable) if is_directory else [argument]
        output.expect(len(paths))
        reports = validator.validate_many((path for path in paths if path != "-"), jobs=jobs)
        for path in paths:
            try:
                is_stdin = path == "-"
                report = (
                    validator._validate_contents(*read_input(path)) if is_stdin else next(reports)
                )
            except OSError as error:
                output.add_unreadable(path, error.strerror or str(error))
            except (Error, MemoryError) as error:
                output.add_unreadable(path, str(error) or "out of memory")
            else:
                output.add(report)
        return output.finish()


def _modules_in(directory: str, fail: Callable[[str, str], None]) -> list[str]:
    paths = sorted(_walk(directory, fail))
    if not paths:
        fail(directory, f"the directory holds no {' or '.join(_SUFFIXES)} file")
    return paths


def _walk(root: str, fail: Callable[[str, str], None]) -> Iterator[str]:
    """Links to directories are not followed, as they can form cycles."""
    pending = [root]
    while pending:
        directory = pending.pop()
        try:
            with os.scandir(directory) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                    elif entry.name.endswith(_SUFFIXES) and _is_file_or_broken_link(entry):
                        yield entry.path
        except OSError as error:
            fail(directory, error.strerror or str(error))


def _is_file_or_broken_link(entry: os.DirEntry[str]) -> bool:
    """A broken link is worth an error. A pipe would block."""
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()
