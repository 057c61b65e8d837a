//! Which capabilities each environment has.

use Capability as C;

use crate::prelude::*;

rules! {
    error UNSUPPORTED = "capability/unsupported", "Vulkan, Capabilities; OpenCL Environment, Required Capabilities",
        "A module declares only capabilities that the target environment has, itself or through a declared extension.";
    error STAGE = "device/capability-stage", "Vulkan, Runtime SPIR-V Validation",
        "Work graphs have only compute and mesh shaders, and a module with data graphs has no shader.", vuids [9191, 9922];
    error OPENGL_CAPABILITY = "opengl/capability", "ARB_gl_spirv A.spv.3; ARB_spirv_extensions",
        "A module declares only capabilities that OpenGL or one of its extensions has. Those of SPIR-V extensions are taken on \
         trust, unless they are for an API that OpenGL lacks.",
        lenient [Leniency::at(Evidence::KHRONOS_TESTS, "A capability that is not from an extension", |_, _, inst| {
            !FOREIGN.contains(&C(inst.arg(0)))
        })];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Capability], check_capability)],
    fast_paths: &[(&[Op::Capability], fast_capability)],
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_graph_stages],
    capabilities: &[C::ShaderEnqueueAMDX, C::GraphARM],
    ..Topic::of(&[])
};

pub(super) static OPENGL_TOPIC: Topic =
    Topic { applies: Settings::is_opengl, handlers: &[(&[Op::Capability], check_opengl_capability)], ..Topic::of(&[]) };

/// With the fast paths for imports and the memory model, it gains 4.6% on kernels, and 1.1% in all.
fn fast_capability(pass: &mut Indexer, words: &[u32]) -> Outcome {
    Some(is_supported(pass.settings, pass.capability(words)?))
}

#[inline]
fn is_supported(settings: &Settings, capability: Capability) -> bool {
    settings.environment.capabilities.as_ref().is_none_or(|supported| supported.contains(capability))
}

fn check_capability(cx: &Cx, inst: Inst) {
    let (capability, environment) = (Capability(inst.arg(0)), &cx.settings.environment);
    if is_supported(cx.settings, capability) {
        return;
    }
    let needs = capability.info().map_or(Needs::NOTHING, |info| info.needs);
    let mut keys =
        environment.unlocked_capabilities.iter().filter(|(unlocked, _)| *unlocked == capability).map(|(_, key)| *key);
    // Without its extension, one that is not core yet has been reported as `extension/missing`.
    let is_reported = cx.version() < needs.since && !needs.extensions().is_empty() && cx.findings.has_errors();
    if cx.extensions.contains_any(needs.extensions()) || keys.clone().any(|key| cx.has(key)) || is_reported {
        return;
    }
    let finding =
        report!(cx, UNSUPPORTED, inst, "{} does not support the capability {capability}", environment.title).arg(0);
    if let Some(key) = keys.next() {
        finding.help(format_args!("declare `OpCapability {key}`, which brings it"));
    } else if let Some(extension) = needs.extensions().last() {
        finding.help(format_args!("declare `OpExtension \"{extension}\"`, which brings it"));
    }
}

const NODE_STAGES: ExecutionModels = ExecutionModels::COMPUTE.union(ExecutionModels::MESH_EXT);

fn check_graph_stages(cx: &Cx<'_>) {
    // Beside a node, another stage may simply not use the capability.
    if cx.has(Capability::ShaderEnqueueAMDX) && !cx.stages.intersects(NODE_STAGES) {
        check_stages(cx, Capability::ShaderEnqueueAMDX, 9191);
    }
    if cx.has(Capability::GraphARM) {
        check_stages(cx, Capability::GraphARM, 9922);
    }
}

fn check_stages(cx: &Cx<'_>, capability: Capability, vuid: u32) {
    for entry in cx.entry_points() {
        report!(cx, STAGE, entry, "a module with the capability {capability} cannot have a {} shader", entry.model())
            .vuid(vuid);
    }
}

#[rustfmt::skip]
const IN_OPENGL: &[C] = &[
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

fn check_opengl_capability(cx: &Cx<'_>, inst: Inst<'_>) {
    let capability = C(inst.arg(0));
    let is_from_extension = match capability {
        C::Int16 => cx.has_extension(Extension::SPV_AMD_gpu_shader_int16),
        C::Groups => cx.has_extension(Extension::SPV_AMD_shader_ballot),
        _ => capability
            .info()
            .is_some_and(|info| !info.needs.extensions().is_empty() || info.needs.since > Version::V1_2),
    };
    if !(IN_OPENGL.contains(&capability) || is_from_extension && !FOREIGN.contains(&capability)) {
        report!(cx, OPENGL_CAPABILITY, inst, "OpenGL does not have the {capability} capability").arg(0);
    }
}
