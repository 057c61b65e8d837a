"""Checks on the values of arguments."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable
    from typing import Any


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be between {least} and {most}, not {value}")
    return int(value)


def uint32(name: str, value: object) -> int:
    return whole_number(name, value, 0, 2**32 - 1)


def one_of(what: str, name: object, known: Collection[str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a {what} is named by a str, not by {type(name).__name__}")
    if name not in known:
        from spvcheck._base.suggest import unknown

        raise ValueError(unknown(what, name, known))
    return name


def subset_of(what: str, names: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    """In the order of `known`."""
    if not hasattr(names, "__iter__"):
        raise TypeError(f"{what}s must be a list of names, not {type(names).__name__}")
    given = {one_of(what, name, known) for name in as_names(names)}
    return tuple(name for name in known if name in given)


def as_names(given: Iterable[str]) -> tuple[str, ...]:
    """One name stands for itself, not for its characters."""
    return (given,) if isinstance(given, str) else tuple(given)
