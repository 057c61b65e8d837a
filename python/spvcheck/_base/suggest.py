"""Errors that name the nearest known spelling."""

from collections.abc import Iterable


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A message such as "unknown rule 'x'; did you mean 'y'?". It guesses only at what is near."""
    from difflib import get_close_matches

    folded = {each.lower(): each for each in known}
    given = name.lower()
    core = given.strip("-")
    # A name cut short is far from the whole by any measure of similarity.
    longer = [each for each in folded if each.startswith(given) and len(core) > 2]
    longer = longer or [each for each in folded if core in each and len(core) > 3]
    nearest = get_close_matches(given, longer or folded, n=1, cutoff=0 if longer else 0.6)
    guess = f"; did you mean {folded[nearest[0]]!r}?" if nearest else ""
    return f"unknown {what} {name!r}{guess}"
