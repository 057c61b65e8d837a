"""Environments from what vulkaninfo and clinfo write, and from Vulkan profiles."""

import copy
import json
import pickle

import pytest

import spvcheck
from spvcheck import DeviceFileError, Environment
from support.device_files import (
    ACCELERATOR,
    CAPS_VIEWER,
    CLINFO,
    PHONE,
    PROFILES,
    VKJSON,
    VULKANINFO,
    errors,
    float_add,
    kernel,
)
from support.device_shaders import block, shader


@pytest.fixture
def load(tmp_path):
    def load(document, select=None):
        path = tmp_path / "device.json"
        path.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
        return Environment.from_file(path, select)

    return load


def test_vulkaninfo(load):
    toy = load(VULKANINFO)
    assert (toy.title, toy.api, toy.api_version, toy.spirv_version) == (
        "Toy",
        "vulkan",
        (1, 3),
        (1, 6),
    )
    assert toy.extensions == {"VK_KHR_shader_clock"}
    assert toy.features >= {
        "VK_SUBGROUP_FEATURE_VOTE_BIT",
        "subgroupSupportedStages=VK_SHADER_STAGE_GEOMETRY_BIT",
        "subgroupSupportedStages=VK_SHADER_STAGE_TASK_BIT_EXT",
        "denormBehaviorIndependence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL",
        "shaderDenormPreserveFloat32",
    }
    assert toy.limits >= {("maxMeshOutputVerticesNV", 7), ("maxBlockMatchRegion[1]", 9)}
    assert errors(shader(needs="Int64 GroupNonUniformVote"), toy) == []
    assert errors(shader(needs="Float64 GroupNonUniformQuad"), toy) == ["device/capability"] * 2
    assert pickle.loads(pickle.dumps(toy)) == toy


def test_vkjson_and_caps_viewer(load):
    phone = load(VKJSON)
    assert phone == load(CAPS_VIEWER) == load(PHONE)
    assert (phone.title, phone.api_version) == ("Toy phone", (1, 3))
    assert phone.extensions == {"VK_KHR_shader_clock"}
    assert phone.features >= {
        *("storageBuffer16BitAccess", "shaderInt8", "shaderDeviceClock"),
        "subgroupSupportedStages=VK_SHADER_STAGE_FRAGMENT_BIT",
        "roundingModeIndependence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE",
    }
    assert phone.limits >= {
        *(("maxComputeWorkGroupSize[2]", 4), ("minTexelOffset", -9)),
        *(("maxMeshOutputVerticesNV", 7), ("maxTensorElements", 131072)),
    }
    assert errors(shader(needs="Int64 GroupNonUniformVote"), phone) == []
    assert errors(shader(needs="Float64 GroupNonUniformQuad"), phone) == ["device/capability"] * 2


def test_vkjson_with_several_devices(load):
    other = PHONE | {"features": {"shaderFloat64": 1.0}}
    assert "shaderFloat64" in load(VKJSON | {"devices": [PHONE, other]}, 1).features


@pytest.mark.parametrize(
    ("listed", "count"),
    [
        ("FRAGMENT_BIT COMPUTE_BIT ALL_GRAPHICS ALL", 2),
        ("COMPUTE_BIT ALL", 1),
        ("COMPUTE_BIT ALL_GRAPHICS", 6),
        ("ALL", 14),
    ],
)
def test_a_group_of_stages_adds_nothing_to_those_beside_it(load, listed, count):
    stages = {"subgroupSupportedStages": [f"VK_SHADER_STAGE_{name}" for name in listed.split()]}
    capabilities = {"device": {"properties": {"VkPhysicalDeviceVulkan11Properties": stages}}}
    device = load(VULKANINFO | {"capabilities": capabilities})
    assert sum(name.startswith("subgroupSupportedStages=") for name in device.features) == count


