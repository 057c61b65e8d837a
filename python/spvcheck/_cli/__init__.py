"""The `spvcheck` command. Each part is imported only when it is needed, for a quick start."""

from __future__ import annotations

import gc
import os
import sys

from spvcheck._base.errors import Error
from spvcheck._cli.common import COMMANDS, TROUBLE, UsageError, complain, reason_for
from spvcheck._cli.launcher import VARIABLE, parsed_by_launcher
from spvcheck._cli.streams import discard, guard_streams, set_encoding

# What a shell reports for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def script() -> int:
    """The command as a process of its own, where collecting cycles is a tenth of a short run."""
    gc.set_threshold(100_000)
    guard_streams()
    is_after_launcher = VARIABLE in os.environ
    status = main(sys.argv[1:])
    if is_after_launcher:
        # Finalizing the interpreter is another tenth. `main` has flushed the streams.
        os._exit(status)
    gc.freeze()
    return status


def main(argv: list[str]) -> int:
    """Run the command and return its exit status."""
    set_encoding()
    try:
        try:
            return _run_to_the_end(argv)
        finally:
            sys.stderr.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        discard(sys.stdout)
        discard(sys.stderr)
        return _PIPE_CLOSED


def _run_to_the_end(argv: list[str]) -> int:
    """Says what stopped the command, which can itself meet a closed pipe."""
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(f"{error.filename}: " * bool(error.filename) + reason_for(error))
        if error.filename is None:
            discard(sys.stdout)
    except (UsageError, Error, MemoryError) as error:
        complain(reason_for(error))
    return TROUBLE


def _run(argv: list[str]) -> int:
    if parsed := parsed_by_launcher(argv):
        from spvcheck._cli.check import resume

        return resume(*parsed)
    module, function = "modes", "run"
    if argv and argv[0] in COMMANDS:
        (module, function, _), argv = COMMANDS[argv[0]], argv[1:]
    run = getattr(__import__(f"spvcheck._cli.{module}", fromlist=[function]), function)
    try:
        status: int = run(argv)
    except SystemExit as exit_:
        status = int(exit_.code or 0)
    return status
