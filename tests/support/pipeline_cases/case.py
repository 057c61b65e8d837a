"""A row of the table of cases."""

from collections.abc import Callable
from dataclasses import dataclass

import spvcheck

#: Vulkan 1.2 takes every stage, and guarantees neither maintenance4 nor maintenance5.
ENV = spvcheck.environment("vulkan1.2")


def device(*features, **limits):
    return ENV.extend(features=features, limits=limits)


@dataclass
class Case:
    rule: str
    vuid: int | None
    #: From what varies to the stages, or to the arguments of `validate_pipeline`.
    build: Callable
    failing: object
    passing: object

    def arguments(self, value):
        built = self.build(value)
        own = built if isinstance(built, dict) else {"stages": built}
        # These shaders are only interfaces, and write no position.
        return {"env": ENV, "strict": True, "lint": True, "ignore": "lint/unwritten-output"} | own

    def report(self, value, **settings):
        return spvcheck.validate_pipeline(**self.arguments(value) | settings)


CASES = []


def add(rule, vuid, build, failing, passing):
    CASES.append(Case(f"pipeline/{rule}", vuid, build, failing, passing))
