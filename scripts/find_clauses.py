"""Number the normative sentences of a specification, to write or update its file in clauses/.

Usage: python scripts/find_clauses.py CHECKOUT SOURCE [--missing] [--document NAME] [--context]

Exits 1 unless the source's file has a row for every sentence, and for no other.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from clause_sources import Clause, Source, sources
from specification_text import paragraphs

NORMATIVE = re.compile(
    r"\b(must|shall|cannot|can not|can't|may not|invalid|illegal|disallow\w*|forbid\w*|prohibit\w*"
    r"|an error|requires?|required|restricted to|limited to|at most|exactly one"
    r"|(not|only) (be )?(valid|allowed|legal|permitted|supported)"
    r"|(valid|allowed|legal|permitted|appl(y|ies)|used?) only|only (be )?(appl\w+|used?)"
    r"|(can|may) only|only\b.{1,120}\b(can|may|(is|are) (allowed|valid))|^apply (only )?to)\b",
    re.I,
)
SENTENCE_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<=\.)\s+(?=[A-Z(<'\"*_]|\w+:)")


class Sentence(NamedTuple):
    document: str
    place: str
    #: None for a sentence that requires nothing.
    number: int | None
    text: str


def sentences(checkout: Path, source: Source) -> Iterator[Sentence]:
    for path in sorted(path for glob in source.documents for path in checkout.glob(glob)):
        counts = Counter[str]()
        for section, place, paragraph in paragraphs(path):
            if re.search(source.skip_sections, section):
                continue
            for text in SENTENCE_END.split(paragraph):
                normative = NORMATIVE.search(text) or re.search(source.whole_sections, section)
                if normative and re.search(source.mentioning, text):
                    counts[place] += 1
                    yield Sentence(path.stem, place, counts[place], text)
                else:
                    yield Sentence(path.stem, place, None, text)


def print_grouped(shown: dict[tuple[str, str], str]) -> None:
    """Places that say the same are printed once, as they can share their rows."""
    places = defaultdict(list)
    for (document, place), text in shown.items():
        places[document, text].append(place)
    for (document, text), names in places.items():
        print(f"# {document}: {', '.join(names)}\n{text}", end="")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the repository that the source names")
    parser.add_argument("source", choices=sources())
    parser.add_argument("--missing", action="store_true", help="only sentences without a row")
    parser.add_argument("--document", default="", help="only documents whose name matches")
    parser.add_argument("--context", action="store_true", help="the other sentences too")
    arguments = parser.parse_args()
    source = sources()[arguments.source]
    listed = {clause for row in source.rows for clause in row.clauses()}
    found, shown = set(), defaultdict[tuple[str, str], str](str)
    for document, place, number, text in sentences(arguments.checkout, source):
        clause = Clause(document, place, number or 0)
        if number:
            found.add(clause)
        wanted = not (arguments.missing and clause in listed) if number else arguments.context
        if wanted and re.search(arguments.document, document):
            shown[document, place] += f"{number or '-'} {text}\n"
    print_grouped(shown)
    for clause in sorted(listed - found):
        print("no such sentence:", *clause, file=sys.stderr)
    print(f"found = {len(found)}; {len(found - listed)} have no row", file=sys.stderr)
    return int(found != listed or len(found) != source.found)


if __name__ == "__main__":
    sys.exit(main())
