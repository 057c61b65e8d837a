"""The named targets."""

from collections.abc import Iterator

from spvcheck.environments._description import COMPLETE, GUARANTEES, Description, Version

# Each version's SPIR-V, and the capabilities and switches that it adds to the one before.
_VULKAN: dict[Version, tuple[Version, str, str]] = {
    (1, 0): (
        (1, 0),
        """Matrix Shader Geometry Tessellation Float16 Float64 Int8 Int16 Int64 Int64Atomics
        TessellationPointSize GeometryPointSize ImageGatherExtended StorageImageMultisample
        UniformBufferArrayDynamicIndexing SampledImageArrayDynamicIndexing
        StorageBufferArrayDynamicIndexing StorageImageArrayDynamicIndexing ClipDistance
        CullDistance ImageCubeArray SampleRateShading InputAttachment SparseResidency MinLod
        Sampled1D Image1D SampledCubeArray SampledBuffer ImageBuffer ImageMSArray
        StorageImageExtendedFormats ImageQuery DerivativeControl InterpolationFunction
        TransformFeedback GeometryStreams StorageImageReadWithoutFormat
        StorageImageWriteWithoutFormat MultiViewport""",
        "",
    ),
    (1, 1): (
        (1, 3),
        """GroupNonUniform GroupNonUniformVote GroupNonUniformArithmetic GroupNonUniformBallot
        GroupNonUniformShuffle GroupNonUniformShuffleRelative GroupNonUniformClustered
        GroupNonUniformQuad DrawParameters StorageBuffer16BitAccess
        UniformAndStorageBuffer16BitAccess StoragePushConstant16 StorageInputOutput16 DeviceGroup
        MultiView VariablePointersStorageBuffer VariablePointers""",
        "relax_block_layout",
    ),
    (1, 2): (
        (1, 5),
        """DenormPreserve DenormFlushToZero SignedZeroInfNanPreserve RoundingModeRTE
        RoundingModeRTZ ShaderLayer ShaderViewportIndex StorageBuffer8BitAccess
        UniformAndStorageBuffer8BitAccess StoragePushConstant8 ShaderNonUniform
        RuntimeDescriptorArray InputAttachmentArrayDynamicIndexing
        UniformTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexing
        UniformBufferArrayNonUniformIndexing SampledImageArrayNonUniformIndexing
        StorageBufferArrayNonUniformIndexing StorageImageArrayNonUniformIndexing
        InputAttachmentArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexing
        StorageTexelBufferArrayNonUniformIndexing VulkanMemoryModel VulkanMemoryModelDeviceScope
        PhysicalStorageBufferAddresses""",
        "",
    ),
    (1, 3): (
        (1, 6),
        """DemoteToHelperInvocation DotProduct DotProductInputAll DotProductInput4x8Bit
        DotProductInput4x8BitPacked""",
        "allow_localsizeid",
    ),
    (1, 4): ((1, 6), "", ""),
}

# Each version's SPIR-V, the capabilities that it adds, and those that ImageBasic then brings.
_OPENCL: dict[Version, tuple[Version, str, str]] = {
    (1, 2): (
        (1, 0),
        "Addresses Linkage Kernel Vector16 Float16Buffer Float16 Float64 Int8 Int16 ImageBasic",
        "LiteralSampler Sampled1D Image1D SampledBuffer ImageBuffer",
    ),
    (2, 0): ((1, 0), "Pipes Groups DeviceEnqueue GenericPointer", "ImageReadWrite"),
    (2, 1): ((1, 0), "", ""),
    (2, 2): ((1, 2), "SubgroupDispatch PipeStorage", ""),
}

#: The capabilities of every OpenCL device that takes SPIR-V.
OPENCL_BASICS = frozenset(
    ("Addresses", "Float16Buffer", "Int8", "Int16", "Kernel", "Linkage", "Vector16")
)

# The features and extensions that each version adds. 3.0 makes most of 2.x optional, and so follows
# 1.2; it requires no SPIR-V, and is given that of 2.2.
_OPENCL_FEATURES: dict[Version, str] = {
    (1, 2): "SPIR-V_1.0",
    (2, 0): """generic_address_space pipes device_enqueue work_group_collective_functions
        read_write_images cl_khr_depth_images cl_khr_3d_image_writes atomic_order_relaxed
        atomic_order_acq_rel atomic_order_seq_cst atomic_scope_work_group atomic_scope_device
        atomic_scope_all_devices fence_order_relaxed fence_order_acq_rel fence_order_seq_cst
        fence_scope_work_item fence_scope_work_group fence_scope_device fence_scope_all_devices""",
    (2, 1): "subgroups",
    (2, 2): "SPIR-V_1.1 SPIR-V_1.2 pipe_storage",
    (3, 0): """SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 atomic_order_relaxed atomic_scope_work_group
        fence_order_relaxed fence_order_acq_rel fence_scope_work_group""",
    (3, 1): """CL_VERSION_3_1 SPIR-V_1.3 SPIR-V_1.4 subgroups cl_khr_extended_bit_ops
        cl_khr_integer_dot_product cl_khr_subgroup_extended_types cl_khr_subgroup_rotate
        cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative""",
}
_OPENCL_3_SPIRV: dict[Version, Version] = {(3, 0): (1, 2), (3, 1): (1, 4)}

