"""Saves a reduction's result, and the best so far of a run that may not get to its end."""

from __future__ import annotations

import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from spvcheck._api.reduction import Reduction
from spvcheck._cli.common import UsageError
from spvcheck._cli.destination import Destination
from spvcheck._cli.reduced_assembly import as_test
from spvcheck._inputs.folders import has_suffix

_SECONDS_BETWEEN_SAVES = 2.0
#: What a time limit and a closed terminal send.
_ENDING_SIGNALS = [it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP")]


class ReduceOutput:
    def __init__(self, reduction: Reduction, name: str, settings: dict[str, Any]) -> None:
        self._reduction = reduction
        self._name = name
        self._settings = settings
        self._destination = Destination(name)
        self._saved = reduction.best
        self._due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def save(self) -> None:
        if contents := self._contents():
            self._destination.replace(contents)
            return
        with tempfile.NamedTemporaryFile(prefix="reduced-", suffix=".spv", delete=False) as file:
            file.write(self._reduction.best)
        raise UsageError(f"assembly cannot express this module; its binary is in {file.name}")

    def save_if_due(self) -> None:
        """For an end without warning, as when the command of --keep takes the machine down."""
        if self._saved is self._reduction.best or time.monotonic() < self._due:
            return
        if not self._destination.is_stream and (contents := self._contents()):
            # The last save reports it, if it lasts.
            with suppress(OSError):
                self._destination.replace(contents)
        self._saved, self._due = self._reduction.best, time.monotonic() + _SECONDS_BETWEEN_SAVES

    def _contents(self) -> bytes | None:
        if self._name == "-" or has_suffix(self._name, ".spvasm"):
            return as_test(self._reduction, self._settings, os.path.dirname(self._name))
        return self._reduction.best


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """So that the caller can still save. One that is ignored, as under nohup, stays so."""
    fatal = [it for it in _ENDING_SIGNALS if signal.getsignal(it) == signal.SIG_DFL]

    def handle_with(handler: Callable[[int, object], None] | signal.Handlers) -> None:
        for number in fatal:
            signal.signal(number, handler)

    def leave(number: int, _: object) -> None:
        # `timeout` sends it twice, and the second must not cut the saving short.
        handle_with(lambda *_: None)
        raise SystemExit(128 + number)

    handle_with(leave)
    try:
        yield
    finally:
        handle_with(signal.SIG_DFL)
