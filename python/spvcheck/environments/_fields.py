"""Typed access to a JSON document, with errors that name the field."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from spvcheck._base.errors import DeviceFileError
from spvcheck._base.printable import printable
from spvcheck.environments._catalog import flattened
from spvcheck.environments._shaping import LIMIT_RANGE

T = TypeVar("T")

_KINDS = {dict: "an object", list: "a list", str: "a string", type(None): "null"}


@dataclass(frozen=True)
class Field:
    """A value, and where it is."""

    value: object
    file: str
    path: str = ""

    def fail(self, problem: str) -> NoReturn:
        raise DeviceFileError(printable(f"{self.file}: {self.path or 'the file'} {problem}"))

    def expected(self, what: str) -> NoReturn:
        found = _KINDS.get(type(self.value)) or str(self.value).lower()[:40]
        self.fail(f"must be {what}, not {found}")

    def _child(self, key: str, value: object) -> Field:
        return Field(value, self.file, f"{self.path}.{key}" if self.path else key)

    def members(self) -> dict[str, Field]:
        if not isinstance(self.value, dict):
            self.expected("an object")
        return {key: self._child(key, value) for key, value in self.value.items()}

    def get(self, key: str, default: object = None) -> Field:
        """A member. Without a default, it must be there."""
        if not isinstance(self.value, dict):
            self.expected("an object")
        child = self._child(key, self.value.get(key, default))
        if key not in self.value and default is None:
            child.fail("is missing")
        return child

    def items(self) -> list[Field]:
        if not isinstance(self.value, list):
            self.expected("a list")
        return [Field(item, self.file, f"{self.path}[{i}]") for i, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.expected("a string")
        return self.value

    def number(self) -> int:
        if type(self.value) is not int:
            self.expected("an integer")
        return max(LIMIT_RANGE[0], min(self.value, LIMIT_RANGE[1]))

    def flag(self) -> bool:
        if self.value not in (True, False):
            self.expected("true or false")
        return bool(self.value)

    def version(self, prefix: str = "") -> tuple[int, int]:
        found = re.match(prefix + r"(\d{1,2})\.(\d{1,2})\b", self.text())
        if found is None:
            self.fail(f"must start with a version such as {prefix}1.2, but is {self.value!r}")
        return int(found[1]), int(found[2])

    def limit(self, name: str, count: int) -> dict[str, int]:
        if count == 1:
            return {name: self.number()}
        is_extent = count == 2 and isinstance(self.value, dict)
        parts = [self.get("width"), self.get("height")] if is_extent else self.items()
        if len(parts) < count:
            self.fail(f"must have {count} values, not {len(parts)}")
        return flattened(name, [part.number() for part in parts[:count]])

    def choose(self, noun: str, choices: Mapping[str, T], select: str | int | None) -> T:
        """The choice that `select` numbers, names, or is a part of the name of."""
        names = list(choices)
        if not names:
            self.fail(f"holds no {noun}")
        if select is None or select in choices:
            matches = names if select is None else [str(select)]
        elif isinstance(select, int):
            matches = names[select : select + 1] if select >= 0 else []
        else:
            matches = [name for name in names if select.lower() in name.lower()]
        if len(matches) == 1:
            return choices[matches[0]]
        listing = ", ".join(f"{index} ({name})" for index, name in enumerate(names))
        count = "several" if matches else "no"
        matching = "" if select is None else f" that match {select!r}"
        self.fail(f"holds {count} {noun}s{matching}; select one by number or name: {listing}")
