"""`reflect` beside SPIRV-Cross, which is called in-process through its C API."""

import ctypes
import ctypes.util
import json
from ctypes import byref, c_char_p, c_size_t, c_void_p

import pytest

import spvcheck

BACKEND_NONE, BACKEND_JSON, TAKE_OWNERSHIP = 0, 5, 1


@pytest.fixture(scope="module")
def cross():
    path = ctypes.util.find_library("spirv-cross-c-shared")
    return ctypes.CDLL(path) if path else pytest.skip("SPIRV-Cross's C library was not found")


def with_cross(api, data, task):
    """Whether it succeeded. No result is copied into Python, which favours SPIRV-Cross."""
    context, parsed, compiler = c_void_p(), c_void_p(), c_void_p()
    backend = BACKEND_JSON if task == "json" else BACKEND_NONE
    api.spvc_context_create(byref(context))
    failed = api.spvc_context_parse_spirv(
        context, data, c_size_t(len(data) // 4), byref(parsed)
    ) or api.spvc_context_create_compiler(context, backend, parsed, TAKE_OWNERSHIP, byref(compiler))
    if task == "json":
        failed = failed or api.spvc_compiler_compile(compiler, byref(c_char_p()))
    else:
        failed = (
            failed
            or api.spvc_compiler_create_shader_resources(compiler, byref(c_void_p()))
            or api.spvc_compiler_get_active_interface_variables(compiler, byref(c_void_p()))
        )
    api.spvc_context_destroy(context)
    return not failed


def with_spvcheck(data, task):
    found = spvcheck.reflect(data)
    if task == "json":
        return json.dumps(found.to_dict())
    return found.entry_points, found.descriptors, found.push_constants


@pytest.mark.parametrize("reflector", ["spvcheck", "SPIRV-Cross"])
@pytest.mark.parametrize("task", ["resources", "json"])
def test_reflect(benchmark, cross, group, task, reflector):
    name, modules = group
    shaders = [data for data, env in modules if env.startswith("vulkan")]
    shaders = [data for data in shaders if with_cross(cross, data, task)]
    if not shaders:
        pytest.skip(f"SPIRV-Cross reflects no module of {name}")
    benchmark.group = f"reflect {task}: {name}"
    benchmark.extra_info["bytes"] = sum(map(len, shaders))
    if reflector == "spvcheck":
        assert benchmark(lambda: all(with_spvcheck(data, task) for data in shaders))
    else:
        assert benchmark(lambda: all(with_cross(cross, data, task) for data in shaders))
