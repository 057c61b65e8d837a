"""Sees to it that each name given for a specialization constant is that of some module's."""

from __future__ import annotations

from spvcheck import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from spvcheck._base.buffers import Buffer


def names_in(keys: Iterable[int | str] | None) -> list[str]:
    return [key for key in keys or () if isinstance(key, str)]


class NameSearch:
    """Over one run. Any module of it may lack a name, as one set of values serves them all."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._found: set[str] = set()
        #: A module that cannot be decoded may be the one with the name, and fails the run anyway.
        self._is_whole = True

    def add(self, given: Iterable[int | str] | None, modules: Iterable[Buffer]) -> None:
        """`modules` is read only if a name among the keys `given` is yet to be found."""
        self._given.update(names := names_in(given))
        if not self._found.issuperset(names):
            for found in map(_native.constant_names, modules):
                self._found.update(found or ())
                self._is_whole &= found is not None

    def missing(self) -> dict[str, str]:
        """Each name that no module has, with a message."""
        names = sorted(self._given - self._found) if self._is_whole else []
        return {name: self._message(name) for name in names}

    def _message(self, name: str) -> str:
        from spvcheck._base.suggest import unknown

        advice = "" if self._found else "; the constants have no names, so give a SpecId"
        return unknown("specialization constant", name, sorted(self._found)) + advice

    def raise_if_missing(self) -> None:
        if missing := self.missing():
            raise ValueError("\n".join(missing.values()))


def require_names(given: Iterable[int | str] | None, modules: Iterable[Buffer]) -> None:
    """For a run whose modules are all at hand."""
    search = NameSearch()
    search.add(given, modules)
    search.raise_if_missing()