# The capabilities that optional features bring, where no SPIR-V extension need be declared.
_OPENCL_OPTIONAL = """Int64Atomics ImageMipmap NamedBarrier GroupNonUniform GroupNonUniformVote
    GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformShuffle
    GroupNonUniformShuffleRelative GroupNonUniformClustered DenormPreserve DenormFlushToZero
    SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ UniformDecoration DotProduct
    DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked"""

_OPENGL = ((4, 0), (4, 1), (4, 2), (4, 3), (4, 5))


def _dotted(version: Version) -> str:
    return f"{version[0]}.{version[1]}"


def _universal() -> Iterator[Description]:
    for minor in range(7):
        yield Description(f"spv1.{minor}", f"SPIR-V 1.{minor}", "universal", (0, 0), (1, minor))


def _vulkan() -> Iterator[Description]:
    capabilities: frozenset[str] = frozenset()
    switches: frozenset[str] = frozenset()
    for version, (spirv, added, switched) in _VULKAN.items():
        capabilities, switches = capabilities.union(added.split()), switches.union(switched.split())
        name, title = f"vulkan{_dotted(version)}", f"Vulkan {_dotted(version)}"
        yield Description(name, title, "vulkan", version, spirv, capabilities, switches=switches)
        if version == (1, 1):
            # spirv-val takes every capability for this target.
            name, title = f"{name}spv1.4", f"{title} with SPIR-V 1.4"
            yield Description(name, title, "vulkan", version, (1, 4), switches=switches)


def _opencl() -> Iterator[Description]:
    capabilities: frozenset[str] = frozenset()
    unlocked: frozenset[tuple[str, str]] = frozenset()
    names: frozenset[str] = frozenset()
    extensions: frozenset[str] = frozenset()
    for version, added_names in _OPENCL_FEATURES.items():
        if version == (3, 0):
            names = extensions = frozenset()
        listed = added_names.split()
        names = names.union(listed)
        if version in _OPENCL:
            spirv, added, with_images = _OPENCL[version]
            capabilities = capabilities.union(added.split())
            unlocked = unlocked.union((name, "ImageBasic") for name in with_images.split())
        else:
            spirv, capabilities, unlocked = _OPENCL_3_SPIRV[version], OPENCL_BASICS, frozenset()
        extensions = extensions.union(name for name in listed if name[:3] == "cl_")
        features, number = names - extensions, _dotted(version)
        knowledge = GUARANTEES if version in _OPENCL else COMPLETE
        for name, title, own_capabilities, own_features in (
            (number, number, capabilities | {"Int64"}, features | {"int64"}),
            (f"{number}embedded", f"{number} Embedded Profile", capabilities, features),
        ):
            target = Description(
                f"opencl{name}",
                f"OpenCL {title}",
                "opencl",
                version,
                spirv,
                own_capabilities,
                unlocked,
                extensions=extensions,
                features=own_features,
                _knowledge=knowledge,
            )
            yield target
            if name == "2.2":
                yield _with_every_option(target)


def _with_every_option(opencl_2_2: Description) -> Description:
    """What some OpenCL device takes. Of the versions, 2.2 requires the most."""
    return opencl_2_2._replace(
        name="opencl2.2spv1.6",
        title="OpenCL 2.2 with SPIR-V 1.6",
        spirv_version=(1, 6),
        capabilities=frozenset([*(opencl_2_2.capabilities or ()), *_OPENCL_OPTIONAL.split()]),
        # Other extensions are no fault on any version, but these lift a ban.
        extensions=opencl_2_2.extensions | {"cl_khr_gl_msaa_sharing", "cl_khr_mipmap_image"},
        features=opencl_2_2.features.union(
            ["CL_VERSION_3_1"], (f"SPIR-V_1.{minor}" for minor in range(3, 7))
        ),
    )


def _opengl() -> Iterator[Description]:
    for version in _OPENGL:
        number = _dotted(version)
        yield Description(f"opengl{number}", f"OpenGL {number}", "opengl", version, (1, 0))


TARGETS = {env.name: env for api in (_universal, _vulkan, _opencl, _opengl) for env in api()}
