"""Reads the modules of a pipeline or a link, each once."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from spvcheck import _native
from spvcheck._base.reading import is_one_module, read_file
from spvcheck._inputs.loading import Loaded, Malformed, load
from spvcheck._pipeline.stage import Stage
from spvcheck._settings.names import require_names
from spvcheck._settings.options import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any

    from spvcheck._api.validator import Validator
    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath, is_one_module
    from spvcheck._inputs.origin import Origin
    from spvcheck.environments import Environment

    #: From what the user named, to what to call it and what it holds.
    Reader = Callable[[str, Environment], tuple[str, Loaded | Malformed]]
    #: From what the user named, to its validator.
    Overrides = Mapping[str, Validator]


@dataclass(frozen=True)
class Member:
    """A `Stage` whose file has been read."""

    path: str | None
    loaded: Loaded | Malformed
    entry_point: str | None
    stage: str | None
    #: Values by SpecId: numbers, or bits and their size in bytes.
    constants: Mapping[Any, int | float | tuple[int, int]] | None
    #: What validates the module on its own.
    validator: Validator

    @property
    def module(self) -> bytes:
        """A text that makes no module counts as an empty one, which stops the later checks."""
        return self.loaded.module if isinstance(self.loaded, Loaded) else b""

    @property
    def origin(self) -> Origin | None:
        return self.loaded.origin if isinstance(self.loaded, Loaded) else self.loaded.fault

    @property
    def entry_points(self) -> list[tuple[str | None, str | None]]:
        """The stage and name of each that is meant, or what was asked for if there is none."""
        if self.stage is not None and self.entry_point is not None:
            return [(self.stage, self.entry_point)]
        found: list[tuple[str | None, str | None]] = [
            (stage, name)
            for stage, name in _native.entry_points(self.module)
            if self.stage in (None, stage) and self.entry_point in (None, name)
        ]
        return found or [(self.stage, self.entry_point)]

    @property
    def _input(self) -> _native._Input:
        # Inputs that share a buffer and have no values of their own are reported once.
        is_shared = self.constants is None and isinstance(self.loaded, Loaded)
        values = None if is_shared else [*(self.constants or {}).items()]
        name = None if self.entry_point is None else self.entry_point.encode("utf-8", "replace")
        return self.module, name, self.stage, values, self.validator._checker


def read_module(path: str, env: Environment) -> tuple[str, Loaded | Malformed]:
    return path, load(read_file(path), path, env)


def read_members(
    name: str,
    items: Iterable[Stage | Buffer | StrPath],
    validator: Validator,
    read: Reader = read_module,
    overrides: Overrides | None = None,
) -> tuple[Validator, list[Member]]:
    """The modules, and the validator for them, which differs where the target is "auto"."""
    if is_one_module(items) or isinstance(items, Stage):
        raise TypeError(f"{name} must be a list of modules, not one {type(items).__name__}")
    files: dict[str, tuple[str, Loaded | Malformed]] = {}
    members = []
    for item in items:
        stage = item if isinstance(item, Stage) else Stage(item)
        path, own = None, validator
        if isinstance(stage.module, str):
            own = (overrides or {}).get(stage.module, validator)
            if stage.module not in files:
                files[stage.module] = read(stage.module, own.env)
            path, loaded = files[stage.module]
        else:
            loaded = Loaded(stage.module)
        constants = None
        if stage.specialize is not None:
            shared = own._settings.get("specialize") or {}
            constants = overlaid(shared.items(), stage.specialize.items())
        if isinstance(loaded, Loaded):
            require_names(stage.specialize, [loaded.module])
        members.append(Member(path, loaded, stage.entry_point, stage.stage, constants, own))
    if not members:
        raise ValueError(f"{name} is empty")
    if not any(each._is_auto for each in (validator, *(overrides or {}).values())):
        return validator, members
    modules = {id(member.module): member.module for member in members}.values()
    chosen = cache(lambda asked: asked._for(modules))
    return chosen(validator), [replace(it, validator=chosen(it.validator)) for it in members]
