"""What stands behind each Vulkan valid usage id, by its number: rules, another id, or a reason."""

from collections import defaultdict
from importlib.resources import files

from spvcheck._base import toml
from spvcheck._settings.rules import Rule, all_rules


def number_of(vuid: str) -> int:
    return int(vuid.rpartition("-")[2])


class Vuids:
    def __init__(self) -> None:
        notes = toml.loads((files("spvcheck._settings") / "vuid_notes.toml").read_text("utf-8"))
        rules = defaultdict(list)
        for rule in all_rules().values():
            for number in dict.fromkeys(map(number_of, rule.vuids)):
                rules[number].append(rule)
        #: The rules that report each.
        self.rules: dict[int, list[Rule]] = dict(rules)
        #: The checked id that says the same.
        self.same_as: dict[int, int] = {
            int(number): other for number, other in notes["same_as"].items() if other in rules
        }
        #: Why it cannot be checked.
        self.reasons: dict[int, str] = {
            number: note["reason"] for note in notes["undecidable"] for number in note["vuids"]
        }
