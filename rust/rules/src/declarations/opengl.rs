//! The capabilities and addressing model that OpenGL has.

use Capability as C;

use crate::prelude::*;

rules! {
    error CAPABILITY = "opengl/capability", "ARB_gl_spirv A.spv.3; ARB_spirv_extensions",
        "A module declares only capabilities that OpenGL or one of its extensions has. Those of SPIR-V extensions are taken on \
         trust, unless they are for an API that OpenGL lacks.",
        lenient [Leniency::at(Evidence::KHRONOS_TESTS, "A capability that is not from an extension", |_, _, inst| {
            !FOREIGN.contains(&C(inst.arg(0)))
        })];
    error ADDRESSING = "opengl/addressing-model", "ARB_gl_spirv A.spv.4", "OpenGL uses Logical addressing.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[(&[Op::Capability], check_capability), (&[Op::MemoryModel], check_addressing)],
    ..Topic::of(RULES)
};

#[rustfmt::skip]
const LISTED: &[C] = &[
    C::Matrix, C::Shader, C::Geometry, C::Tessellation, C::Float64, C::AtomicStorage, C::TessellationPointSize,
    C::GeometryPointSize, C::ImageGatherExtended, C::StorageImageMultisample, C::UniformBufferArrayDynamicIndexing,
    C::SampledImageArrayDynamicIndexing, C::StorageBufferArrayDynamicIndexing, C::StorageImageArrayDynamicIndexing,
    C::ClipDistance, C::CullDistance, C::ImageCubeArray, C::SampleRateShading, C::ImageRect, C::SampledRect, C::Sampled1D,
    C::Image1D, C::SampledCubeArray, C::SampledBuffer, C::ImageBuffer, C::ImageMSArray, C::StorageImageExtendedFormats,
    C::ImageQuery, C::DerivativeControl, C::InterpolationFunction, C::TransformFeedback, C::GeometryStreams,
    C::StorageImageWriteWithoutFormat, C::MultiViewport,
    // Each of these takes an OpenGL extension, and no SPIR-V extension or one that the grammar does not name.
    C::Int64, C::SparseResidency, C::MinLod, C::StorageImageReadWithoutFormat, C::Int64Atomics, C::Float16,
];

/// From extensions, for objects and pipelines that only other APIs have.
#[rustfmt::skip]
const FOREIGN: &[C] = &[
    C::VariablePointers, C::VariablePointersStorageBuffer, C::VulkanMemoryModel, C::VulkanMemoryModelDeviceScope,
    C::PhysicalStorageBufferAddresses, C::DeviceGroup, C::StoragePushConstant16, C::StoragePushConstant8,
    C::RuntimeDescriptorArray, C::RayTracingKHR, C::RayTracingNV, C::RayQueryKHR, C::DescriptorHeapEXT,
];

fn check_capability(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let capability = C(inst.arg(0));
    let is_from_extension = match capability {
        C::Int16 => cx.has_extension(Extension::SPV_AMD_gpu_shader_int16),
        C::Groups => cx.has_extension(Extension::SPV_AMD_shader_ballot),
        _ => {
            capability.info().is_some_and(|info| !info.needs.extensions.is_empty() || info.needs.since > Version::V1_2)
        }
    };
    if !(LISTED.contains(&capability) || is_from_extension && !FOREIGN.contains(&capability)) {
        report!(cx, CAPABILITY, inst, "OpenGL does not have the {capability} capability").arg(0);
    }
    Ok(())
}

fn check_addressing(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let model = AddressingModel(inst.arg(0));
    if model != AddressingModel::Logical {
        report!(cx, ADDRESSING, inst, "OpenGL takes Logical addressing, not {model}").arg(0);
    }
    Ok(())
}
