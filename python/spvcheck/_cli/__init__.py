"""The `spvcheck` command. Each part is imported only when it is needed, for a quick start."""

from __future__ import annotations

import gc
import io
import os
import sys

from spvcheck._base.errors import Error
from spvcheck._cli.common import COMMANDS, TROUBLE, UsageError, complain, explain_os_error

# What a shell reports for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def script() -> int:
    """The command as a process of its own, where collecting cycles is a tenth of a short run."""
    gc.set_threshold(100_000)
    status = main(sys.argv[1:])
    gc.freeze()
    return status


def main(argv: list[str]) -> int:
    """Run the command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard(sys.stdout.fileno(), sys.stderr.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        complain(explain_os_error(error))
        if error.filename is None:
            _discard(sys.stdout.fileno())
        return TROUBLE
    except (UsageError, Error) as error:
        complain(str(error))
        return TROUBLE


def _run(argv: list[str]) -> int:
    module, function = "check", "run"
    if argv and argv[0] in COMMANDS:
        (module, function, _), argv = COMMANDS[argv[0]], argv[1:]
    run = getattr(__import__(f"spvcheck._cli.{module}", fromlist=[function]), function)
    try:
        status: int = run(argv)
    except SystemExit as exit_:
        status = int(exit_.code or 0)
    if sys.stdout:
        sys.stdout.flush()
    return status


def _discard(*descriptors: int) -> None:
    """Keeps Python from failing again when it flushes at exit."""
    for descriptor in descriptors:
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
