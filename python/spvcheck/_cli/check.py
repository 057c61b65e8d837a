"""The main command: validate files."""

from __future__ import annotations

import os

from spvcheck._api.validator import Validator
from spvcheck._base.errors import Error
from spvcheck._cli.common import DEVICE_KEYS, UsageError, read_input
from spvcheck._cli.config import read_config
from spvcheck._cli.output import Output
from spvcheck._settings.options import SWITCHES, flag, thread_count
from spvcheck.environments import environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_SUFFIXES = (".spv", ".spvasm")


def _parse_plainly(argv: list[str]) -> tuple[dict[str, Any], list[str]] | None:
    """Reads paths, a target and switches. The rest needs argparse, which starts slowly."""
    given: dict[str, Any] = {"color": None, "no_config": False}
    switches, paths, words = {flag(name): name for name in (*SWITCHES, "strict")}, [], iter(argv)
    for word in words:
        name, has_value, value = word.partition("=")
        if name == "--target-env":
            try:
                given["env"] = environment(value if has_value else next(words, ""))
            except ValueError:
                return None
        elif word in switches:
            given[switches[word]] = True
        elif word.startswith("-"):
            return None
        else:
            paths.append(word)
    return given, paths


def _parse(argv: list[str]) -> tuple[dict[str, Any], list[str]]:
    from spvcheck._cli.flags import check_parser

    flags, paths = check_parser().parse(argv, None)
    return vars(flags), paths


def run(argv: list[str]) -> int:
    given, arguments = _parse_plainly(argv) or _parse(argv)
    color, reflects = given.pop("color"), given.pop("reflect", False)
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

    if reflects:
        from spvcheck._cli.reflect import Reflections

        if given.get("format", "text") not in ("text", "json"):
            raise UsageError(f"--reflect writes text or json, not {format_}")
        shown = Reflections(format_, color, is_quiet)
        return shown.run(_expanded(arguments, shown.add_unreadable), settings.get("specialize"))

    with Output(format_, validator.env, color, is_quiet) as output:
        paths = _expanded(arguments, output.add_unreadable)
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


def _expanded(arguments: list[str], fail: Callable[[str, str], None]) -> list[str]:
    paths: list[str] = []
    for argument in arguments or ["-"]:
        is_directory = argument != "-" and os.path.isdir(argument)
        paths += _modules_in(argument, fail) if is_directory else [argument]
    return paths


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
