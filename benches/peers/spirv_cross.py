"""SPIRV-Cross's reflection, through the C API of spirv_cross_c.h."""

from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_size_t, c_uint32, c_void_p
from functools import cache

from benches.peers.finding import library

BACKEND_NONE, TAKE_OWNERSHIP = 0, 1
LOCATION, BINDING, DESCRIPTOR_SET = 30, 33, 34
#: The values of spvc_resource_type for inputs and outputs, and for descriptors.
VARIABLES, DESCRIPTORS = (3, 4), (1, 2, 5, 6, 7, 10, 11, 12)


class Resource(Structure):
    _fields_ = (("id", c_uint32), ("base", c_uint32), ("type", c_uint32), ("name", c_char_p))


@cache
def load() -> CDLL | None:
    return library("spirv-cross-c-shared")


def version() -> str | None:
    if not (api := load()):
        return None
    parts = c_uint32(), c_uint32(), c_uint32()
    api.spvc_get_version(*map(byref, parts))
    return ".".join(str(part.value) for part in parts)


def _fields(api: CDLL, compiler: c_void_p, resources: c_void_p) -> list[tuple[object, ...]]:
    found, count, value = POINTER(Resource)(), c_size_t(), api.spvc_compiler_get_decoration
    fields: list[tuple[object, ...]] = []
    for kind in *VARIABLES, *DESCRIPTORS:
        api.spvc_resources_get_resource_list_for_type(resources, kind, byref(found), byref(count))
        for it in found[: count.value]:
            if kind in VARIABLES:
                fields.append((it.name, value(compiler, it.id, LOCATION)))
            else:
                place = value(compiler, it.id, DESCRIPTOR_SET), value(compiler, it.id, BINDING)
                fields.append((it.name, *place))
    return fields


def reflect(data: bytes, is_read: bool) -> list[tuple[object, ...]] | None:
    """None if it fails. It too is asked which variables are used, as `spvcheck.reflect` tells."""
    api = load()
    assert api
    context, parsed, compiler, resources = c_void_p(), c_void_p(), c_void_p(), c_void_p()
    api.spvc_context_create(byref(context))
    failed = (
        api.spvc_context_parse_spirv(context, data, c_size_t(len(data) // 4), byref(parsed))
        or api.spvc_context_create_compiler(
            context, BACKEND_NONE, parsed, TAKE_OWNERSHIP, byref(compiler)
        )
        or api.spvc_compiler_create_shader_resources(compiler, byref(resources))
        or api.spvc_compiler_get_active_interface_variables(compiler, byref(c_void_p()))
    )
    fields = None if failed else _fields(api, compiler, resources) if is_read else []
    api.spvc_context_destroy(context)
    return fields
