//! The capabilities of execution scopes and of ShaderCallKHR, and null constants as scopes.

use crate::prelude::*;

rules! {
    error SCOPE = "scope/unenforced-capability", "SPIR-V 2.16.1, 3.2.26",
        "ShaderCallKHR needs RayTracingKHR, and as execution scopes too, QueueFamily and Device need what they do as memory scopes.";
    error NULL = "scope/null-constant", "SPIR-V 2.16.2", "In a shader a scope or memory semantics is an OpConstant, not an OpConstantNull.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

#[inline]
pub(super) fn check_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, scope: Scope) {
    let needed = match scope {
        Scope::ShaderCallKHR => Capability::RayTracingKHR,
        Scope::QueueFamily => Capability::VulkanMemoryModel,
        Scope::Device if cx.memory_model == MemoryModel::Vulkan => Capability::VulkanMemoryModelDeviceScope,
        _ => return,
    };
    if !cx.has(needed) {
        report!(cx, SCOPE, inst, "the {scope} scope needs the {needed} capability").arg(arg);
    }
}

/// For a scope or semantics operand whose value is 0.
pub(super) fn check_not_null(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, what: &str) {
    let id = inst.id(arg);
    if cx.op_of(id) == Op::ConstantNull && cx.has(Capability::Shader) {
        report!(cx, NULL, inst, "in a shader the {what} must be an OpConstant, but {id} is an OpConstantNull").arg(arg);
    }
}
