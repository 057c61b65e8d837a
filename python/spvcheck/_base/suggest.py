"""Errors that name the nearest known spelling."""

from collections.abc import Iterable

_MOST_GUESSES = 3
_LEAST_SIMILARITY = 0.7


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A message such as "unknown rule 'x'; did you mean 'y'?"."""
    guesses = " or ".join(map(repr, nearest(name, known)))
    return f"unknown {what} {name!r}" + (f"; did you mean {guesses}?" if guesses else "")


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """The known name that was probably meant, or the few that it could be the start or part of."""
    from difflib import get_close_matches

    folded = {_folded(each): each for each in known}
    given = _folded(name)
    if given in folded:
        return [folded[given]]
    # A name cut short is far from the whole by any measure of similarity.
    longer = [each for each in folded if each.startswith(given) and len(given) > 2]
    longer = longer or [each for each in folded if f"-{given}-" in f"-{each}-"]
    longer = longer or [each for each in folded if given in each and len(given) > 3]
    if not 0 < len(longer) <= _MOST_GUESSES:
        cutoff = 0 if longer else _LEAST_SIMILARITY
        longer = get_close_matches(given, longer or folded, n=1, cutoff=cutoff)
    return [folded[each] for each in longer]


def _folded(name: str) -> str:
    # The dashes of two flags are no likeness.
    return name.lower().lstrip("-")
