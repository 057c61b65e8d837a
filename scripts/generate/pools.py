"""Strings and lists laid end to end, so that a Rust table has offsets in place of pointers.

The loader relocates each pointer in a table, and so copies its page, whenever a process starts.
"""

import json
from collections.abc import Iterable


class Strings:
    """One Rust string that holds each of several once."""

    def __init__(self) -> None:
        self._starts: dict[str, int] = {}
        self._size = 0

    def add(self, text: str) -> str:
        """Its start and length in bytes, as Rust's arguments."""
        size = len(text.encode())
        if text not in self._starts:
            self._starts[text] = self._size
            self._size += size
        return f"{self._starts[text]}, {size}"

    def rust(self, name: str) -> str:
        lines = (f"    {json.dumps(text, ensure_ascii=False)},\n" for text in self._starts)
        return f"pub(crate) static {name}: &str = concat!(\n{''.join(lines)});\n"


class Lists:
    """One Rust array that holds each of several lists once."""

    def __init__(self, item_type: str) -> None:
        self._item_type = item_type
        self._starts: dict[tuple[str, ...], int] = {}
        self._size = 0

    def add(self, items: Iterable[str]) -> str:
        """Its start and length, as Rust's arguments."""
        listed = tuple(items)
        if listed and listed not in self._starts:
            self._starts[listed] = self._size
            self._size += len(listed)
        return f"{self._starts.get(listed, 0)}, {len(listed)}"

    def rust(self, name: str) -> str:
        lines = "".join(f"    {', '.join(listed)},\n" for listed in self._starts)
        return f"pub(crate) static {name}: [{self._item_type}; {self._size}] = [\n{lines}];\n"
