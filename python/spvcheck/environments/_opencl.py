"""OpenCL's vocabulary, from its SPIR-V environment specification."""

from __future__ import annotations

from collections.abc import Iterable

from spvcheck.environments._catalog import Catalog, generated, is_extension, is_version

#: The prefix of OpenCL C's feature macros, which features here go without.
MACRO_PREFIX = "__opencl_c_"


def float_atomics(
    widths: Iterable[int] = (16, 32, 64), operations: str = "load_store add min_max"
) -> list[str]:
    """The features of cl_ext_float_atomics. Only 16-bit loads and stores have one."""
    return [
        f"ext_fp{width}_{memory}_atomic_{operation}"
        for width in widths
        for operation in operations.split()
        for memory in ("global", "local")
        if width == 16 or operation != "load_store"
    ]


_NON_UNIFORM = {
    "GroupNonUniformVote": "cl_khr_subgroup_non_uniform_vote",
    "GroupNonUniformBallot": "cl_khr_subgroup_ballot",
    "GroupNonUniformArithmetic": "cl_khr_subgroup_non_uniform_arithmetic",
    "GroupNonUniformShuffle": "cl_khr_subgroup_shuffle",
    "GroupNonUniformShuffleRelative": "cl_khr_subgroup_shuffle_relative",
    "GroupNonUniformClustered": "cl_khr_subgroup_clustered_reduce",
    "GroupNonUniformRotateKHR": "cl_khr_subgroup_rotate",
}

# Capabilities, and the names of which one enables them.
_CAPABILITIES = {
    **_NON_UNIFORM,
    "GroupNonUniform": " ".join(_NON_UNIFORM.values()),
    "Int64": "int64 cles_khr_int64",
    "Float16": "cl_khr_fp16",
    "Float64": "cl_khr_fp64 fp64",
    "Int64Atomics": "cl_khr_int64_base_atomics cl_khr_int64_extended_atomics",
    "ImageBasic LiteralSampler Sampled1D Image1D SampledBuffer ImageBuffer": "images",
    "ImageReadWrite": "read_write_images",
    "ImageMipmap": "cl_khr_mipmap_image_writes",
    "GenericPointer": "generic_address_space",
    "DeviceEnqueue": "device_enqueue",
    "Pipes": "pipes",
    "PipeStorage": "pipe_storage",
    "Groups": "work_group_collective_functions subgroups cl_khr_subgroups cl_intel_subgroups",
    "SubgroupDispatch": "subgroups",
    "NamedBarrier": "cl_khr_subgroup_named_barrier",
    "BitInstructions": "cl_khr_extended_bit_ops",
    "DotProduct DotProductInput4x8BitPacked": "cl_khr_integer_dot_product",
    "DotProductInput4x8Bit": "integer_dot_product_input_4x8bit",
    "DotProductInputAll": "SPV_KHR_integer_dot_product",
    "ExpectAssumeKHR": "cl_khr_expect_assume",
    "GroupUniformArithmeticKHR": "cl_khr_work_group_uniform_arithmetic",
    "ShaderClockKHR": "cl_khr_kernel_clock",
    **{
        f"AtomicFloat{width}{name}EXT": " ".join(float_atomics([width], operation))
        for width in (16, 32, 64)
        for name, operation in (("Add", "add"), ("MinMax", "min_max"))
    },
}

_FLOAT_ATOMICS = {
    "SPV_EXT_shader_atomic_float_add": float_atomics((32, 64, 16), "add"),
    "SPV_EXT_shader_atomic_float16_add": float_atomics([16], "add"),
    "SPV_EXT_shader_atomic_float_min_max": float_atomics((32, 64, 16), "min_max"),
}

