"""A progress bar on the terminal's last line."""

import sys
import time

_INTERVAL = 0.1
_WIDTH = 30


class Progress:
    """A short run ends before it first shows."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._due = time.monotonic() + _INTERVAL
        self._is_shown = False

    def advance(self) -> None:
        self._done += 1
        if time.monotonic() >= self._due:
            filled = "#" * (_WIDTH * self._done // self._total)
            self._is_shown = True
            _write(f"\r[{filled:{_WIDTH}}] {self._done}/{self._total}")
            self._due = time.monotonic() + _INTERVAL

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            _write("\r\x1b[K")


def _write(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
