"""Typed access to a JSON document, with errors that name the field."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from typing import NoReturn

from spvcheck._base.errors import DeviceFileError
from spvcheck._base.printable import printable
from spvcheck._base.reading import StrPath, read_file
from spvcheck.environments._catalog import LIMIT_RANGE, flattened

_LONGEST_TITLE = 60
_KINDS = {dict: "an object", list: "a list", str: "a string", type(None): "null"}
# What people save in place of the JSON, each with what to do instead.
_NOT_JSON = {
    r"(?m)^(?:Number of platforms|#PLATFORMS|Platform #0)": (
        "is clinfo's text; save the output of `clinfo --json` instead"
    ),
    r"(?m)^(?:VULKANINFO|Vulkan Instance Version)": (
        "is vulkaninfo's text; write the device with `vulkaninfo --json -o FILE` instead"
    ),
    r"\A\s*\Z": "is empty; note that `vulkaninfo --json` writes to the file named by -o",
    r"\A\s*(?://|/\*|#)": "starts with a comment, which JSON does not allow",
}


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


def read_json(path: StrPath) -> Field:
    file, contents = Field(None, os.fsdecode(path)), read_file(path)
    try:
        # clinfo leaves control characters unescaped.
        return Field(json.loads(contents, strict=False), file.file)
    except (ValueError, RecursionError) as error:
        start = contents[:4096].decode(json.detect_encoding(contents), "replace")
        causes = (cause for signature, cause in _NOT_JSON.items() if re.search(signature, start))
        file.fail(next(causes, f"is not JSON: {error}"))


def brief(name: str) -> str:
    """A device's name without its asides, such as "(R)" and the version of its driver."""
    shortened = " ".join(re.sub(r"\([^()]*\)| driver \d.*", "", name).split())
    return printable(shortened or name, _LONGEST_TITLE)
