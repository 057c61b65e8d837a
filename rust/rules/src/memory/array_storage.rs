//! Where runtime arrays, and arrays and vectors of a specialized size, can be stored.

use Decoration as D;
use StorageClass as S;

use super::variable_types::{Variable, types_holding};
use crate::prelude::*;

rules! {
    error RUNTIME_ARRAY = "storage/runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "A variable holds a runtime array only as an array of descriptors, or as the last member of a buffer's block.", vuids [4680];
    error NESTED_RUNTIME_ARRAY = "storage/nested-runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "Outside buffers, a variable has no runtime array at any depth.", vuids [4680];
    pedantic SPECIALIZED_ARRAY = "storage/nested-specialized-array", "Vulkan, Standalone SPIR-V Validation",
        "In memory that the outside can see, only a variable's outermost array has a specialization constant as its length.", vuids [4681],
        evidence Evidence::compiler("glslang writes it for a block's array whose length is a specialization constant.");
    error SPECIALIZED_VECTOR = "storage/nested-specialized-vector", "Vulkan, Standalone SPIR-V Validation",
        "In memory that the outside can see, no struct or array holds a vector whose size is a specialization constant.", vuids [12294];
    error DESCRIPTORS = "capability/runtime-descriptor-array", "SPIR-V 3.2.30",
        "Outside Vulkan too, a variable that is a runtime array of buffers, images or samplers needs RuntimeDescriptorArray.";
    error OPENGL = "opengl/runtime-array", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "A runtime array is only the last member of a storage buffer's block.";
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::TypeRuntimeArray], check_descriptor_array)], ..Topic::of(RULES) };

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::Variable, Op::UntypedVariableKHR], check_vulkan_variable)],
    covered: &[Op::Variable],
    ..Topic::of(&[])
};

pub(super) static OPENGL_TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[
        (&[Op::TypeArray, Op::TypeRuntimeArray, Op::TypeStruct], check_parts),
        (&[Op::Variable], check_opengl_variable),
    ],
    ..Topic::of(&[])
};

fn check_vulkan_variable(cx: &Cx, inst: Inst) {
    let variable = Variable::of(cx, inst);
    if variable.held.contains(Contains::RUNTIME_ARRAY | Contains::SPECIALIZED_ARRAY | Contains::ID_VECTOR) {
        check_runtime_arrays(cx, variable);
        check_specialized_sizes(cx, variable);
    }
}

fn check_runtime_arrays(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    if !held.contains(Contains::RUNTIME_ARRAY) || storage == StorageClass::NodePayloadAMDX {
        return;
    }
    let is_buffer = matches!(storage, StorageClass::StorageBuffer | StorageClass::Uniform);
    let ends_in_array = held.members().next_back().is_some_and(Ty::is_runtime_array);
    if held.is_runtime_array() {
        if !is_buffer && storage != StorageClass::UniformConstant {
            let wanted = "StorageBuffer, Uniform or UniformConstant";
            report!(cx, RUNTIME_ARRAY, inst, "{id} is a runtime array, so it must be in {wanted}, not {storage}")
                .arg(0);
        } else if !cx.has(Capability::RuntimeDescriptorArray) {
            report!(
                cx,
                RUNTIME_ARRAY,
                inst,
                "{id} is a runtime array of descriptors, which needs the RuntimeDescriptorArray capability"
            );
        }
    } else if ends_in_array && !is_buffer {
        report!(
            cx,
            RUNTIME_ARRAY,
            inst,
            "{id} ends in a runtime array, so it must be in StorageBuffer or Uniform, not {storage}"
        )
        .arg(0);
    } else if !is_buffer {
        report!(
            cx,
            NESTED_RUNTIME_ARRAY,
            inst,
            "{id} holds a runtime array, so it must be in StorageBuffer or Uniform, not {storage}"
        )
        .arg(0);
    } else if ends_in_array
        && !(held.decorations().has(Decoration::Block) || storage == StorageClass::Uniform && held.is_block())
    {
        report!(
            cx,
            RUNTIME_ARRAY,
            inst,
            "the {storage} variable {id} ends in a runtime array, so {held} must be decorated Block"
        )
        .related(held, "declared here");
    }
}

/// By type, whether it is or holds a vector whose size is a specialization constant.
struct SpecializedVectors(Vec<bool>);

fn find_specialized_vectors(cx: &Cx) -> SpecializedVectors {
    SpecializedVectors(types_holding(cx, Contains::ID_VECTOR, |ty| ty.is_vector() && ty.lanes() == 0))
}

fn check_specialized_sizes(cx: &Cx, variable: Variable) {
    let Variable { inst, id, storage, held } = variable;
    if variable.is_private() || storage == StorageClass::Workgroup && !held.is_block() {
        return;
    }
    // Stages that see several vertices wrap their interface in one more array.
    let is_arrayed = matches!(storage, StorageClass::Input | StorageClass::Output) && held.is_array();
    let outermost = if is_arrayed { held.inner() } else { held };
    if (if outermost.is_array() { outermost.inner() } else { outermost }).contains(Contains::SPECIALIZED_ARRAY) {
        report!(
            cx,
            SPECIALIZED_ARRAY,
            inst,
            "the {storage} variable {id} has an inner array whose length is a specialization constant"
        );
    }
    if held.contains(Contains::ID_VECTOR)
        && !outermost.is_vector()
        && cx.memo(|| find_specialized_vectors(cx)).0[held.index()]
    {
        report!(
            cx,
            SPECIALIZED_VECTOR,
            inst,
            "the {storage} variable {id} has an inner vector whose size is a specialization constant"
        );
    }
}

/// The types that global variables hold.
struct HeldTypes(foldhash::HashSet<Id>);

fn check_descriptor_array(cx: &Cx<'_>, inst: Inst<'_>) {
    let (element, needed) = (cx.ty(inst.id(0)), Capability::RuntimeDescriptorArray);
    let holds_resources =
        || element.is_block() || matches!(element.op(), Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage);
    let held_types = || HeldTypes(cx.global_variables().map(|variable| cx.variable_type(variable).id()).collect());
    // Vulkan and OpenGL have rules of their own, and a heap is no array of bindings.
    if !cx.is_vulkan()
        && !cx.settings.is_opengl()
        && holds_resources()
        && !cx.has_any(&[needed, Capability::DescriptorHeapEXT])
        && cx.memo(held_types).0.contains(&inst.result())
    {
        report!(cx, DESCRIPTORS, inst, "a runtime array of {element} needs the {needed} capability");
    }
}

fn check_parts(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.ty(inst.result());
    let is_misplaced =
        |(at, part): &(usize, Id)| cx.ty(*part).is_runtime_array() && (!ty.is_block() || at + 1 != inst.arg_count());
    if let Some((at, part)) = inst.ids_from(0).find(is_misplaced) {
        report!(cx, OPENGL, inst, "the runtime array {part} must be the last member of a block").arg(at);
    }
}

fn check_opengl_variable(cx: &Cx, inst: Inst) {
    let Variable { id, storage, held, .. } = Variable::of(cx, inst);
    let is_storage_buffer = match storage {
        S::Uniform => held.without_arrays().decorations().has(D::BufferBlock),
        S::StorageBuffer => held.without_arrays().decorations().has(D::Block),
        _ => false,
    };
    if held.is_runtime_array() || held.contains(Contains::RUNTIME_ARRAY) && !is_storage_buffer {
        report!(cx, OPENGL, inst, "{id} holds a runtime array, which only a storage buffer's block can end in");
    }
}
