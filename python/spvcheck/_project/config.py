"""`[tool.spvcheck]` in pyproject.toml. rust/project reads it, and here its targets are tried."""

from __future__ import annotations

import os
import sys

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._base.errors import Error
from spvcheck._base.reading import read_file
from spvcheck._base.suggest import unknown
from spvcheck._base.text_decoding import decode_text
from spvcheck._formats import FORMATS
from spvcheck._project.validators import validator_of
from spvcheck._settings.options import RUN_KEYS
from spvcheck.environments._lookup import names_a_profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from spvcheck._pipeline.plan import Plan

# Matching takes a step for each part of a name, and an archive can repeat a long one cheaply.
_LONGEST_MEMBERS = 1024


class ConfigError(Error):
    """The message names the file and the cause."""


class Config:
    """A checked table, or without arguments an empty one."""

    def __init__(self, parsed: _native.Config | None = None, path: str = "") -> None:
        self.path = path
        self.parsed = parsed = parsed or _native.Config()
        self.exclude, self.is_excluded = parsed.exclude, parsed.is_excluded
        self.overrides_of = parsed.overrides_of
        self.settings, *self.overrides = parsed.layers()
        self.run = {key: self.settings.pop(key) for key in RUN_KEYS if key in self.settings}
        if (format_ := self.run.get("format", "text")) not in FORMATS:
            raise ValueError(unknown("format", format_, FORMATS))
        for layer in filter(None, (self.settings, *self.overrides)):
            if "device" in layer:
                layer["device"] = device_in(os.path.dirname(path), layer["device"])
            # Tried here, so that an error can name the file. A baseline may be yet to be written.
            validator_of(_native.merged(self.settings, layer) | {"baseline": None})

    @cached_property
    def pipelines(self) -> list[Plan | str]:
        """Plans, and paths of files that describe one. Read late, as the launcher skips them."""
        from spvcheck._pipeline.configured import configured_pipelines

        try:
            return configured_pipelines(self.parsed.pipelines(), os.path.dirname(self.path))
        except (TypeError, ValueError) as error:
            raise ConfigError(f"{self.path}: {error}") from None

    def excludes_member(self, path: str, members: tuple[str, ...]) -> bool:
        """Each archive counts as a folder, which no name leads out of."""
        if sum(map(len, members)) > _LONGEST_MEMBERS:
            return False
        encoding = sys.getfilesystemencoding()
        names = "/".join(members).encode(encoding, "replace").decode(encoding).replace("\\", "/")
        return self.is_excluded("/".join([path, *(it for it in names.split("/") if it != "..")]))

    def layers(self, overrides: Iterable[int]) -> list[dict[str, Any]]:
        return [self.settings, *(self.overrides[rank] for rank in overrides)]


def device_in(directory: str, device: str) -> str:
    """A device's file or a built-in profile, as a file in `directory` names it."""
    path = os.path.join(directory, device)
    name = path.removeprefix(os.path.join(directory, ""))
    return name if not os.path.isfile(path) and names_a_profile(name) else path


def read_config(start: str = os.curdir) -> Config:
    """That of the nearest pyproject.toml that has one, from `start` up."""
    for path in _native.config_files(start):
        text = decode_text(read_file(path)).encode("utf-8", "surrogateescape")
        try:
            if parsed := _native.Config.parse(text, path):
                return Config(parsed, path)
        except (TypeError, ValueError) as error:
            raise ConfigError(f"{path}: {error}") from None
    return Config()
