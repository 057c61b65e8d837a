"""Validate, assemble and disassemble SPIR-V."""

from spvcheck._api import validate
from spvcheck._errors import Error
from spvcheck.environments import Environment, environment, environments

__all__ = ["Environment", "Error", "environment", "environments", "validate"]
