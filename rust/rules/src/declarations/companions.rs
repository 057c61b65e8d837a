//! Capabilities and extensions that have to be declared together.

use Capability as C;
use Extension as E;

use crate::prelude::*;

rules! {
    warning MEMORY_MODEL = "cooperative/needs-vulkan-memory-model", "SPV_NV_cooperative_vector; SPV_KHR_cooperative_matrix",
        "A shader with cooperative vectors, or with a capability that implies KHR cooperative matrices, declares \
         VulkanMemoryModel.",
        evidence Evidence::KHRONOS_TESTS;
    pedantic EXTENSION = "extension/missing-companion", "SPV_EXT_shader_atomic_float16_add; SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "Atomic addition of halves also declares SPV_EXT_shader_atomic_float_add, and a hit object with a time also \
         SPV_NV_ray_tracing_motion_blur.",
        evidence Evidence::compiler("glslang writes it for a hit object with a time.");
}

pub(crate) static TOPIC: Topic = Topic {
    handlers: &[(
        &[
            Op::HitObjectTraceRayMotionEXT,
            Op::HitObjectRecordMissMotionEXT,
            Op::HitObjectTraceMotionReorderExecuteEXT,
            Op::HitObjectTraceRayMotionNV,
            Op::HitObjectRecordHitMotionNV,
            Op::HitObjectRecordHitWithIndexMotionNV,
            Op::HitObjectRecordMissMotionNV,
        ],
        |cx, inst| {
            needs_extension(cx, inst, inst, E::SPV_NV_ray_tracing_motion_blur);
            Ok(())
        },
    )],
    module: &[check_capabilities],
    capabilities: &[C::CooperativeVectorNV, C::CooperativeMatrixKHR, C::AtomicFloat16AddEXT],
    ..Topic::of(RULES)
};

fn needs_extension(cx: &Cx<'_>, place: Inst<'_>, what: impl std::fmt::Display, extension: Extension) {
    if !cx.has_extension(extension) {
        report!(cx, EXTENSION, place, "{what} also needs {extension}")
            .help(format_args!("add `OpExtension \"{extension}\"`"));
    }
}

fn check_capabilities(cx: &Cx<'_>) {
    let all = cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32);
    let declarations: Vec<_> = all.take_while(|inst| inst.op == Op::Capability).collect();
    let find = |wanted: &dyn Fn(C) -> bool| declarations.iter().copied().find(|inst| wanted(C(inst.arg(0))));
    if let Some(declaration) = find(&|declared| declared == C::AtomicFloat16AddEXT) {
        needs_extension(cx, declaration, C::AtomicFloat16AddEXT, E::SPV_EXT_shader_atomic_float_add);
    }
    let is_cooperative = |declared: C| {
        let mut implied = CapabilitySet::default();
        implied.declare(declared);
        implied.contains_any(&[C::CooperativeVectorNV, C::CooperativeMatrixKHR])
    };
    // Where CooperativeMatrixKHR itself is declared, the matrices' own rule reports it.
    if cx.has(C::Shader)
        && !cx.has(C::VulkanMemoryModel)
        && find(&|declared| declared == C::CooperativeMatrixKHR).is_none()
        && let Some(declaration) = find(&is_cooperative)
    {
        let declared = C(declaration.arg(0));
        report!(cx, MEMORY_MODEL, declaration, "a shader with the {declared} capability needs VulkanMemoryModel too");
    }
}
