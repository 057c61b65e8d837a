"""Write docs/clauses.md and docs/clauses/ from the files in scripts/clauses/."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, starmap

from clause_sources import REASONS, Row, Source, sources
from generate.output import (
    ROOT,
    Files,
    markdown,
    markdown_table,
)

DOCS = ROOT / "docs"
CLASSES = CHECKED, IN_PART, UNDECIDABLE, NO_REQUIREMENT, UNCHECKED = (
    "checked",
    "checked in part",
    "not decidable",
    "no requirement",
    "not checked",
)

INTRODUCTION = """\
A clause is a sentence of a specification with a word such as "must", "cannot" or "only valid". Each
has a row that gives its place, its number there, its subject, and the [rules](rules.md) that check
it or the reason that none does. Vulkan's SPIR-V appendix and built-in variables are in
[vuids.md](vuids.md). The subjects and verdicts are model-labelled."""

EDITING = """\
A row with both rules and a reason is checked in part: `run-time`, for example, then means that the
rules judge constants.

## Update a source

Each file in `scripts/clauses/` names a repository, a commit and documents, and has a table of rows
for each document. An empty first field repeats the places above it.

```text
OpIAdd, OpISub | 1 | Result type | arithmetic/result-type
| 2-3 | Operand types | arithmetic/operand-type
```

```sh
python3 scripts/find_clauses.py path/to/checkout SOURCE --missing   # sentences without a row
python3 scripts/dev.py generate
```

Sentences are numbered within their place, so a new revision renumbers only the places that it
changes. Compare the first command's output, without `--missing`, for the two revisions."""


def status(row: Row) -> str:
    if row.rules:
        return IN_PART if row.reason else CHECKED
    if row.reason in ("prose", "consumer"):
        return NO_REQUIREMENT
    return UNCHECKED if row.reason in ("unchecked", "unnumbered") else UNDECIDABLE


def totals(name: str, source: Source) -> tuple[object, ...]:
    counts = Counter(status(row) for row in source.rows for _ in row.clauses())
    return f"[{source.title}](clauses/{name}.md)", source.found, *(counts[each] for each in CLASSES)


def summary(audited: dict[str, Source]) -> Iterator[str]:
    yield INTRODUCTION
    yield markdown_table(("source", "clauses", *CLASSES), starmap(totals, audited.items()))
    yield markdown_table(("reason", "meaning"), REASONS.items())
    yield EDITING


def cells(rows: Iterable[Row]) -> Iterator[tuple[str, ...]]:
    above = None
    for row in rows:
        places = "" if row.places == above else ", ".join(row.places)
        verdict = [f"`{rule}`" for rule in row.rules] + ([row.reason] if row.reason else [])
        yield places, row.numbers, row.subject, ", ".join(verdict)
        above = row.places


def tables(source: Source) -> Iterator[str]:
    origin = f"From {source.repository} at `{source.commit}`."
    yield f"{origin}\n" + f"{source.scope} [clauses.md](../clauses.md) explains the table.".strip()
    for document, rows in groupby(source.rows, lambda row: row.document):
        yield f"## {document}"
        yield markdown_table(("place", "clauses", "subject", "rules or reason"), cells(rows))


def files() -> Files:
    audited = sources()
    title = "# Clauses of the specifications"
    pages = {DOCS / "clauses.md": markdown(title, summary(audited), "scripts/clauses/")}
    for name, source in audited.items():
        page = markdown(f"# Clauses: {source.title}", tables(source), "scripts/clauses/")
        pages[DOCS / "clauses" / f"{name}.md"] = page
    return pages
