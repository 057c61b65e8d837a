//! What Vulkan lets a variable of each storage class hold.

use super::contents::{Variable, types_holding};
use crate::prelude::*;

rules! {
    error NOT_OPAQUE = "storage/uniform-constant-type", "Vulkan, Standalone SPIR-V Validation",
        "A UniformConstant variable holds an image, sampler, acceleration structure or tensor, or one array of them.", vuids [4655];
    error NOT_A_STRUCT = "storage/buffer-type", "Vulkan, Standalone SPIR-V Validation",
        "A Uniform or StorageBuffer variable holds a struct or one array of structs; a PushConstant variable holds a struct.",
        vuids [6807, 6808];
    error RUNTIME_ARRAY = "storage/runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "A variable holds a runtime array only as an array of descriptors, or as the last member of a buffer's block.", vuids [4680];
    error NESTED_RUNTIME_ARRAY = "storage/nested-runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "Outside buffers, a variable has no runtime array at any depth.", vuids [4680];
    pedantic SPECIALIZED_ARRAY = "storage/nested-specialized-array", "Vulkan, Standalone SPIR-V Validation",
        "In memory that the outside can see, only a variable's outermost array has a specialization constant as its length.", vuids [4681],
        evidence Evidence::compiler("glslang writes it for a block's array whose length is a specialization constant.");
    error SPECIALIZED_VECTOR = "storage/nested-specialized-vector", "Vulkan, Standalone SPIR-V Validation",
        "In memory that the outside can see, no struct or array holds a vector whose size is a specialization constant.", vuids [12294];
    error LONG_VECTOR = "storage/long-vector", "Vulkan, Standalone SPIR-V Validation",
        "Vectors of more than four components stay out of the interfaces between stages.", vuids [12297];
    error ENCODED_FLOAT = "storage/encoded-float-in-interface", "Vulkan, Standalone SPIR-V Validation",
        "Input and Output variables hold no bfloat16 and no float of 8 bits or fewer.", vuids [10370, 10823];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::Variable, Op::UntypedVariableKHR], check_contents)],
    covered: &[Op::Variable],
    ..Topic::of(RULES)
};

const RESTRICTED: Contains = Contains::RUNTIME_ARRAY
    .union(Contains::SPECIALIZED_ARRAY)
    .union(Contains::ID_VECTOR)
    .union(Contains::LONG_VECTOR)
    .union(ENCODED);
const ENCODED: Contains = Contains::BFLOAT16.union(Contains::FLOAT8).union(Contains::SUB_BYTE_FLOAT);

fn check_contents(cx: &Cx, inst: Inst) -> Checked {
    let variable = Variable::of(cx, inst);
    if variable.storage != StorageClass::Function && variable.held.exists() {
        check_resource_type(cx, variable);
    }
    if variable.held.contains(RESTRICTED) {
        check_runtime_arrays(cx, variable);
        check_specialized_sizes(cx, variable);
        check_long_vectors(cx, variable);
        check_encoded_floats(cx, variable);
    }
    Ok(())
}

fn check_resource_type(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    const OPAQUE: &[Op] =
        &[Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage, Op::TypeAccelerationStructureKHR, Op::TypeTensorARM];
    let element = if held.is_array() { held.inner() } else { held };
    match storage {
        StorageClass::UniformConstant if !OPAQUE.contains(&element.op()) => {
            let wanted = "an image, sampler, acceleration structure or tensor, or one array of them";
            report!(cx, NOT_OPAQUE, inst, "a UniformConstant variable must hold {wanted}, but {id} holds {held}");
        }
        StorageClass::Uniform | StorageClass::StorageBuffer if !element.is_struct() => {
            report!(
                cx,
                NOT_A_STRUCT,
                inst,
                "a {storage} variable must hold a struct or one array of structs, but {id} holds {held}"
            )
            .vuid(6807);
        }
        StorageClass::PushConstant if !held.is_struct() => {
            report!(cx, NOT_A_STRUCT, inst, "a PushConstant variable must hold a struct, but {id} holds {held}")
                .vuid(6808);
        }
        _ => {}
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

fn check_long_vectors(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    use StorageClass as S;
    const ALLOWED: &[S] = &[
        S::Function,
        S::Private,
        S::Uniform,
        S::Workgroup,
        S::StorageBuffer,
        S::PushConstant,
        S::ShaderRecordBufferKHR,
    ];
    if held.contains(Contains::LONG_VECTOR) && !ALLOWED.contains(&storage) {
        let allowed = OneOf(ALLOWED);
        report!(
            cx,
            LONG_VECTOR,
            inst,
            "{id} holds a vector of more than 4 components, so it must be in {allowed}, not {storage}"
        )
        .arg(0);
    }
}

fn check_encoded_floats(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    if held.contains(ENCODED) && matches!(storage, StorageClass::Input | StorageClass::Output) {
        let (noun, vuid) = if held.contains(Contains::BFLOAT16) {
            ("a bfloat16", 10370)
        } else {
            ("a float of 8 bits or fewer", 10823)
        };
        report!(cx, ENCODED_FLOAT, inst, "an {storage} variable cannot hold {noun}, but {id} holds {held}").vuid(vuid);
    }
}
