"""Objects whose fields stay in the extension until they are read.

The extension makes them without calling `__init__`. One that is constructed, as by
`dataclasses.replace` or `pickle`, has its fields as instance attributes, which come first.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from spvcheck import _native

_View = TypeVar("_View", bound=_native.View)


def field_names(cls: type) -> list[str]:
    return [*cls.__annotations__]


def read_on_demand(cls: type[_View]) -> type[_View]:
    """Apply it after `dataclass`, which would take the descriptors for default values."""
    for name in field_names(cls):
        setattr(cls, name, _native.Field(name))
    return cls


class Part(_native.View):
    """The base of the frozen dataclasses."""

    __dataclass_fields__: dict[str, Any]

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (*vars(self).values(),)


class Derived:
    """A field that Python works out when it is first read."""

    def __init__(self, name: str, derive: Callable[[Part], object]) -> None:
        self._name = name
        self._derive = derive

    @classmethod
    def add(cls, owner: type[Part], name: str, derive: Callable[[Part], object]) -> None:
        setattr(owner, name, cls(name, derive))

    def __get__(self, part: Part | None, owner: type | None = None) -> object:
        if part is None:
            return self
        object.__setattr__(part, self._name, value := self._derive(part))
        return value
