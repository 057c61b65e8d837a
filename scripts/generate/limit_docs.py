"""Write the last section of docs/devices.md, from Vulkan's limits and limit_notes.toml."""

from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from generate.output import (
    ROOT,
    Files,
    markdown,
    markdown_table,
    named_source,
)
from generate.registry import OUTPUT as REGISTRY
from spvcheck._base import toml
from spvcheck.environments._catalog import generated

PAGE = ROOT / "docs/devices.md"
HEADING = "## Vulkan's limits"
NOTES = Path(__file__).with_name("limit_notes.toml")

INTRODUCTION = """\
Each of the {} rows of Vulkan's table of required limits is either checked against a device by a
[rule](rules.md), or is one that a module alone cannot be known to exceed. The least values are
those that the table gives a device with the limit's feature; a [profile](#profiles) that omits a
limit has them."""


def sorted_rows() -> dict[str, dict[str, list[str]]]:
    """For "checked" and "unchecked", the limits of each rule or reason."""
    notes = toml.loads(NOTES.read_text("utf-8"))
    patterns = [
        (pattern, status, note)
        for status, table in notes.items()
        for note, text in table.items()
        for pattern in text.split()
    ]
    rows: dict[str, dict[str, list[str]]] = {status: defaultdict(list) for status in notes}
    for name in generated("registry")["limits"]:
        found = next((row[1:] for row in patterns if fnmatchcase(name, row[0])), None)
        if found is None:
            raise SystemExit(f"limit_notes.toml does not say what becomes of {name}")
        rows[found[0]][found[1]].append(name)
    return rows


def blocks() -> Iterator[str]:
    rows, limits = sorted_rows(), generated("registry")["limits"]

    def least(name: str, version: str) -> str:
        return ", ".join(map(str, limits[name].get(version, ())))

    checked = (
        (f"`{name}`", least(name, "VK_VERSION_1_0"), least(name, "VK_VERSION_1_4"), f"`{rule}`")
        for rule, names in sorted(rows["checked"].items())
        for name in names
    )
    unchecked = (
        (reason, ", ".join(f"`{name}`" for name in names))
        for reason, names in sorted(rows["unchecked"].items(), key=lambda row: len(row[1]))
    )
    yield INTRODUCTION.format(len(limits))
    yield "### Checked"
    yield markdown_table(("limit", "least", "from Vulkan 1.4", "rule"), checked)
    yield "### Not checked"
    yield markdown_table(("reason", "limits"), unchecked)


def files() -> Files:
    hand_written = PAGE.read_text("utf-8").partition(HEADING)[0]
    sources = NOTES.name, named_source(REGISTRY, "Vulkan-Docs")
    return {PAGE: hand_written + markdown(HEADING, blocks(), *sources)}
