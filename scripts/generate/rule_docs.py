"""Write docs/rules.md from the rules of the installed spvcheck."""

import re
from collections.abc import Iterator
from itertools import groupby

from generate.output import (
    ROOT,
    Files,
    markdown,
    markdown_table,
)
from spvcheck._settings.rules import LEVELS, Rule, all_rules

PAGE = ROOT / "docs" / "rules.md"

INTRODUCTION = """\
Every diagnostic names one of these {count} rules. Names are stable. `spvcheck explain RULE` shows
one in the terminal, and `spvcheck explain VUID` finds the rules that report a Vulkan valid usage
id, which this page gives by number."""


def escaped(text: str) -> str:
    """Markdown's special characters, escaped outside code spans; a bar is escaped there too."""
    return re.sub(
        r"`[^`]*`|[*<\[]", lambda m: m[0] if len(m[0]) > 1 else f"\\{m[0]}", text
    ).replace("|", "\\|")


def row(rule: Rule) -> tuple[str, ...]:
    numbers = ", ".join(vuid.rpartition("-")[2] for vuid in rule.vuids)
    source = escaped(rule.reference) + (f"; VUID {numbers}" if numbers else "")
    return f"`{rule.name}`", rule.level, escaped(rule.explanation), source


def tolerated() -> Iterator[tuple[str, ...]]:
    for rule in all_rules().values():
        for leniency in rule.leniencies:
            level = "error, but a warning for" if leniency.cases else rule.level
            yield f"`{rule.name}`", level, escaped(str(leniency))


def blocks() -> Iterator[str]:
    rules = all_rules().values()
    areas = {area: list(group) for area, group in groupby(rules, lambda r: r.name.split("/")[0])}
    yield INTRODUCTION.format(count=len(rules))
    meanings = ((level, meaning.capitalize()) for level, meaning in LEVELS.items())
    yield markdown_table(("level", "meaning"), meanings)
    yield "Areas: " + ", ".join(f"[{area}](#{area})" for area in areas)
    yield "## What is tolerated"
    yield "What a specification forbids is an error, but for these."
    yield markdown_table(("rule", "level", "evidence"), tolerated())
    for area, members in areas.items():
        yield f"## {area}"
        yield markdown_table(("rule", "level", "what it requires", "source"), map(row, members))


def files() -> Files:
    return {PAGE: markdown("# Rules", blocks(), "the rules' declarations")}
