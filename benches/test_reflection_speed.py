"""`reflect` beside SPIRV-Cross, which is called in-process through its C API.

"analyse" stops once a module's resources are known. "list" also brings the name and place of each
input, output and descriptor into Python.
"""

import ctypes
import ctypes.util
import os
from ctypes import POINTER, byref, c_char_p, c_size_t, c_uint32, c_void_p

import pytest

import spvcheck

BACKEND_NONE, TAKE_OWNERSHIP = 0, 1
LOCATION, BINDING, DESCRIPTOR_SET = 30, 33, 34
#: The values of spvc_resource_type for inputs and outputs, and for descriptors.
PORTS, DESCRIPTORS = (3, 4), (1, 2, 5, 6, 7, 10, 11, 12)


class Resource(ctypes.Structure):
    _fields_ = (("id", c_uint32), ("base", c_uint32), ("type", c_uint32), ("name", c_char_p))


@pytest.fixture(scope="module")
def cross():
    path = ctypes.util.find_library("spirv-cross-c-shared")
    return ctypes.CDLL(path) if path else pytest.skip("SPIRV-Cross's C library was not found")


def listed_by_cross(api, compiler, resources):
    found, count, facts = POINTER(Resource)(), c_size_t(), []
    value = api.spvc_compiler_get_decoration
    for kind in *PORTS, *DESCRIPTORS:
        api.spvc_resources_get_resource_list_for_type(resources, kind, byref(found), byref(count))
        for it in found[: count.value]:
            if kind in PORTS:
                facts.append((it.name, value(compiler, it.id, LOCATION)))
            else:
                place = value(compiler, it.id, DESCRIPTOR_SET), value(compiler, it.id, BINDING)
                facts.append((it.name, *place))
    return facts


def with_cross(api, data, task):
    """Whether it succeeded."""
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
    if task == "list" and not failed:
        listed_by_cross(api, compiler, resources)
    api.spvc_context_destroy(context)
    return not failed


def cross_survives(api, data):
    """Some valid modules crash it, so each is tried in a process of its own."""
    if (child := os.fork()) == 0:
        os._exit(not with_cross(api, data, "list"))
    return os.waitpid(child, 0)[1] == 0


def with_spvcheck(data, task):
    found = spvcheck.reflect(data)
    if task == "analyse":
        return found
    ports = [(it.name, it.location) for e in found.entry_points for it in (*e.inputs, *e.outputs)]
    return ports, [(it.name, it.set, it.binding) for it in found.descriptors]


@pytest.mark.parametrize("reflector", ["spvcheck", "SPIRV-Cross"])
@pytest.mark.parametrize("task", ["analyse", "list"])
def test_reflect(benchmark, cross, group, task, reflector):
    name, modules = group
    shaders = [data for data, env in modules if "vulkan" in env and cross_survives(cross, data)]
    if not shaders:
        pytest.skip(f"SPIRV-Cross reflects no module of {name}")
    benchmark.group = f"reflect, {task}: {name}"
    benchmark.extra_info["bytes"] = sum(map(len, shaders))
    if reflector == "spvcheck":
        assert benchmark(lambda: all(with_spvcheck(data, task) for data in shaders))
    else:
        assert benchmark(lambda: all(with_cross(cross, data, task) for data in shaders))
