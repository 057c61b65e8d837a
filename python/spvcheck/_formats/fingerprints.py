"""The value by which GitHub follows an alert from one commit to the next."""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from pathlib import Path

_WINDOW = 100
_BASE = 37
_END_OF_FILE = "\uffff"
_MOST_BYTES = 4 << 20


class LineHashes:
    """GitHub's hash of each line of a file. Its upload action warns of any other value.

    It is a polynomial of the UTF-16 units from the line's start, without spaces and tabs, followed
    by how many lines up to this one start the same way.
    """

    def __init__(self, path: str) -> None:
        try:
            is_small = Path(path).stat().st_size <= _MOST_BYTES
            text = Path(path).read_text("utf-8", "replace") if is_small else None
        except OSError:
            text = None
        self._lines: list[tuple[int, int]] = []
        self._text = re.sub(r"[ \t]", "", text or "") + _END_OF_FILE + "\0" * _WINDOW
        if text is None:
            return
        seen: Counter[bytes] = Counter()
        for start in (0, *(end.end() for end in re.finditer("\n", self._text))):
            window = self._window(start)
            seen[window] += 1
            self._lines.append((start, seen[window]))

    def of(self, line: int) -> str | None:
        if not 1 <= line <= len(self._lines):
            return None
        start, count = self._lines[line - 1]
        window, value = self._window(start), 0
        for low, high in zip(window[::2], window[1::2], strict=True):
            value = (value * _BASE + low + 256 * high) % 2**64
        return f"{value:x}:{count}"

    def _window(self, start: int) -> bytes:
        return self._text[start : start + _WINDOW].encode("utf-16-le")[: 2 * _WINDOW]


class Fingerprints:
    def __init__(self) -> None:
        self._files: dict[str, LineHashes] = {}
        self._seen: Counter[str] = Counter()

    def of_line(self, path: str, line: int) -> str | None:
        if path not in self._files:
            self._files[path] = LineHashes(path)
        return self._files[path].of(line)

    def of_text(self, *parts: str) -> str:
        """For a result with no source at hand. Numbered ids change at every edit, so they go."""
        text = re.sub(r"%[0-9]+", "%", "\0".join(parts))
        digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]
        self._seen[digest] += 1
        return f"{digest}:{self._seen[digest]}"
