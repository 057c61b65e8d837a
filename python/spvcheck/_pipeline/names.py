"""Checks on the names and numbers with which a pipeline is described."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from spvcheck._base.values import whole_number


def word(name: str, value: object) -> int:
    return whole_number(name, value, 0, 2**32 - 1)


def one_of(what: str, name: object, known: Collection[str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a {what} is named by a str, not by {type(name).__name__}")
    if name not in known:
        from spvcheck._base.suggest import unknown

        raise ValueError(unknown(what, name, known))
    return name


def some_of(what: str, names: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    """In the order of `known`. One name stands for itself, not for its characters."""
    if not hasattr(names, "__iter__"):
        raise TypeError(f"{what}s must be a list of names, not {type(names).__name__}")
    given = {one_of(what, name, known) for name in ([names] if isinstance(names, str) else names)}
    return tuple(name for name in known if name in given)
