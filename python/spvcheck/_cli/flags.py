"""The flags of the main command."""

from __future__ import annotations

import argparse

from spvcheck._api.validator import DEFAULT_ENV
from spvcheck._cli.common import COMMANDS
from spvcheck._cli.parser import Parser, target_or_auto
from spvcheck._formats import FORMATS
from spvcheck._settings.options import SETTINGS, SEVERITIES, flag, spec_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
    "reduce": "shrink a module around its first error, or what --rule or --keep names",
}
#: The flags of --reduce, by their arguments' names in `reduce.run`.
REDUCE_FLAGS = {
    "output": ("-o", "OUT", "the result: assembly for .spvasm or - (the default), or else binary"),
    "rule": ("--rule", "RULE", "keep the first finding of RULE, which is turned on"),
    "keep": ("--keep", "COMMAND", "keep `COMMAND FILE` exiting with 0"),
}


def spec_value(text: str) -> tuple[int | str, float]:
    try:
        return spec_pair(text)
    except ValueError:
        problem = f"expected ID=VALUE or NAME=VALUE, such as 0=64, GAIN=0.5 or 2=true, not {text!r}"
        raise argparse.ArgumentTypeError(problem) from None


#: How argparse reads each kind of setting, and where a setting differs from its kind.
_KINDS: dict[str, dict[str, Any]] = {
    "boolean": {"action": "store_true"},
    "switch": {"action": "store_true"},
    "integer": {"type": int, "metavar": "N"},
    "layout": {"metavar": "SIZE:ALIGN"},
    "rules": {"action": "append", "metavar": "RULE"},
    "assignments": {"action": "append", "type": spec_value, "metavar": "ID=VALUE"},
    "assumptions": {"action": "append", "metavar": "NAME=VALUES"},
    "text": {"metavar": "NAME"},
    "file": {"metavar": "FILE"},
    "names": {"action": "append", "metavar": "NAME"},
    "patterns": {"action": "append", "metavar": "GLOB"},
    "folders": {"action": "append", "metavar": "DIR"},
}
_PARTICULARS: dict[str, dict[str, Any]] = {
    "env": {"type": target_or_auto, "metavar": "ENV"},
    "format": {"choices": FORMATS, "metavar": "FORMAT", "help": f"one of {', '.join(FORMATS)}"},
}
_SHORT = {"quiet": ["-q"], "jobs": ["-j"]}
_HEADINGS = {"switches": "switches", "limits": "limits", "heaps": "descriptor heaps"}
_OF_EVERY_JOB = ("exclude", *SEVERITIES, "specialize", "quiet")


def _add_setting(group: argparse._ActionsContainer, name: str) -> None:
    row = SETTINGS[name]
    default = DEFAULT_ENV if name == "env" else row["default"]
    meaning = row["help"] + (f" (default: {default})" if default else "")
    details: dict[str, Any] = {"help": meaning, **_KINDS[row["kind"]], **_PARTICULARS.get(name, {})}
    group.add_argument(*_SHORT.get(name, ()), flag(name), dest=name, **details)


def add_job_flags(parser: Parser) -> None:
    """Those of every command that goes through a project's modules."""
    parser.add_color()
    add = parser.add_argument
    add("--no-config", action="store_true", help="ignore [tool.spvcheck] in pyproject.toml")
    # A setting that is not given is absent, so that the configuration can supply it.
    parser.argument_default = argparse.SUPPRESS
    for name in _OF_EVERY_JOB:
        _add_setting(parser, name)


def check_parser() -> Parser:
    commands = "".join(f"  spvcheck {name:14}{row[2]}\n" for name, row in COMMANDS.items())
    epilog = f"other commands:\n{commands}\n{_EXIT_STATUS}"
    parser = Parser("spvcheck", "[options] [PATH ...]", _DESCRIPTION, epilog)
    add_job_flags(parser)
    groups = {group: parser.add_argument_group(title) for group, title in _HEADINGS.items()}
    for name, row in SETTINGS.items():
        if name not in _OF_EVERY_JOB:
            _add_setting(groups.get(row["group"], parser), name)
    meaning = "record the findings in FILE, for --baseline, instead of reporting them"
    parser.add_argument("--write-baseline", metavar="FILE", help=meaning)
    modes = parser.add_mutually_exclusive_group()
    for name, meaning in MODES.items():
        modes.add_argument(f"--{name}", dest="mode", action="store_const", const=name, help=meaning)
    reducing = parser.add_argument_group("with --reduce")
    for name, (spelling, value, meaning) in REDUCE_FLAGS.items():
        reducing.add_argument(spelling, dest=name, metavar=value, help=meaning)
    return parser
