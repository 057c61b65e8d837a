//! Storage classes, resources and runtime arrays in OpenGL.

use Decoration as D;
use StorageClass as S;

use crate::prelude::*;

rules! {
    error STORAGE = "opengl/storage-class", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "A pointer type's storage class is one that OpenGL has. PushConstant is not.";
    error COUNTER = "opengl/atomic-counter-type", "ARB_gl_spirv A.spv.4", "An atomic counter is a 32-bit unsigned integer, or an array of them.";
    error BINDING = "opengl/binding-missing", "ARB_gl_spirv 7.4.spv", "A uniform or storage block has a Binding.";
    error SET = "opengl/descriptor-set", "ARB_gl_spirv, Overview", "OpenGL has no descriptor sets, so a DescriptorSet is 0.";
    error RUNTIME_ARRAY = "opengl/runtime-array", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "A runtime array is only the last member of a storage buffer's block.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[
        (&[Op::TypePointer, Op::TypeUntypedPointerKHR], check_storage),
        (&[Op::TypeArray, Op::TypeRuntimeArray, Op::TypeStruct], check_parts),
        (&[Op::Variable], check_variable),
    ],
    decorations: &[(&[D::DescriptorSet], check_descriptor_set)],
    ..Topic::of(RULES)
};

fn check_storage(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    #[rustfmt::skip]
    const LISTED: &[S] = &[
        S::UniformConstant, S::Input, S::Uniform, S::Output, S::Workgroup, S::Private, S::Function, S::AtomicCounter, S::Image,
        S::StorageBuffer, S::TaskPayloadWorkgroupEXT,
    ];
    let storage = S(inst.arg(0));
    if !LISTED.contains(&storage) {
        report!(cx, STORAGE, inst, "OpenGL does not have the {storage} storage class").arg(0);
    }
    Ok(())
}

fn check_parts(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let ty = cx.ty(inst.result());
    let is_misplaced =
        |(at, part): &(usize, Id)| cx.ty(*part).is_runtime_array() && (!ty.is_block() || at + 1 != inst.arg_count());
    if let Some((at, part)) = inst.ids_from(0).find(is_misplaced) {
        report!(cx, RUNTIME_ARRAY, inst, "the runtime array {part} must be the last member of a block").arg(at);
    }
    Ok(())
}

fn check_variable(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (id, storage, held) = (inst.result(), S(inst.arg(0)), cx.variable_type(inst));
    let element = held.without_arrays();
    let is_storage_buffer = match storage {
        S::Uniform => element.decorations().has(D::BufferBlock),
        S::StorageBuffer => element.decorations().has(D::Block),
        _ => false,
    };
    if held.is_runtime_array() || held.contains(Contains::RUNTIME_ARRAY) && !is_storage_buffer {
        report!(cx, RUNTIME_ARRAY, inst, "{id} holds a runtime array, which only a storage buffer's block can end in");
    }
    match storage {
        S::AtomicCounter if !UINT32.matches(element) => {
            report!(cx, COUNTER, inst, "an atomic counter must be {UINT32}, but {id} holds {held}");
        }
        S::Uniform | S::StorageBuffer if element.is_block() && !cx.decorations(id).has(D::Binding) => {
            report!(cx, BINDING, inst, "the block {id} needs a Binding");
        }
        _ => {}
    }
    Ok(())
}

fn check_descriptor_set(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (id, set) = (decorated.target, decorated.value());
    if set != 0 {
        report!(cx, SET, decorated, "the DescriptorSet of {id} must be 0 in OpenGL, but it is {set}").arg(0);
    }
}
