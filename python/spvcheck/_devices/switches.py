"""Finds the switches, such as a block layout's, whose features a module needs."""

from __future__ import annotations

from collections.abc import Callable

from spvcheck.environments import Environment
from spvcheck.environments._apis import catalog


def needed_switches(target: Environment, suffices: Callable[[Environment], bool]) -> list[str]:
    """The mildest that `target` must be granted. With all of them, it is known to suffice."""
    needed = [name for name in catalog(target.api).switch_enablers if name not in target.switches]
    for switch in list(needed):
        others = [name for name in needed if name != switch]
        if suffices(target._granted(*others)):
            needed = others
    return needed


def with_every_switch(target: Environment) -> Environment:
    return target._granted(*catalog(target.api).switch_enablers)
