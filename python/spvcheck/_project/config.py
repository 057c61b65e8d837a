"""`[tool.spvcheck]` in pyproject.toml."""

from __future__ import annotations

import os
from functools import cached_property

from spvcheck._base.errors import Error
from spvcheck._base.paths import is_absolute_anywhere
from spvcheck._base.reading import read_file
from spvcheck._base.suggest import unknown
from spvcheck._base.text_decoding import decode_text
from spvcheck._base.values import switch
from spvcheck._formats import FORMATS
from spvcheck._project.layers import DEVICE_KEYS, SYNONYMS, merged, validator_of
from spvcheck._project.patterns import PathPatterns
from spvcheck._settings.options import (
    DESCRIPTOR_LAYOUTS,
    LIMITS,
    REPORTING,
    SEVERITIES,
    SWITCHES,
    specialization,
    thread_count,
)
from spvcheck.environments._lookup import names_a_profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from spvcheck._pipeline.plan import Plan

#: The keys that make a validator, which an override may have too.
_VALIDATOR_KEYS = (
    *("target_env", "strict", "max_errors", "spec", "specialize", *SEVERITIES),
    *(*REPORTING, *DEVICE_KEYS, *SWITCHES, *LIMITS, *DESCRIPTOR_LAYOUTS),
)
#: The keys about a run as a whole.
RUN_KEYS = ("format", "jobs", "quiet", "source_root")
#: What each key that takes a list lists. One string stands for a list of one.
_LISTS = {
    **dict.fromkeys(SEVERITIES, "rule names"),
    "extension": "names",
    "feature": "names",
    "exclude": "patterns",
    "paths": "patterns",
    "source_root": "directories",
}


class ConfigError(Error):
    """The message names the file and the cause."""


class Config:
    """A checked table. Its paths are relative to `directory`."""

    def __init__(self, table: object, directory: str, path: str | None = None) -> None:
        self.path = path
        self.directory = directory
        keys = (*_VALIDATOR_KEYS, *RUN_KEYS, "exclude", "overrides", "pipelines")
        self.settings = self._read("tool.spvcheck", table, keys)
        self.run = {key: self.settings.pop(key) for key in RUN_KEYS if key in self.settings}
        self.exclude = PathPatterns(self.settings.pop("exclude", ()), directory)
        self.overrides = self._overrides(self.settings.pop("overrides", []))
        self._pipelines = self.settings.pop("pipelines", [])
        if (format_ := self.run.get("format", "text")) not in FORMATS:
            raise ValueError(unknown("format", str(format_), FORMATS))
        switch("quiet", self.run.get("quiet", False))
        thread_count(self.run.get("jobs"))
        if table:
            # Tried here, so that an error can name the file.
            for layer in ({}, *(settings for _, settings in self.overrides)):
                validator_of(merged(self.settings, layer))

    @cached_property
    def pipelines(self) -> list[Plan | str]:
        """Plans, and paths of files that describe one. Read late, as the launcher skips them."""
        from spvcheck._pipeline.listed import listed_pipelines

        try:
            return listed_pipelines(self._pipelines, self.directory)
        except (TypeError, ValueError) as error:
            raise ConfigError(f"{self.path}: {error}") from None

    def overrides_of(self, path: str) -> tuple[int, ...]:
        """Which of the overrides apply to a file."""
        return tuple(n for n, (paths, _) in enumerate(self.overrides) if paths.match(path))

    def settings_with(self, overrides: Iterable[int]) -> dict[str, Any]:
        return merged(self.settings, *(self.overrides[n][1] for n in overrides))

    def _overrides(self, tables: object) -> list[tuple[PathPatterns, dict[str, Any]]]:
        if not isinstance(tables, list):
            raise TypeError("write each override as [[tool.spvcheck.overrides]], in two brackets")
        overrides = []
        for table in tables:
            settings = self._read("tool.spvcheck.overrides", table, ("paths", *_VALIDATOR_KEYS))
            if not settings.get("paths"):
                raise ValueError("an override needs `paths`, the patterns of the files it is for")
            overrides.append((PathPatterns(settings.pop("paths"), self.directory), settings))
        return overrides

    def _read(self, title: str, table: object, keys: Iterable[str]) -> dict[str, Any]:
        if not isinstance(table, dict):
            raise TypeError(f"{title} must be a table")
        known = [name.replace("_", "-") for name in keys]
        settings = {}
        for key, value in table.items():
            if key.replace("_", "-") not in known:
                raise ValueError(unknown(f"[{title}] key", key, known))
            name = key.replace("-", "_")
            name = SYNONYMS.get(name, name)
            if name in settings and name == "specialize":
                raise ValueError("spec and specialize are one key, so give only one")
            settings[name] = self._value(name, value)
        return settings

    def _value(self, name: str, value: object) -> object:
        if name == "device" and isinstance(value, str):
            return device_in(self.directory, value)
        if name == "specialize":
            if not isinstance(value, dict):
                raise TypeError("specialization values are a table, such as { TILE = 16, 0 = 64 }")
            return specialization(value)
        if name not in _LISTS:
            return value
        names = [value] if isinstance(value, str) else value
        if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
            raise TypeError(f"{name.replace('_', '-')} must be a list of {_LISTS[name]}")
        return [*map(self._source_root, names)] if name == "source_root" else names

    def _source_root(self, root: str) -> str:
        if is_absolute_anywhere(root):
            return root
        if not os.path.isdir(path := os.path.join(self.directory, root)):
            raise ValueError(f"the source root {root} is not a directory")
        return path


def device_in(directory: str, device: str) -> str:
    """A device's file or a built-in profile, as a file in `directory` names it."""
    path = os.path.join(directory, device)
    return device if not os.path.isfile(path) and names_a_profile(device) else path


def read_config(start: str = os.curdir) -> Config:
    """That of the nearest pyproject.toml that has one, from `start` up."""
    try:
        directory = os.path.abspath(start)
    except FileNotFoundError:
        return no_config()
    while True:
        path = os.path.join(directory, "pyproject.toml")
        try:
            is_there = os.path.isfile(path) or (os.path.islink(path) and not os.path.exists(path))
            table = _table(decode_text(read_file(path))) if is_there else None
            if table is not None:
                return Config(table, directory, path)
        except (TypeError, ValueError, RecursionError) as error:
            raise ConfigError(f"{path}: {error}") from None
        directory, name = os.path.split(directory)
        if not name:
            return no_config()


def no_config() -> Config:
    return Config({}, os.sep)


def _table(text: str) -> object:
    from spvcheck._base import toml

    table: object = toml.loads(text)
    for name in ("tool", "spvcheck"):
        if not isinstance(table, dict):
            return None
        if name not in table and name in map(str.lower, table):
            raise ValueError("the table's name is [tool.spvcheck], in lower case")
        table = table.get(name)
    return table
