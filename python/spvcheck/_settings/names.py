"""Sees to it that each name in `specialize` or `assume` is that of something in some module."""

from __future__ import annotations

from collections import defaultdict

from spvcheck import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    from spvcheck._base.buffers import Buffer

    #: A setting, and a name that it gives.
    Name = tuple[str, str]

#: What the names of each setting stand for.
NOUNS = {"specialize": "specialization constant", "assume": "parameter"}
_MOST_LISTED = 40


def names_in(settings: Mapping[str, Any]) -> list[Name]:
    constants = [key for key in settings.get("specialize") or () if isinstance(key, str)]
    assumed = [text.partition("=")[0].strip() for text in settings.get("assume") or ()]
    return [("specialize", name) for name in constants] + [("assume", name) for name in assumed]


def _spellings(setting: str, module: Buffer) -> list[list[str]] | None:
    """The names of each thing that the setting can be about, the most telling first."""
    if setting == "assume":
        return _native.assumable_names(module)
    names = _native.constant_names(module)
    return None if names is None else [[name] for name in names]


class NameSearch:
    """Over one run. Any module of it may lack a name, as one set of values serves them all."""

    def __init__(self) -> None:
        self._given: set[Name] = set()
        #: By setting, each name that was found, and the most telling one for the same thing.
        self._found: dict[str, dict[str, str]] = defaultdict(dict)
        #: A module that cannot be decoded may be the one with the name, and fails the run anyway.
        self._is_whole = True

    def add(self, given: Iterable[Name], modules: Iterable[Buffer]) -> None:
        """`modules` is read only if a name that is `given` is yet to be found."""
        self._given.update(given := list(given))
        wanted = {setting for setting, name in given if name not in self._found[setting]}
        for module in modules if wanted else ():
            for setting in wanted:
                things = _spellings(setting, module)
                self._found[setting] |= {name: it[0] for it in things or () for name in it}
                self._is_whole &= things is not None

    def missing(self) -> dict[Name, str]:
        """Each name that no module has, with a message."""
        given = sorted(self._given) if self._is_whole else []
        return {it: self._message(*it) for it in given if it[1] not in self._found[it[0]]}

    def _message(self, setting: str, name: str) -> str:
        from spvcheck._base.suggest import unknown

        found = self._found[setting]
        text = unknown(NOUNS[setting], name, sorted(found))
        if setting == "specialize":
            return text if found else f"{text}; the constants have no names, so give a SpecId"
        names = [*dict.fromkeys(found.values())]
        hidden = len(names) - _MOST_LISTED
        listed = ", ".join(names[:_MOST_LISTED]) + f" and {hidden} more" * (hidden > 0)
        return f"{text} (--assume can name {listed or 'nothing here'})"

    def raise_if_missing(self) -> None:
        if missing := self.missing():
            raise ValueError("\n".join(missing.values()))


def require_names(constants: Iterable[int | str] | None, modules: Iterable[Buffer]) -> None:
    """For a run whose modules are all at hand."""
    search = NameSearch()
    search.add(names_in({"specialize": constants}), modules)
    search.raise_if_missing()
