"""Defaults from `[tool.spvcheck]` in pyproject.toml."""

from __future__ import annotations

import os
import sys

from spvcheck._api.validator import Validator
from spvcheck._base.reading import read_file
from spvcheck._base.suggest import unknown
from spvcheck._base.values import switch
from spvcheck._cli.common import DEVICE_KEYS, UsageError
from spvcheck._cli.output import FORMATS
from spvcheck._settings.options import LIMITS, REPORTING, SWITCHES, rule_names, thread_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = ("target_env", "strict", "ignore", "max_errors", "format", "jobs", "quiet", *REPORTING)
# One of these is in every way to write the table, once spaces and quotes are dropped.
_SPELLINGS = (b"tool.spvcheck", b"\nspvcheck.", b"spvcheck={", b"{spvcheck.")


def read_config() -> dict[str, Any]:
    """The settings of the nearest pyproject.toml that has any, from the working directory up."""
    try:
        directory = os.getcwd()
    except FileNotFoundError:
        return {}
    while True:
        path = os.path.join(directory, "pyproject.toml")
        try:
            table = _table(read_file(path)) if os.path.isfile(path) else None
            if table is not None:
                return _settings(table, directory)
        except (TypeError, ValueError) as error:
            raise UsageError(f"{path}: {error}") from None
        directory, name = os.path.split(directory)
        if not name:
            return {}


def _table(contents: bytes) -> object:
    # Importing the parser takes longer than all the rest of a short run.
    squeezed = contents.translate(None, b" \t\"'")
    if not any(spelling in squeezed for spelling in _SPELLINGS):
        return None
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    tools = tomllib.loads(contents.decode("utf-8-sig")).get("tool")
    return tools.get("spvcheck") if isinstance(tools, dict) else None


def _settings(table: object, directory: str) -> dict[str, Any]:
    """Checked here, so that an error can name the file."""
    if not isinstance(table, dict):
        raise TypeError("tool.spvcheck must be a table")
    known = [name.replace("_", "-") for name in (*_KEYS, *DEVICE_KEYS, *SWITCHES, *LIMITS)]
    settings = {}
    for key, value in table.items():
        if key.replace("_", "-") not in known:
            raise ValueError(unknown("[tool.spvcheck] key", key, known))
        name = key.replace("-", "_")
        settings["env" if name == "target_env" else name] = value
    if not isinstance(settings.get("ignore", []), list | str):
        raise TypeError("ignore must be a list of rule names")
    settings["ignore"] = rule_names(settings.get("ignore", ()))
    if isinstance(settings.get("device"), str):
        settings["device"] = os.path.join(directory, settings["device"])
    checked = dict(settings)
    if any(key in checked for key in DEVICE_KEYS):
        from spvcheck._cli.device import shaped_target

        checked["env"] = shaped_target(checked)
    if (format_ := checked.pop("format", "text")) not in FORMATS:
        raise ValueError(unknown("format", str(format_), FORMATS))
    switch("quiet", checked.pop("quiet", False))
    thread_count(checked.pop("jobs", None))
    Validator(**checked)
    return settings
