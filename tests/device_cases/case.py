"""A row of the table of cases."""

from dataclasses import dataclass

from device_shaders import shader


@dataclass
class Case:
    rule: str
    vuid: int | None
    #: The arguments of `shader`.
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

    def build(self, **changes):
        return shader(**self.module | changes)


CASES = []


def add(rule, vuid, cause, stage="GLCompute", has="", limits=(), **module):
    field = {str: "lacks", tuple: "limit", dict: "fault"}[type(cause)]
    extra = {field: cause, "has": has, "limits": limits}
    CASES.append(Case(f"device/{rule}", vuid, {"stage": stage, **module}, **extra))
