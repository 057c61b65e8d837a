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
        self._longest = 0

    def advance(self) -> None:
        self._done += 1
        self.show(self._done, f"{self._done}/{self._total}")

    def show(self, done: int, caption: str) -> None:
        if time.monotonic() >= self._due:
            filled = "#" * (_WIDTH * done // self._total)
            self._is_shown = True
            self._longest = max(self._longest, len(caption))
            _write(f"\r[{filled:{_WIDTH}}] {caption:{self._longest}}")
            self._due = time.monotonic() + _INTERVAL

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            _write("\r\x1b[K")


def _write(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
