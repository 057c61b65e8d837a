//! Scopes, atomics and images in OpenGL.

use spvcheck_module::resources::ImageType;

use crate::prelude::*;

rules! {
    error SCOPE = "opengl/scope", "ARB_gl_spirv A.spv.4",
        "An execution scope is Workgroup or Subgroup, and a memory scope Device, Workgroup or Invocation.";
    error ATOMIC_TYPE = "opengl/atomic-type", "ARB_gl_spirv A.spv.4",
        "Atomics work on 32-bit integers, and with Int64Atomics on 64-bit ones. The float atomics of extensions are the exception.",
        lenient [Leniency::at(
            Evidence::compiler("glslang writes it for `imageAtomicExchange` on an `r32f` image, which core GLSL has."),
            "`OpAtomicExchange` on a 32-bit float",
            |module, _, inst| inst.op == Op::AtomicExchange && FLOAT32.matches(module.result_type(inst)),
        )];
    pedantic COUNTER_SEMANTICS = "opengl/atomic-counter-semantics", "ARB_gl_spirv A.spv.4",
        "An atomic on a counter has the semantics AtomicCounterMemory, and no others.",
        evidence Evidence::compiler("glslang gives no semantics to `atomicCounterIncrement` and its like.");
    error SAMPLED_TYPE = "opengl/sampled-type", "ARB_gl_spirv A.spv.4", "An image's Sampled Type is a 32-bit float or integer.";
    error NOT_SAMPLED = "opengl/image-not-sampled", "ARB_gl_spirv A.spv.4",
        "OpSampledImage, OpImageQuerySizeLod and OpImageQueryLevels take an image with Sampled 1.";
    error VULKAN_TYPE = "opengl/vulkan-only-type", "ARB_gl_spirv, Overview", "OpenGL has no separate samplers and no input attachments.";
}

#[rustfmt::skip]
const ATOMICS: &[Op] = &[
    Op::AtomicLoad, Op::AtomicStore, Op::AtomicExchange, Op::AtomicCompareExchange, Op::AtomicIIncrement, Op::AtomicIDecrement,
    Op::AtomicIAdd, Op::AtomicISub, Op::AtomicSMin, Op::AtomicUMin, Op::AtomicSMax, Op::AtomicUMax, Op::AtomicAnd, Op::AtomicOr,
    Op::AtomicXor, Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT,
];

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[
        (&[Op::ControlBarrier], |cx, inst| {
            check_scope(cx, inst, 0, "execution", &[Scope::Workgroup, Scope::Subgroup]);
            check_memory_scope(cx, inst, 1)
        }),
        (&[Op::MemoryBarrier], |cx, inst| check_memory_scope(cx, inst, 0)),
        (ATOMICS, check_atomic),
        (&[Op::TypeImage], check_image_type),
        (&[Op::TypeSampler], check_sampler_type),
        (&[Op::SampledImage, Op::ImageQuerySizeLod, Op::ImageQueryLevels], check_is_sampled),
    ],
    ..Topic::of(RULES)
};

fn check_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, role: &str, allowed: &[Scope]) {
    if let Some(scope) =
        cx.constant(inst.id(arg)).map(|value| Scope(value as u32)).filter(|scope| !allowed.contains(scope))
    {
        report!(cx, SCOPE, inst, "the {role} scope must be {} in OpenGL, but it is {scope}", OneOf(allowed)).arg(arg);
    }
}

fn check_memory_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Checked {
    const SCOPES: &[Scope] = &[Scope::Device, Scope::Workgroup, Scope::Invocation, Scope::Subgroup];
    // KHR_shader_subgroup has barriers for a subgroup's memory.
    let count = SCOPES.len() - usize::from(!cx.has(Capability::GroupNonUniform));
    check_scope(cx, inst, arg, "memory", &SCOPES[..count]);
    Ok(())
}

fn check_atomic(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (id, pointer) = (inst.id(0), cx.arg_type(inst, 0));
    let (pointee, is_core) = (pointer.pointee(), inst.op <= Op::AtomicXor);
    if is_core && pointee.exists() && !INT.widths(&[32, 64]).matches(pointee) {
        report!(cx, ATOMIC_TYPE, inst, "OpenGL has atomics on 32- and 64-bit integers, but {id} points to {pointee}")
            .arg(0);
    }
    let semantics = 2..3 + usize::from(inst.op == Op::AtomicCompareExchange);
    let wanted = u64::from(MemorySemantics::AtomicCounterMemory.0);
    if pointer.storage() == Some(StorageClass::AtomicCounter)
        && let Some((arg, bits)) =
            semantics.filter_map(|arg| Some((arg, cx.constant(inst.id(arg))?))).find(|(_, bits)| *bits != wanted)
    {
        let found = MemorySemantics(bits as u32);
        report!(
            cx,
            COUNTER_SEMANTICS,
            inst,
            "{id} is an atomic counter, so the semantics must be AtomicCounterMemory, not {found}"
        )
        .arg(arg);
    }
    check_memory_scope(cx, inst, 1)
}

fn check_image_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let sampled = cx.ty(inst.id(0));
    let is_extended = FLOAT.bits(16).matches(sampled) && cx.has(Capability::Float16ImageAMD)
        || INT.bits(64).matches(sampled) && cx.has(Capability::Int64ImageEXT);
    if !NUMBER.bits(32).matches(sampled) && !is_extended {
        report!(
            cx,
            SAMPLED_TYPE,
            inst,
            "the Sampled Type must be a 32-bit float or integer in OpenGL, but it is {sampled}"
        )
        .arg(0);
    }
    if Dim(inst.arg(1)) == Dim::SubpassData {
        report!(cx, VULKAN_TYPE, inst, "OpenGL has no SubpassData images").arg(1);
    }
    Ok(())
}

fn check_sampler_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if !cx.has(Capability::BindlessTextureNV) {
        report!(cx, VULKAN_TYPE, inst, "OpenGL has no samplers apart from their images");
    }
    Ok(())
}

fn check_is_sampled(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if let Some(image) = ImageType::of(cx.arg_type(inst, 0)).filter(|image| image.sampled != 1) {
        report!(
            cx,
            NOT_SAMPLED,
            inst,
            "{inst} takes an image with Sampled 1 in OpenGL, but {} has {}",
            inst.id(0),
            image.sampled
        )
        .arg(0);
    }
    Ok(())
}