# SPIR-V extensions, and the names of which one enables them.
_EXTENSIONS = {
    "SPV_KHR_no_integer_wrap_decoration": "cl_khr_spirv_no_integer_wrap_decoration SPIR-V_1.4",
    "SPV_KHR_non_semantic_info": "SPIR-V_1.6",
    "SPV_KHR_linkonce_odr": "cl_khr_spirv_linkonce_odr",
    "SPV_KHR_bit_instructions": "cl_khr_extended_bit_ops",
    "SPV_KHR_integer_dot_product": "cl_khr_integer_dot_product",
    "SPV_KHR_expect_assume": "cl_khr_expect_assume",
    "SPV_KHR_subgroup_rotate": "cl_khr_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions": "cl_khr_work_group_uniform_arithmetic",
    "SPV_KHR_shader_clock": "cl_khr_kernel_clock",
    **{name: " ".join(features) for name, features in _FLOAT_ATOMICS.items()},
    "SPV_INTEL_subgroups": "cl_intel_spirv_subgroups",
    "SPV_INTEL_media_block_io": "cl_intel_spirv_media_block_io",
    "SPV_INTEL_split_barrier": "cl_intel_split_work_group_barrier",
    "SPV_INTEL_bfloat16_conversion": "cl_intel_bfloat16_conversions",
    "SPV_INTEL_device_side_avc_motion_estimation": (
        "cl_intel_spirv_device_side_avc_motion_estimation"
    ),
    "SPV_INTEL_2d_block_io": "cl_intel_subgroup_2d_block_io",
    "SPV_INTEL_subgroup_buffer_prefetch": "cl_intel_subgroup_buffer_prefetch",
    "SPV_INTEL_subgroup_matrix_multiply_accumulate": (
        "cl_intel_subgroup_matrix_multiply_accumulate"
        " cl_intel_subgroup_matrix_multiply_accumulate_tf32"
    ),
    "SPV_INTEL_tensor_float32_conversion": "cl_intel_subgroup_matrix_multiply_accumulate_tf32",
}

#: The bits of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
ATOMIC_BITS = [
    *(f"order_{order}" for order in ("relaxed", "acq_rel", "seq_cst")),
    *(f"scope_{scope}" for scope in ("work_item", "work_group", "device", "all_devices")),
]
_CLOCKS = [f"kernel_clock_scope_{scope}" for scope in ("device", "work_group", "sub_group")]

#: The features that a device older than 3.0 may or may not have. Its version decides the others.
ALWAYS_OPTIONAL = {"images", "fp64", "int64", "integer_dot_product_input_4x8bit", *_CLOCKS}
ALWAYS_OPTIONAL.update(float_atomics())

_IMPLIED = {
    **{name: ["SPIR-V_1.3"] for name in _NON_UNIFORM.values()},
    **{f"SPIR-V_1.{minor}": [f"SPIR-V_1.{minor - 1}"] for minor in range(1, 7)},
    **{f"atomic_{bit}": [f"fence_{bit}"] for bit in ATOMIC_BITS},
    "3d_image_writes": ["cl_khr_3d_image_writes", "images"],
    "read_write_images": ["images"],
    "device_enqueue": ["generic_address_space"],
    "pipes": ["generic_address_space"],
    "cl_khr_mipmap_image_writes": ["cl_khr_mipmap_image"],
    "cl_khr_subgroup_named_barrier": ["SPIR-V_1.1"],
    "integer_dot_product_input_4x8bit": ["cl_khr_integer_dot_product"],
    "integer_dot_product_input_4x8bit_packed": ["cl_khr_integer_dot_product"],
    # No rule asks for it, but users copy it from a device's list.
    "program_scope_global_variables": [],
}

_LIMITS = {
    "CL_DEVICE_ADDRESS_BITS": 1,
    "CL_DEVICE_LOCAL_MEM_SIZE": 1,
    "CL_DEVICE_MAX_PARAMETER_SIZE": 1,
    "CL_DEVICE_MAX_WORK_GROUP_SIZE": 1,
    "CL_DEVICE_MAX_WORK_ITEM_SIZES": 3,
    # OpenCL has only vendors' queries for these, so they go by Vulkan's names.
    "minSubgroupSize": 1,
    "maxSubgroupSize": 1,
}


def _expanded(table: dict[str, str]) -> dict[str, list[str]]:
    return {key: enablers.split() for keys, enablers in table.items() for key in keys.split()}


def opencl_catalog() -> Catalog:
    capabilities, extensions = _expanded(_CAPABILITIES), _expanded(_EXTENSIONS)
    names = {*_IMPLIED, *_CLOCKS, *float_atomics(), *generated("registry")["opencl"]["extensions"]}
    names.update(*capabilities.values(), *extensions.values(), *_IMPLIED.values())
    return Catalog(
        capability_enablers=capabilities,
        extension_enablers=extensions,
        switch_enablers={},
        extensions={name for name in names if is_extension(name)},
        features={name for name in names if not is_extension(name) and not is_version(name)},
        limits=_LIMITS,
        dependencies={feature: [["cl_ext_float_atomics"]] for feature in float_atomics()},
        implied=_IMPLIED,
        spirv_enablers={(1, minor): [f"SPIR-V_1.{minor}"] for minor in range(7)},
        default_features={"cl_ext_float_atomics": float_atomics(), **_FLOAT_ATOMICS},
    )
