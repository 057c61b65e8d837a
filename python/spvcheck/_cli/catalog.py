"""`spvcheck explain`, `spvcheck rules` and `spvcheck envs`."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from spvcheck._base.suggest import unknown
from spvcheck._cli.common import SUCCESS, UsageError
from spvcheck._cli.parser import Parser
from spvcheck._settings.rules import LEVELS, Rule, all_rules
from spvcheck.environments import environments

_WIDTH = 88


def run_explain(argv: list[str]) -> int:
    description = "Explain a rule, or the rules that report a VUID, given whole or by its number."
    parser = Parser("spvcheck explain", "RULE-OR-VUID ...", description)
    _, names = parser.parse(argv, None)
    if not names:
        parser.error("name a rule or a VUID")
    rules = dict.fromkeys(rule for name in names for rule in _find(name))
    print("\n\n".join(map(_explanation, rules)))
    return SUCCESS


def run_rules(argv: list[str]) -> int:
    parser = Parser("spvcheck rules", "[PREFIX ...]", "List the rules, or those with a prefix.")
    _, prefixes = parser.parse(argv, None)
    rules = [rule for rule in all_rules().values() if rule.name.startswith(tuple(prefixes) or "")]
    if not rules:
        raise UsageError(unknown("area", prefixes[0], {name.split("/")[0] for name in all_rules()}))
    _print_table([(rule.name, rule.level, rule.explanation) for rule in rules])
    return SUCCESS


def run_envs(argv: list[str]) -> int:
    Parser("spvcheck envs", "", "List the targets and the built-in profiles.").parse(argv, 0)
    _print_table(
        [
            (env.name, env.title, "up to SPIR-V {}.{}".format(*env.spirv_version))
            for env in environments(profiles=True)
        ]
    )
    return SUCCESS


def _find(name: str) -> list[Rule]:
    # People paste the brackets of a message too.
    name = name.strip().removeprefix("error").removeprefix("warning").strip("[]:")
    if name.lower() in all_rules():
        return [all_rules()[name.lower()]]
    if not name.isdecimal() and not name.upper().startswith("VUID-"):
        raise UsageError(unknown("rule", name, all_rules()))
    ending = f"-{name.zfill(5)}" if name.isdecimal() else name.upper()
    rules = [
        rule
        for rule in all_rules().values()
        if any(vuid.upper().endswith(ending) for vuid in rule.vuids)
    ]
    if not rules:
        raise UsageError(f"no rule reports the VUID {name!r}")
    return rules


def _explanation(rule: Rule) -> str:
    facts = [("Level", LEVELS[rule.level]), ("Source", rule.reference)]
    facts += [("VUID", vuid) for vuid in rule.vuids]
    lines = [f"{label + ':':8}{value}" for label, value in facts]
    return "\n".join([rule.name, "", textwrap.fill(rule.explanation, _WIDTH), "", *lines])


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
