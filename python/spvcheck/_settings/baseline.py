"""Baselines: the findings that a project accepts. docs/output-formats.md describes the file."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from spvcheck._base.cached import cached_property
from spvcheck._base.errors import BaselineError
from spvcheck._base.paths import absolute, relative
from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._base.reading import STDIN_NAME, read_file
from spvcheck._base.suggest import unknown
from spvcheck._base.text_decoding import decode_text
from spvcheck._base.writing import replace_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

VERSION = 1
#: The module of standard input and of buffers.
NO_FILE = "-"

_FORMAT = "spvcheck-baseline"
_TEXTS = ("module", "rule", "instruction", "function", "name", "source", "message")
_LISTS = ("members", "other_modules")


@dataclass(frozen=True, order=True)
class Entry:
    """What a rebuild leaves of a finding. A field is empty where the module does not tell."""

    module: str
    members: tuple[str, ...] = ()
    rule: str = ""
    other_modules: tuple[str, ...] = ()
    instruction: str = ""
    function: str = ""
    name: str = ""
    source: str = ""
    message: str = field(default="", compare=False)

    @property
    def key(self) -> tuple[object, ...]:
        """What a finding must share with it."""
        return self.module, self.members, self.rule, self.other_modules, self.instruction

    @property
    def details(self) -> tuple[str, str, str]:
        """What a finding must share with it where both have debug information."""
        return "".join(self.source.split()), self.name, self.function


#: How many findings each entry has accepted. The modules of one file share it.
Matched = dict[Entry, int]


@dataclass(frozen=True, repr=False)
class Baseline:
    #: Absolute.
    path: str
    #: Each with its count. None accepts any finding, for a run that writes the file.
    entries: frozenset[tuple[Entry, int]] | None

    @cached_property
    def counts(self) -> dict[Entry, int]:
        return dict(sorted(self.entries or ()))

    @cached_property
    def by_module(self) -> dict[str, list[Entry]]:
        grouped = defaultdict(list)
        for entry in self.counts:
            grouped[entry.module].append(entry)
        return dict(grouped)

    def module_name(self, path: str | None) -> str:
        """From the baseline's folder, with `/`."""
        if path is None or path == STDIN_NAME:
            return NO_FILE
        folder = os.path.dirname(absolute(self.path))
        parent, name = os.path.split(absolute(path))
        # One of the two may be spelled through a link; and a build folder may be a link to afar.
        spellings = (parent, folder), (os.path.realpath(parent), os.path.realpath(folder))
        ways = (relative(os.path.join(to, name), start) for to, start in spellings)
        return min(ways, key=lambda way: way.split("/").count(os.pardir))

    def has_file(self, module: str) -> bool:
        return module == NO_FILE or os.path.exists(os.path.join(os.path.dirname(self.path), module))

    def __repr__(self) -> str:
        return repr(self.path)


def read_baseline(given: object) -> Baseline:
    if isinstance(given, Baseline):
        return given
    if not isinstance(given, str | os.PathLike):
        raise TypeError(f"baseline must be a path, not {type(given).__name__}")
    if not given:
        raise BaselineError("the path of the baseline is empty")
    if not os.path.exists(given):
        raise BaselineError(
            f"{os.fspath(given)}: there is no such baseline; --write-baseline FILE makes one"
        )
    return _parsed(os.path.abspath(given), read_file(given))


@lru_cache(maxsize=8)
def _parsed(path: str, data: bytes) -> Baseline:
    try:
        counts = Counter[Entry]()
        for rank, fields in enumerate(_findings_in(decode_text(data))):
            entry, count = _entry(fields, f"findings[{rank}]")
            counts[entry] += count
    except ValueError as error:
        raise BaselineError(f"{path}: {error}") from None
    return Baseline(path, frozenset(counts.items()))


def _findings_in(text: str) -> list[Any]:
    if "\n<<<<<<< " in text:
        raise ValueError("the baseline has an unresolved merge conflict")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"a baseline is JSON, but this is not: {error}") from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ValueError(f'this is not a baseline, as it lacks "format": "{_FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise ValueError(f'"version" must be a number from 1, not {_shown(version)}')
    if version > VERSION:
        problem = f"the baseline has version {version}, and this spvcheck reads up to {VERSION}"
        raise ValueError(f"{problem}; upgrade spvcheck")
    findings = document.get("findings")
    if not isinstance(findings, list):
        raise ValueError(f'"findings" must be a list, not {_shown(findings)}')
    return findings


def _entry(fields: object, where: str) -> tuple[Entry, int]:
    if not isinstance(fields, dict):
        raise ValueError(f"{where} must be an object, not {_shown(fields)}")
    count = fields.pop("count", 1)
    if type(count) is not int or count < 1:
        raise ValueError(f"{where}.count must be a number from 1, not {_shown(count)}")
    for name, value in fields.items():
        # A misspelt field would make the entry accept more than it should.
        if name not in (*_TEXTS, *_LISTS):
            raise ValueError(f"{where}: {unknown('field', name, [*_TEXTS, *_LISTS, 'count'])}")
        if name in _TEXTS and not isinstance(value, str):
            raise ValueError(f"{where}.{name} must be a string, not {_shown(value)}")
        if name in _LISTS and not (type(value) is list and {*map(type, value)} <= {str}):
            raise ValueError(f"{where}.{name} must be a list of strings, not {_shown(value)}")
    for name in ("module", "rule"):
        if not fields.get(name):
            raise ValueError(f'{where} lacks "{name}"')
    fields |= {name: (*fields.get(name, ()),) for name in _LISTS}
    return Entry(**fields), count


def _shown(value: object) -> str:
    nested: dict[type, str] = {dict: "an object", list: "a list"}
    return nested.get(type(value)) or printable(json.dumps(value), LONGEST_NAME)


def write_baseline(path: str, counts: Mapping[Entry, int]) -> None:
    findings = [
        {name: value for name, value in vars(entry).items() if value} | {"count": count}
        for entry, count in sorted(counts.items())
    ]
    document = {"format": _FORMAT, "version": VERSION, "findings": findings}
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    # A stray byte in a file's name becomes an escape, which JSON reads back.
    replace_file(path, text.encode("utf-8", "backslashreplace"))
