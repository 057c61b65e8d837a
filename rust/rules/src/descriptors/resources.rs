//! What a variable that stands for a resource holds, and how it is bound.

use Decoration as D;
use StorageClass as S;

use crate::prelude::*;

rules! {
    error NOT_OPAQUE = "storage/uniform-constant-type", "Vulkan, Standalone SPIR-V Validation",
        "A UniformConstant variable holds an image, sampler, acceleration structure or tensor, or one array of them.", vuids [4655];
    error NOT_A_STRUCT = "storage/buffer-type", "Vulkan, Standalone SPIR-V Validation",
        "A Uniform or StorageBuffer variable holds a struct or one array of structs; a PushConstant variable holds a struct.",
        vuids [6807, 6808];
    error COUNTER = "opengl/atomic-counter-type", "ARB_gl_spirv A.spv.4", "An atomic counter is a 32-bit unsigned integer, or an array of them.";
    error BINDING = "opengl/binding-missing", "ARB_gl_spirv 7.4.spv", "A uniform or storage block has a Binding.";
    error SET = "opengl/descriptor-set", "ARB_gl_spirv, Overview", "OpenGL has no descriptor sets, so a DescriptorSet is 0.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::Variable, Op::UntypedVariableKHR], check_resource_type)],
    covered: &[Op::Variable],
    ..Topic::of(RULES)
};

pub(super) static OPENGL_TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[(&[Op::Variable], check_opengl_resource)],
    decorations: &[(&[D::DescriptorSet], check_descriptor_set)],
    ..Topic::of(&[])
};

fn check_resource_type(cx: &Cx, inst: Inst) {
    const OPAQUE: &[Op] =
        &[Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage, Op::TypeAccelerationStructureKHR, Op::TypeTensorARM];
    let (id, storage, held) = (inst.result(), S(inst.arg(0)), cx.variable_type(inst));
    let element = if held.is_array() { held.inner() } else { held };
    match storage {
        _ if !held.exists() => {}
        S::UniformConstant if !OPAQUE.contains(&element.op()) => {
            let wanted = "an image, sampler, acceleration structure or tensor, or one array of them";
            report!(cx, NOT_OPAQUE, inst, "a UniformConstant variable must hold {wanted}, but {id} holds {held}");
        }
        S::Uniform | S::StorageBuffer if !element.is_struct() => {
            report!(
                cx,
                NOT_A_STRUCT,
                inst,
                "a {storage} variable must hold a struct or one array of structs, but {id} holds {held}"
            )
            .vuid(6807);
        }
        S::PushConstant if !held.is_struct() => {
            report!(cx, NOT_A_STRUCT, inst, "a PushConstant variable must hold a struct, but {id} holds {held}")
                .vuid(6808);
        }
        _ => {}
    }
}

fn check_descriptor_set(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (id, set) = (decorated.target, decorated.value());
    if set != 0 {
        report!(cx, SET, decorated, "the DescriptorSet of {id} must be 0 in OpenGL, but it is {set}").arg(0);
    }
}

fn check_opengl_resource(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, storage, held) = (inst.result(), S(inst.arg(0)), cx.variable_type(inst));
    let element = held.without_arrays();
    match storage {
        S::AtomicCounter if !UINT32.matches(element) => {
            report!(cx, COUNTER, inst, "an atomic counter must be {UINT32}, but {id} holds {held}");
        }
        S::Uniform | S::StorageBuffer if element.is_block() && !cx.decorations(id).has(D::Binding) => {
            report!(cx, BINDING, inst, "the block {id} needs a Binding");
        }
        _ => {}
    }
}
