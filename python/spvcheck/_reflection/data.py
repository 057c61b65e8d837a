"""The plain data of a reflection, which stays in the extension until a section of it is read."""

from __future__ import annotations

import copy
from typing import Any

from spvcheck import _native
from spvcheck._reflection.equality import hashes

Record = dict[str, Any]


class Data(dict[str, Any]):
    """Sections by name. One that was unpickled has them all, and no source."""

    __slots__ = ("_source", "_type_hashes", "_users")

    def __init__(self, source: _native.Reflected | None = None) -> None:
        self._source = source
        self._type_hashes: list[int] | None = None
        self._users: list[list[Record]] | None = None

    @property
    def type_hashes(self) -> list[int]:
        if self._type_hashes is None:
            self._type_hashes = hashes(self["types"])
        return self._type_hashes

    def __missing__(self, name: str) -> Any:
        if self._source is None:
            raise KeyError(name)
        return self.setdefault(name, self._source.section(name))

    def users(self, descriptor: int) -> list[Record]:
        """The entry points that statically use the descriptor of that index."""
        if self._users is None:
            users: list[list[Record]] = [[] for _ in self["descriptors"]]
            for entry in self["entry_points"]:
                for index in entry["descriptors"]:
                    users[index].append(entry)
            self._users = users
        return self._users[descriptor]

    def whole(self) -> dict[str, Any]:
        """A copy of all of it."""
        return copy.deepcopy(dict(self)) if self._source is None else self._source.whole()

    def __reduce__(self) -> tuple[object, ...]:
        return Data, (), None, None, iter(self.whole().items())
