"""The audit of the specifications agrees with the rules, and its tools find what they should."""

from collections import Counter

import pytest

from clause_sources import Source, parse_row, sources
from find_clauses import sentences
from spvcheck._settings.rules import all_rules
from support.paths import ROOT

each_source = pytest.mark.parametrize("source", sources().values(), ids=sources())


@each_source
def test_rows_name_rules_that_exist(source):
    assert {rule for row in source.rows for rule in row.rules} - set(all_rules()) == set()


@each_source
def test_each_clause_has_one_row(source):
    clauses = Counter(clause for row in source.rows for clause in row.clauses())
    assert [clause for clause, rows in clauses.items() if rows > 1] == []
    before = {clause._replace(number=clause.number - 1) for clause in clauses if clause.number > 1}
    assert before - set(clauses) == set()
    assert len(clauses) == source.found


def test_no_page_outlives_its_source():
    assert {path.stem for path in (ROOT / "docs/clauses").iterdir()} == set(sources())


@pytest.mark.parametrize("line", ["A | 1 | Subject", "A | 1 | Subject | later", "A | 1 | | prose"])
def test_a_malformed_row_is_refused(line):
    with pytest.raises(ValueError, match="expected"):
        parse_row("document", line, None)


HTML = """<h3>2.1. Tea</h3><p>Tea is wet. It must be hot.</p>
<table><p class="tableblock"><strong>OpPour</strong><br>Cups must exist.<br>Pots cannot.</p></table>
<p>Milk is only valid cold.</p><h3>9. History</h3><p>This must not count.</p>"""
ASCIIDOC = """== Tea\n\nTea is wet. It must\nbe hot.\n\n|====\n2+|[[OpPour]]*OpPour* +\n +
'Cups' must exist. +\nPots cannot.\n|====\n\nMilk is only valid cold.\n
History\n-------\n\n=== Old\n\nThis must not count.\n"""
TEXT = """Tea\n\n    Tea is wet. It must\n    be hot.\n\n    A.1 Pouring\n
    - Cups must exist.\n    - Pots cannot.\n\nHistory\n\n    This must not count.\n"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.html", HTML, ["2.1 1", "OpPour 1", "OpPour 2", "2.1 2"]),
        ("a.asciidoc", ASCIIDOC, ["Tea 1", "OpPour 1", "OpPour 2", "Tea 2"]),
        ("a.txt", TEXT, ["Tea 1", "A.1 1", "A.1 2"]),
    ],
)
def test_sentences_are_numbered_by_place(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    source = Source("", "", "", [name], 0, [], skip_sections="History")
    found = [each for each in sentences(tmp_path, source) if each.number]
    assert [f"{each.place} {each.number}" for each in found] == expected
    assert found[0].text == "It must be hot."
