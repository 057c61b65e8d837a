//! What extensions say of the variables in their storage classes, and of where their types are stored.

use StorageClass as S;
use spvcheck_module::access::Access;

use crate::prelude::*;

rules! {
    error INITIALIZER = "variable/payload-initializer", "SPV_KHR_ray_tracing; SPV_AMDX_shader_enqueue",
        "Outside Vulkan too, a payload, a hit attribute, callable data and a shader record have no initializer.";
    error LONG_VECTOR = "storage/long-vector-outside-vulkan", "SPV_EXT_long_vector",
        "Outside Vulkan too, a vector of more than four components is not in an interface between stages.";
    pedantic ATTRIBUTE_READ = "memory/load-of-hit-attribute", "SPV_KHR_ray_tracing",
        "An intersection shader writes hit attributes, and only the hit shaders read them.",
        evidence Evidence::compiler("glslang writes it where an intersection shader reads back an attribute that it wrote.");
}

pub(crate) static TOPIC: Topic = Topic {
    module: &[check_variables, check_attribute_reads],
    capabilities: &[
        Capability::RayTracingKHR,
        Capability::RayTracingNV,
        Capability::ShaderEnqueueAMDX,
        Capability::LongVectorEXT,
    ],
    ..Topic::of(RULES)
};

fn check_variables(cx: &Cx<'_>) {
    // Vulkan has rules of its own for both faults.
    if cx.is_vulkan() {
        return;
    }
    for variable in cx.global_variables() {
        let (id, storage, held) = (variable.result(), S(variable.arg(0)), cx.variable_type(variable));
        let is_ray_data = matches!(
            storage,
            S::RayPayloadKHR
                | S::IncomingRayPayloadKHR
                | S::HitAttributeKHR
                | S::CallableDataKHR
                | S::IncomingCallableDataKHR
        );
        let is_filled = matches!(storage, S::ShaderRecordBufferKHR | S::NodePayloadAMDX)
            || is_ray_data && cx.has(Capability::RayTracingKHR);
        let initializer = 1 + usize::from(variable.op == Op::UntypedVariableKHR);
        if is_filled && variable.arg_count() > initializer {
            report!(cx, INITIALIZER, variable, "the {storage} variable {id} cannot have an initializer")
                .arg(initializer);
        }
        if held.contains(Contains::LONG_VECTOR) && cx.has(Capability::LongVectorEXT) && !takes_long_vectors(cx, storage)
        {
            report!(cx, LONG_VECTOR, variable, "{storage} memory cannot hold a long vector, but {id} holds {held}")
                .arg(0);
        }
    }
}

fn takes_long_vectors(cx: &Cx<'_>, storage: S) -> bool {
    match storage {
        S::Function | S::Private | S::Workgroup | S::CrossWorkgroup => true,
        S::Uniform | S::StorageBuffer | S::PushConstant | S::ShaderRecordBufferKHR => true,
        // A kernel's constants could be this long before the extension.
        S::UniformConstant => cx.has(Capability::Vector16),
        _ => false,
    }
}

fn check_attribute_reads(cx: &Cx<'_>) {
    if !ATTRIBUTE_READ.is_on(cx.settings) || !cx.stages.contains(Stages::INTERSECTION) {
        return;
    }
    for found in cx.global_uses.iter().filter(|found| cx.variable_storage(found.id) == Some(S::HitAttributeKHR)) {
        let inst = cx.inst_at(found.offset);
        if let Some(reached) = cx.reached_in(inst, Stages::INTERSECTION)
            && cx.accesses().at(*found).contains(Access::READ)
        {
            report!(
                cx,
                ATTRIBUTE_READ,
                inst,
                "{reached} reads the hit attribute {}, which it can only write",
                found.id
            )
            .call_path(reached);
        }
    }
}
