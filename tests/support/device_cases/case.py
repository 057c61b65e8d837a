"""A row of the table of cases."""

from dataclasses import dataclass

import spvcheck
from support.device_shaders import shader


@dataclass
class Case:
    rule: str
    vuid: int | None
    #: The arguments of `shader`, or the `assembly` of a whole module.
    module: dict
    #: The features that the failing device lacks.
    lacks: str = ""
    #: A limit, and the tightest value that passes.
    limit: tuple[str, int] | None = None
    #: For a fault that no device takes, the arguments that change in the failing shader.
    fault: dict | None = None
    #: What both devices have besides: extensions, and limits.
    has: str = ""
    limits: tuple = ()
    #: The features that both devices lack.
    without: str = ""

    def build(self, **changes):
        module = self.module | changes
        return spvcheck.assemble(module["assembly"]) if "assembly" in module else shader(**module)


CASES = []


def add(rule, vuid, cause, stage="GLCompute", has="", limits=(), without="", **module):
    field = {str: "lacks", tuple: "limit", dict: "fault"}[type(cause)]
    extra = {field: cause, "has": has, "limits": limits, "without": without}
    CASES.append(Case(f"device/{rule}", vuid, {"stage": stage, **module}, **extra))
