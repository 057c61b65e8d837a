"""Validate, assemble and disassemble SPIR-V."""

from spvcheck._errors import Error

__all__ = ["Error"]
