"""Validate, assemble and disassemble SPIR-V."""

from spvcheck._api import validate
from spvcheck._assembly import AssemblyError, DisassemblyError, assemble, disassemble
from spvcheck._errors import Error
from spvcheck.environments import Environment, environment, environments

__all__ = [
    "AssemblyError",
    "DisassemblyError",
    "Environment",
    "Error",
    "assemble",
    "disassemble",
    "environment",
    "environments",
    "validate",
]