def test_the_message_for_a_limit(load):
    (error,) = spvcheck.validate(shader(modes="LocalSize 64 4 1"), load(VULKANINFO)).errors
    assert error.message == (
        'the workgroup of GLCompute entry point "main" has 64 x 4 x 1 = 256 invocations,'
        " but maxComputeWorkGroupInvocations is 128 on Toy"
    )


def test_features_set_the_layout(load):
    module = shader(declare=block("StorageBuffer", "%v4f32").replace("Offset 0", "Offset 4"))
    assert errors(module, "vulkan1.3")
    assert errors(module, load(VULKANINFO)) == []


def test_a_denied_feature_is_absent_though_the_version_requires_it(load):
    document = copy.deepcopy(VULKANINFO)
    assert "maintenance4" in load(document).features
    document["capabilities"]["device"]["features"]["More"] = {"maintenance4": False}
    assert "maintenance4" not in load(document).features


def test_profiles_add_up_and_keep_what_alternatives_share(load):
    high = load(PROFILES, "high")
    assert {"shaderInt16", "shaderInt64"} <= high.features
    assert not {"geometryShader", "shaderFloat64"} & high.features
    expected = {"maxPushConstantsSize": 256, "minTexelOffset": -16, "maxClipDistances": 6}
    assert high.limits >= expected.items()


@pytest.mark.parametrize("select", ["VP_low", "LOW", 0])
def test_selecting(load, select):
    assert load(PROFILES, select).name == "VP_low"


@pytest.mark.parametrize("select", [None, "VP", "none", 2, -1])
def test_a_selection_that_picks_no_one_profile_lists_them(load, select):
    with pytest.raises(DeviceFileError, match=r"0 \(VP_low\), 1 \(VP_high\)"):
        load(PROFILES, select)


def test_clinfo(load):
    toy = load(CLINFO, "accelerator")
    assert (toy.api, toy.api_version, toy.spirv_version) == ("opencl", (3, 0), (1, 3))
    assert "atomic_order_acq_rel" in toy.features
    assert not {"atomic_order_seq_cst", "subgroups"} & toy.features
    for capability in ("Float16", "ImageBasic", "Int64"):
        assert errors(kernel(capability), toy) == []
    for capability in ("Float64", "Pipes", "Groups"):
        assert errors(kernel(capability), toy) == ["device/capability"]
    assert errors(kernel(size="1 17 1"), toy) == ["device/workgroup-size"]
    assert errors(kernel(env="spv1.4"), toy)


def test_clinfo_features_are_macros_and_float_atomics_are_masks(load):
    macros = ("kernel_clock_scope_device", "integer_dot_product_input_4x8bit", "of_a_vendor")
    device = ACCELERATOR | {
        "CL_DEVICE_EXTENSIONS": "cl_ext_float_atomics cl_intel_subgroup_2d_block_io",
        "CL_DEVICE_OPENCL_C_FEATURES": {f"__opencl_c_{name}": {"raw": 0} for name in macros},
        "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT": {"raw": 1 << 17, "capabilities": []},
        "CL_DEVICE_LOCAL_MEM_SIZE": "<f:1: CL_DEVICE_LOCAL_MEM_SIZE : size mismatch (requested 4)>",
    }
    toy = load({"devices": [{"online": [device]}]})
    assert toy.features & {*macros} == {*macros[:2]}
    assert errors(float_add("Workgroup"), toy) == []
    assert errors(float_add("CrossWorkgroup"), toy) == ["device/atomic-type"]
    assert "device/capability" in errors(float_add("Workgroup"), load(CLINFO, 0))
    assert errors(kernel('Subgroup2DBlockIOINTEL OpExtension "SPV_INTEL_2d_block_io"'), toy) == []


