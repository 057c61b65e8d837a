"""SPIRV-Reflect, through the C API of spirv_reflect.h.

Its structs grow from one commit to the next. So only the first fields of two are declared, and
they are reached through the functions that list pointers to them.
"""

from ctypes import CDLL, POINTER, Array, Structure, byref, c_char_p, c_size_t, c_uint32, c_uint64
from functools import cache
from typing import Any

from benches.peers.finding import library

NO_COPY = 1
#: Room for a SpvReflectShaderModule, which takes about 1.2 KB.
Module = c_uint64 * 512


class Variable(Structure):
    _fields_ = (("id", c_uint32), ("name", c_char_p), ("location", c_uint32))


class Descriptor(Structure):
    _fields_ = (
        ("id", c_uint32),
        ("name", c_char_p),
        ("binding", c_uint32),
        ("input_attachment_index", c_uint32),
        ("set", c_uint32),
    )


@cache
def load() -> CDLL | None:
    return library("spirv-reflect")


def version() -> str | None:
    return "of unknown version" if load() else None


def _listed(function: Any, module: Array[c_uint64], kind: type[Structure]) -> list[Any]:
    count = c_uint32()
    function(module, byref(count), None)
    pointers = (POINTER(kind) * count.value)()
    function(module, byref(count), pointers)
    return [pointer[0] for pointer in pointers[:]]


def reflect(data: bytes, is_read: bool) -> list[tuple[object, ...]] | None:
    """None if it fails. Inputs and outputs are those of the first entry point."""
    api, module = load(), Module()
    assert api
    if api.spvReflectCreateShaderModule2(NO_COPY, c_size_t(len(data)), data, module):
        return None
    fields: list[tuple[object, ...]] = []
    if is_read:
        variables = _listed(api.spvReflectEnumerateInputVariables, module, Variable)
        variables += _listed(api.spvReflectEnumerateOutputVariables, module, Variable)
        descriptors = _listed(api.spvReflectEnumerateDescriptorBindings, module, Descriptor)
        fields += [(it.name, it.location) for it in variables]
        fields += [(it.name, it.set, it.binding) for it in descriptors]
    api.spvReflectDestroyShaderModule(module)
    return fields
