"""`spvcheck explain`."""

import re
import textwrap
from collections.abc import Iterable

from spvcheck._base.suggest import unknown
from spvcheck._cli.common import SUCCESS, UsageError
from spvcheck._cli.parser import Parser
from spvcheck._settings.lint_examples import Example, all_examples
from spvcheck._settings.rules import LEVELS, Rule, all_rules, areas
from spvcheck._settings.vuids import Vuids, number_of

_WIDTH = 88
_VUID = re.compile(r"(?:VUID-(?:\S+-)?)?[0-9]{1,5}", re.IGNORECASE)


def run(argv: list[str]) -> int:
    description = "Explain a rule, or how a VUID is checked, given whole or by its number."
    parser = Parser("spvcheck explain", "RULE-OR-VUID ...", description)
    _, names = parser.parse(argv, None)
    if not names:
        parser.error("name a rule or a VUID")
    print("\n\n".join(dict.fromkeys(text for name in names for text in _explanations(name))))
    return SUCCESS


def _explanations(given: str) -> Iterable[str]:
    # People paste the brackets of a message too.
    name = given.strip().removeprefix("error[").removeprefix("warning[").strip("[]: ")
    if name.lower() in all_rules():
        return [_of_rule(all_rules()[name.lower()])]
    if _VUID.fullmatch(name):
        return _of_vuid(name)
    if name.upper().startswith("VUID"):
        raise UsageError(f"no rule reports the VUID {name!r}, which does not end in a number")
    if (area := name.lower().rstrip("/*")) in areas():
        raise UsageError(f"{area} is an area of rules, which `spvcheck rules {area}/` lists")
    raise UsageError(unknown("rule", name, all_rules()))


def _of_vuid(name: str) -> Iterable[str]:
    vuids, number = Vuids(), number_of(name)
    if other := vuids.same_as.get(number):
        sameness = f"{name} says what {other:05} says, and diagnostics give that id."
        return [_wrapped(sameness), *map(_of_rule, vuids.rules[other])]
    if number in vuids.rules:
        return map(_of_rule, vuids.rules[number])
    if number in vuids.reasons:
        return [f"{name} is not checked.\n\n{vuids.reasons[number]}."]
    raise UsageError(f"no rule reports the VUID {name!r}, and spvcheck has no note on it")


def _of_rule(rule: Rule) -> str:
    facts = [("Level", LEVELS[rule.level]), ("Source", rule.reference)]
    facts += [("VUID", vuid) for vuid in rule.vuids]
    lines = [f"{label + ':':8}{value}" for label, value in facts]
    for leniency in rule.leniencies:
        label = "Only a warning for" if leniency.cases else "Why it is tolerated"
        lines += ["", _wrapped(f"{label}: {leniency}")]
    if example := all_examples().get(rule.name):
        lines += _of_example(example)
    return "\n".join([rule.name, "", _wrapped(rule.explanation), "", *lines])


def _of_example(example: Example) -> Iterable[str]:
    yield from ("", _wrapped(f"Why it matters: {example.reason}"))
    for kind, change in example.changes.items():
        yield from ("", f"Example (.{kind}) and its fix, as a diff:", "")
        yield textwrap.indent(change.rstrip(), "  ")
    yield from ("", _wrapped(f"Fix: {example.fix}"))


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH)