@pytest.mark.parametrize(
    ("shape", "fits"),
    [
        ({"extensions": ["cl_ext_float_atomics"]}, True),
        ({"extensions": ["SPV_EXT_shader_atomic_float_add"]}, True),
        ({"capabilities": ["AtomicFloat32AddEXT"]}, True),
        ({"features": ["ext_fp32_local_atomic_add"]}, True),
        ({"features": ["ext_fp32_global_atomic_add"]}, False),
    ],
)
def test_ways_to_name_float_atomics(shape, fits):
    target = spvcheck.environment("opencl3.0").extend(**shape)
    assert spvcheck.validate(float_add("Workgroup"), target).valid == fits


def test_a_device_without_spirv(load):
    (error,) = spvcheck.validate(kernel("Float64"), load(CLINFO, 1)).errors
    assert error.rule == "device/no-spirv"
    assert "Toy processor accepts no SPIR-V at all" in error.message


def test_a_device_can_be_extended(load):
    toy = load(CLINFO, 0).extend(features=["fp64"])
    assert errors(kernel("Float64"), toy) == []
    assert errors(kernel(size="1 17 1"), toy) == ["device/workgroup-size"]


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (b"Device Properties:", "is not JSON"),
        (b"\xff\xfe\x00", "is not JSON"),
        pytest.param(b"[" * 100_000, "is not JSON", id="deep"),
        ([], "the file must be an object, not a list"),
        ({"name": 1}, 'has neither "profiles"'),
        ({"capabilities": {}}, "profiles is missing"),
        ({"profiles": {}}, "profiles holds no profile"),
        ({"devices": [{"online": []}]}, "devices holds no device"),
        ({"profiles": {"P": {"api-version": "new"}}}, r"profiles.P.api-version must start with"),
        (
            {"profiles": {"P": {"api-version": "1.0", "profiles": ["Q"], "capabilities": []}}},
            "requires Q, which is not built in",
        ),
        (b"Number of platforms  1\n", "`clinfo --json`"),
        ("\r\nNumber of platforms  1".encode("utf-16"), "`clinfo --json`"),
        (b"==========\nVULKANINFO\n", "`vulkaninfo --json -o FILE`"),
        (b"", "is empty"),
        (b"// mine\n{}", "starts with a comment"),
        (VKJSON | {"devices": []}, "devices holds no device"),
        (VKJSON | {"devices": [{}]}, r"devices\[0\] is empty, as vkjson leaves"),
        (PHONE | {"properties": {"deviceName": "", "apiVersion": 3}}, "a version of Vulkan 1"),
        ({"devices": [{"online": ["GPU"]}]}, "without --list"),
        (
            {"capabilities": {}, "profiles": {"P": {"api-version": "1.0", "capabilities": ["c"]}}},
            "capabilities.c is missing",
        ),
        (
            {
                "devices": [
                    {"online": [ACCELERATOR | {"CL_DEVICE_MAX_WORK_ITEM_SIZES": [1, "2", 3]}]}
                ]
            },
            r"devices\[0\].online\[0\].CL_DEVICE_MAX_WORK_ITEM_SIZES\[1\] must be an integer",
        ),
    ],
)
def test_a_malformed_file(load, document, message):
    with pytest.raises(DeviceFileError, match=message):
        load(document)


def damaged(value, replacement):
    """Copies of a document, with each value in turn replaced."""
    yield replacement
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        for part in damaged(value[key], replacement):
            changed = copy.copy(value)
            changed[key] = part
            yield changed


@pytest.mark.parametrize("replacement", [None, "x", -1, 2**70, 1.5, [[]], {"x": {}}])
@pytest.mark.parametrize(
    "document",
    [VULKANINFO, PROFILES, CLINFO, VKJSON, CAPS_VIEWER],
    ids=["info", "profiles", "cl", "vkjson", "caps"],
)
def test_any_damage_gives_a_device_or_a_clear_error(load, document, replacement):
    refusals = 0
    for changed in damaged(document, replacement):
        try:
            spvcheck.Validator(load(changed, 0))
        except DeviceFileError:
            refusals += 1
    assert refusals
