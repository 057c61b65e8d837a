"""`spvcheck rules` and `spvcheck envs`."""

from __future__ import annotations

from spvcheck._base.suggest import unknown
from spvcheck._base.table import aligned
from spvcheck._cli.common import SUCCESS, UsageError
from spvcheck._cli.parser import Parser
from spvcheck._settings.rules import all_rules, areas
from spvcheck.environments import environments


def run_rules(argv: list[str]) -> int:
    parser = Parser("spvcheck rules", "[PREFIX ...]", "List the rules, or those with a prefix.")
    _, prefixes = parser.parse(argv, None)
    prefixes = [prefix.removesuffix("*") for prefix in prefixes]
    rules = [rule for rule in all_rules().values() if rule.name.startswith(tuple(prefixes) or "")]
    if not rules:
        raise UsageError(unknown("area", prefixes[0], areas()))
    print("\n".join(aligned([(rule.name, rule.level, rule.explanation) for rule in rules])))
    return SUCCESS


def run_envs(argv: list[str]) -> int:
    Parser("spvcheck envs", "", "List the targets and the built-in profiles.").parse(argv, 0)
    rows = [
        (env.name, env.title, "up to SPIR-V {}.{}".format(*env.spirv_version))
        for env in environments(profiles=True)
    ]
    print("\n".join(aligned(rows)))
    return SUCCESS
