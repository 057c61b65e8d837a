"""How figures are taken and written."""

from functools import partial

import pytest

from benches import corpora, page, tables
from benches.corpora import Corpus
from benches.timing import Bench


@pytest.mark.parametrize(
    ("value", "text"), [(0.0512, "0.051"), (1, "1.0"), (9.96, "10"), (46.4, "46"), (1949, "1,900")]
)
def test_numbers_have_two_digits(value, text):
    assert tables.number(value) == text


def test_a_table_has_the_columns_of_every_row():
    rows = [
        {"Group": tables.literal("a|b\n")},
        tables.rates(10**6, {"spvcheck": 0.01, "peer": 0.5}),
    ]
    assert tables.table(rows).splitlines() == [
        "| Group   | spvcheck | peer     | Times as fast |",
        "| ------- | -------- | -------- | ------------- |",
        r"| a\|b\\n |          |          |               |",
        "|         | 100 MB/s | 2.0 MB/s | 50            |",
    ]


def test_tools_take_turns_and_keep_their_least_time():
    spent, order = [], []

    def work(who, costs):
        order.append(who)
        spent.append(costs.pop())

    tools = {
        who: partial(work, who, costs) for who, costs in {"a": [3, 1, 2], "b": [7, 9, 8]}.items()
    }
    assert Bench(Corpus("", [])).race(tools, lambda: sum(spent), rounds=3) == {"a": 1, "b": 7}
    assert order == ["a", "b"] * 3


def test_the_mean_weighs_groups_alike_and_the_total_does_not():
    bench = Bench(corpora.from_generators(), is_quick=True)
    bench.samples = {group: bench.samples[group] for group in ("branches", "calls")}
    times = iter([{"spvcheck": 1, "peer": 100}, {"spvcheck": 9, "peer": 36}])
    bench.race_over = lambda *_: next(times)
    [row] = bench.compare("Task", {"spvcheck": id, "peer": id}, lambda module: module)
    assert [*row.values()][3:] == ["14", "20", "4.0, calls", "100, branches"]


def test_a_page_without_markers_is_refused(tmp_path):
    (path := tmp_path / "page.md").write_text("<!-- bench: one -->\n<!-- end -->\n")
    with pytest.raises(SystemExit, match="<!-- bench: two -->"):
        page.update(path, {"one": "1", "two": "2"})
    assert "1" not in path.read_text()
