"""The files in clauses/: for each normative sentence of a source, what checks it.

docs/clauses.md describes their format.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FOLDER = Path(__file__).resolve().parent / "clauses"
NOTHING = "(?!)"

#: Why no rule checks a clause, or the rest of one.
REASONS = {
    "run-time": "It depends on the values computed or the paths taken",
    "outside": "It depends on the API's state, a bound resource, or another module",
    "consumer": "It binds the implementation, not the module",
    "prose": "It defines, permits or introduces something, and requires nothing itself",
    "unsettled": "The specifications contradict it, or leave its meaning open",
    "unnumbered": "SPIRV-Headers lacks its tokens, so a module that uses them is refused",
    "unchecked": "A module decides it, and no rule does yet",
}


class Clause(NamedTuple):
    document: str
    place: str
    number: int


@dataclass(frozen=True)
class Row:
    document: str
    places: list[str]
    #: As written, such as "1-3 5".
    numbers: str
    subject: str
    rules: list[str]
    reason: str | None

    def clauses(self) -> Iterator[Clause]:
        for place in self.places:
            for span in self.numbers.split():
                first, _, last = span.partition("-")
                for number in range(int(first), int(last or first) + 1):
                    yield Clause(self.document, place, number)


@dataclass(frozen=True)
class Source:
    title: str
    repository: str
    commit: str
    #: Globs within the repository.
    documents: list[str]
    #: How many clauses find_clauses.py counts, so that a test needs no specification.
    found: int
    rows: list[Row]
    #: What the source leaves out, for its page.
    scope: str = ""
    #: Patterns for the titles of sections in which no sentence counts, and in which all do.
    skip_sections: str = NOTHING
    whole_sections: str = NOTHING
    #: A pattern that a sentence must also have.
    mentioning: str = ""


def parse_row(document: str, line: str, above: Row | None) -> Row:
    fields = [field.strip() for field in line.split("|")]
    if len(fields) != 4 or not all(fields[1:]):
        raise ValueError(f"{document}: expected 'places | numbers | subject | verdict': {line}")
    places, numbers, subject, verdict = fields
    rules = [word for word in verdict.split() if "/" in word]
    reasons = [word for word in verdict.split() if "/" not in word]
    if reasons[1:] or not REASONS.keys() >= set(reasons):
        raise ValueError(f"{document}: expected at most one of {', '.join(REASONS)}: {line}")
    named = above.places if above and not places else places.split(", ")
    return Row(document, named, numbers, subject, rules, reasons[0] if reasons else None)


def load(path: Path) -> Source:
    fields = tomllib.loads(path.read_text("utf-8"))
    rows: list[Row] = []
    for document, table in fields.pop("clauses").items():
        for line in filter(None, table.splitlines()):
            rows.append(parse_row(document, line, rows[-1] if rows else None))
    return Source(rows=rows, **fields)


def sources() -> dict[str, Source]:
    return {path.stem: load(path) for path in sorted(FOLDER.glob("*.toml"))}
