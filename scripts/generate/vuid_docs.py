"""Write docs/vuids.md from the installed spvcheck's rules and vuid_notes.toml."""

import re
from collections import Counter
from collections.abc import Iterator

from generate.output import (
    ROOT,
    Files,
    markdown,
    markdown_table,
    named_source,
)
from generate.vuids import OUTPUT as VUID_TABLE
from spvcheck._settings.vuids import Vuids, number_of

OUTPUT = ROOT / "docs/vuids.md"
CLASSES = ("checked", "duplicate", "not decidable", "not yet checked")
CHECKED, DUPLICATE, UNDECIDABLE, UNCHECKED = CLASSES
FAMILIES = {"StandaloneSpirv": "Standalone", "": "Built-in", "RuntimeSpirv": "Runtime"}

INTRODUCTION = """\
Each id of Vulkan's SPIR-V environment and built-in variables has one of these statuses.

| status | meaning |
|---|---|
| checked | A [rule](rules.md) reports it, and a test makes it do so |
| duplicate | It says what a checked id says, and a diagnostic gives that one |
| not decidable | What spvcheck is given cannot decide it |
| not yet checked | No rule reports it |

Ids about a feature or a limit are checked only against a [device](devices.md) or an
[extended target](environments.md#extending-a-target). An id about what a shader computes is
reported [where the fault is certain](lints.md#how-values-are-followed)."""


def family(vuid: str) -> str:
    return FAMILIES.get(vuid.split("-")[1], FAMILIES[""])


def statuses() -> dict[str, tuple[str, str]]:
    """Each id's class, with its rules or the reason."""
    vuids, table = Vuids(), {}
    source = VUID_TABLE.read_text("utf-8")
    # The chapter on interfaces also has ids for commands and structs, which start with "vk".
    for vuid in re.findall(r'"(VUID-(?![Vv]k)[^"]+)"', source):
        number = number_of(vuid)
        reason, other = vuids.reasons.get(number, ""), vuids.same_as.get(number)
        rules = ", ".join(f"`{rule.name}`" for rule in vuids.rules.get(other or number, ()))
        if other:
            table[vuid] = DUPLICATE, f"{rules}, as {other:05}"
        elif rules:
            table[vuid] = CHECKED, rules
        else:
            table[vuid] = UNDECIDABLE if reason else UNCHECKED, reason
    if strays := vuids.reasons.keys() - map(number_of, table):
        raise SystemExit(f"vuid_notes.toml names unknown ids: {sorted(strays)}")
    return table


def blocks() -> Iterator[str]:
    table = statuses()
    counts = Counter((family(vuid), status) for vuid, (status, _) in table.items())
    totals = ((name, *(counts[name, status] for status in CLASSES)) for name in FAMILIES.values())
    yield INTRODUCTION
    yield markdown_table(("ids", *CLASSES), totals)
    for name in FAMILIES.values():
        rows = ((vuid, *row) for vuid, row in table.items() if family(vuid) == name)
        yield f"## {name}"
        yield markdown_table(("id", "status", "rules or reason"), rows)


def files() -> Files:
    sources = "the rules", "vuid_notes.toml", named_source(VUID_TABLE, "Vulkan-Docs")
    return {OUTPUT: markdown("# Vulkan valid usage ids", blocks(), *sources)}
