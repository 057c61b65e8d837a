"""`// spvcheck: ignore RULE`, on a shader's line."""

from __future__ import annotations

import re
from functools import lru_cache

from spvcheck import _native
from spvcheck._base.printable import LONGEST_NAME, printable

# The list ends at the first word that is no rule or pattern, so that a reason can follow it.
_RULE = r"[\w*?-]+/[\w*?-]+|\*(?![\w/])"
_DIRECTIVE = rf"\bspvcheck *: *ignore\b:?((?:[ ,]*(?:{_RULE}))*)"
_MOST_RULES = 64


@lru_cache(maxsize=256)
def ignored_by(comments: str) -> tuple[frozenset[str], tuple[str, ...]]:
    """The rules that the comments on one line name, and the mistakes in them."""
    rules: set[str] = set()
    mistakes = []
    text = re.sub(r"\*/\n", "\n", comments.lower().replace("\t", " "))
    lists = [re.findall(_RULE, listed) for listed in re.findall(_DIRECTIVE, text)]
    if [] in lists:
        mistakes.append("it names no rule")
    for name in [name for names in lists for name in names][:_MOST_RULES]:
        try:
            rules.update(_native.merged({"ignore": printable(name, LONGEST_NAME)})["ignore"])
        except ValueError as error:
            mistakes.append(str(error))
    return frozenset(rules), (*mistakes,)
