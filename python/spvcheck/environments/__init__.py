"""Target environments: what a module is validated against."""

from spvcheck.environments._environment import Environment
from spvcheck.environments._lookup import environment, environments

__all__ = ["Environment", "environment", "environments"]
