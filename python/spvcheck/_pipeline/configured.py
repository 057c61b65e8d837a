"""Reads the pipelines that `[tool.spvcheck]` lists."""

from __future__ import annotations

import os
from collections.abc import Collection
from typing import Any

from spvcheck._base.suggest import unknown
from spvcheck._pipeline.layout import Binding, Layout, PushRange
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.stage import Stage
from spvcheck._pipeline.state import KEYWORDS, native_state

_BY_NUMBER = ("vertex_input", "attachments", "input_attachments")
_KEYS = ("name", "stages", "bindings", "push_ranges", *(key for key in KEYWORDS if key != "layout"))


def configured_pipelines(entries: object, directory: str) -> list[Plan | str]:
    """An entry is a table, a list of stages, or the path of a pipeline file, which is not read.

    Raises:
        ValueError: With the entry's place in the list.
    """
    pipelines = []
    for index, entry in enumerate(_list("pipelines", entries)):
        try:
            pipelines.append(_pipeline(entry, directory))
        except (TypeError, ValueError) as error:
            raise ValueError(f"pipelines[{index}]: {error}") from None
    return pipelines


def stage_named(text: str) -> Stage:
    """`shaders.spv:main` is an entry point of a file, unless a file has that whole name."""
    path, _, entry_point = text.rpartition(":")
    is_entry_point = not os.path.exists(text) and os.path.isfile(path)
    return Stage(path, entry_point) if is_entry_point else Stage(text)


def _pipeline(entry: object, directory: str) -> Plan | str:
    if isinstance(entry, str):
        return _path(directory, entry)
    table = _table("a pipeline", {"stages": entry} if isinstance(entry, list) else entry, _KEYS, 0)
    stages = tuple(_stage(each, directory) for each in _list("stages", table.pop("stages", [])))
    if not stages:
        raise ValueError("it has no stages")
    if not isinstance(name := table.pop("name", None), str | None):
        raise TypeError("name must be a string")
    if table.keys() & {"bindings", "push_ranges"}:
        bindings, ranges = (_list(key, table.pop(key, [])) for key in ("bindings", "push_ranges"))
        table["layout"] = Layout(
            [Binding(**_table("a binding", each, Binding.__annotations__, 3)) for each in bindings],
            [
                PushRange(**_table("a push range", each, PushRange.__annotations__, 2))
                for each in ranges
            ],
        )
    table |= {key: _by_number(key, table[key]) for key in _BY_NUMBER if key in table}
    native_state(**table)
    return Plan(stages, table, _path(directory, "pyproject.toml"), name)


def _stage(entry: object, directory: str) -> Stage:
    if isinstance(entry, str):
        return stage_named(_path(directory, entry))
    table = _table("a stage", entry, Stage.__annotations__, 1)
    if not isinstance(table["module"], str):
        raise TypeError("module must be a path")
    table["module"] = _path(directory, table["module"])
    return Stage(**table)


def _path(directory: str, path: str) -> str:
    """As short as the user would type it."""
    whole = os.path.normpath(os.path.join(directory, path))
    return whole.removeprefix(os.path.join(os.getcwd(), ""))


def _list(key: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError(f"{key.replace('_', '-')} must be a list")
    return value


def _table(what: str, value: object, keys: Collection[str], required: int) -> dict[str, Any]:
    """With its keys in snake case. The first `required` of `keys` must be there."""
    if not isinstance(value, dict):
        raise TypeError(f"{what} must be a table, not {value!r}")
    table = {key.replace("-", "_"): item for key, item in value.items()}
    for key in value:
        if key.replace("-", "_") not in keys:
            raise ValueError(unknown("key", key, [known.replace("_", "-") for known in keys]))
    for key in list(keys)[:required]:
        if key not in table:
            raise ValueError(f"{what} needs the key {key!r}")
    return table


def _by_number(key: str, value: object) -> dict[int, Any]:
    """TOML's keys are strings."""
    if not isinstance(value, dict) or not all(number.isdecimal() for number in value):
        raise TypeError(f"{key.replace('_', '-')} must be a table whose keys are numbers")
    return {int(number): item for number, item in value.items()}
