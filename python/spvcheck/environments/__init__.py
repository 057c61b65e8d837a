"""Target environments: what a module is validated against."""

from spvcheck._base.suggest import unknown
from spvcheck.environments._environment import Environment
from spvcheck.environments._targets import TARGETS

__all__ = ["Environment", "environment", "environments"]


def environment(name: str | Environment) -> Environment:
    """The target of that name, such as "vulkan1.3". An `Environment` is returned as it is."""
    if isinstance(name, Environment):
        return name
    if not isinstance(name, str):
        raise TypeError(f"env must be a name or an Environment, not {type(name).__name__}")
    if name not in TARGETS:
        raise ValueError(unknown("environment", name, TARGETS))
    return TARGETS[name]


def environments() -> tuple[Environment, ...]:
    """Every named target."""
    return tuple(TARGETS.values())
