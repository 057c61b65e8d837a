"""The classes that `spvcheck.reflect` returns."""

from spvcheck._reflection.parts import (
    Argument,
    Descriptor,
    EntryPoint,
    ExecutionMode,
    PushConstantBlock,
    ShaderRecord,
    SpecializationConstant,
    Symbol,
    Variable,
)
from spvcheck._reflection.reflection import Reflection
from spvcheck._reflection.types import Image, Member, Type

__all__ = [
    "Argument",
    "Descriptor",
    "EntryPoint",
    "ExecutionMode",
    "Image",
    "Member",
    "PushConstantBlock",
    "Reflection",
    "ShaderRecord",
    "SpecializationConstant",
    "Symbol",
    "Type",
    "Variable",
]
