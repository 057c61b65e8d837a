//! Descriptors that differ between invocations.

use Capability as C;
use spvcheck_engine::operands::uniformity::show_cause;
use spvcheck_module::flow::is_descriptor_array;
use spvcheck_module::resources::DescriptorKind;
use spvcheck_module::uniformity::{Certainty, Disagreement, Group, Pick};

use crate::prelude::*;

rules! {
    warning UNDECORATED = "non-uniform/missing-decoration", "Vulkan, Runtime SPIR-V Validation",
        "Where invocations access different descriptors, the accessing instruction's own pointer, image or sampled \
         image operand is decorated NonUniform; a decoration on the index is not enough. Reported where the index \
         differs, or is itself marked NonUniform.", vuids [10149],
        evidence Evidence::compiler(
            "glslang 16 loses the decoration in `sampler2D(textures[nonuniformEXT(i)], s)`, and Slang 2026.12 when it \
             optimizes a read of one member from an array of buffers."
        );
    pedantic CAPABILITY = "non-uniform/missing-capability", "Vulkan, Runtime SPIR-V Validation",
        "Invocations access different descriptors only with the non-uniform indexing capability for that kind of \
         descriptor.", vuids [10134, 10135, 10136, 10137, 10138, 10139, 10140],
        evidence Evidence::compiler("Older versions of Slang and glslang leave it out for an index that is marked non-uniform.");
    lint UNPROVEN = "lint/unmarked-descriptor-index", "Vulkan, Runtime SPIR-V Validation",
        "A descriptor is picked by data that each invocation has of its own, such as a flat input or the instance that \
         a ray hit, and the access is not NonUniform. That is valid only while all invocations have equal data.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_legalized_for_vulkan,
    module: &[check_module],
    types: Contains::ARRAY.union(Contains::RUNTIME_ARRAY),
    capabilities: &[C::VariablePointersStorageBuffer],
    ..Topic::of(RULES)
};

/// A descriptor can differ only by way of an index into an array of them, or of a choice between pointers.
fn check_module(cx: &Cx<'_>) {
    let holds_descriptors = |variable: Inst<'_>| match StorageClass(variable.arg(0)) {
        StorageClass::Input | StorageClass::Output => false,
        storage => is_descriptor_array(storage, cx.variable_type(variable)),
    };
    let can_be_descriptors =
        |ty| is_descriptor_array(StorageClass::UniformConstant, ty) || is_descriptor_array(StorageClass::Uniform, ty);
    let may_pick = |used: &IdUse| holds_descriptors(cx.def(used.id)) && !picks_by_constant(cx, cx.inst_at(used.offset));
    let chooses_buffer = |id: &Id| {
        matches!(cx.op_of(*id), Op::Select | Op::Phi) && cx.type_of(*id).storage() == Some(StorageClass::StorageBuffer)
    };
    if (cx.types().any(can_be_descriptors) && cx.global_uses.iter().any(may_pick))
        || cx.computed_pointers.iter().any(chooses_buffer)
    {
        check_accesses(cx);
    }
}

/// Whether `user` takes a single descriptor from an array by a constant index.
fn picks_by_constant(cx: &Cx<'_>, user: Inst<'_>) -> bool {
    let first_step = Chain::of(user.op).and_then(|chain| chain.steps(cx, user).next());
    first_step.is_some_and(|(array, index)| cx.is_constant(index) && !array.inner().is_array())
}

#[inline(never)]
fn check_accesses(cx: &Cx<'_>) {
    let mut lacking = Vec::new();
    // The analysis is costly, so ask it only where its answer can be reported.
    let is_wanted = |rule| !cx.findings.is_done_with(rule);
    let wants_capability = is_wanted(&CAPABILITY);
    let is_done = || !wants_capability && !is_wanted(&UNDECORATED) && !is_wanted(&UNPROVEN);
    if is_done() {
        return;
    }
    for inst in cx.code().filter(|inst| ACCESSES.get(usize::from(inst.op.0)) == Some(&true)) {
        for &arg in resource_args(inst.op).iter().filter(|arg| is_resource(cx.arg_type(inst, **arg))) {
            let is_marked = cx.decorations(inst.id(arg)).has(Decoration::NonUniform) || cx.has(C::DescriptorHeapEXT);
            if is_marked && !wants_capability {
                continue;
            }
            let Some(found) = cx.disagreement(inst.id(arg), &[], inst, Group::Subgroup) else { continue };
            if found.pick.is_some_and(|pick| holds_one_descriptor(cx, pick.variable)) {
                continue;
            }
            if !is_marked {
                report_undecorated(cx, inst, arg, found);
                if is_done() {
                    return;
                }
            }
            if wants_capability
                && let Some((capability, vuid)) = capability_of(cx, cx.arg_type(inst, arg), found)
                && found.certainty > Certainty::Data
                && !cx.has(capability)
                && !lacking.contains(&capability)
            {
                lacking.push(capability);
                let message = "accesses a descriptor that differs between invocations, which needs the";
                show_cause(cx, report!(cx, CAPABILITY, inst, "{inst} {message} {capability} capability"), found)
                    .arg(arg)
                    .vuid(vuid);
            }
        }
    }
}

fn holds_one_descriptor(cx: &Cx<'_>, variable: Id) -> bool {
    let array = cx.variable_type(cx.def(variable));
    array.array_length() == Some(1) && !array.inner().is_array()
}

/// By opcode, whether it has any `resource_args`.
static ACCESSES: [bool; Op::LIMIT] = {
    let (mut table, mut op) = ([false; _], 0);
    while op < table.len() {
        table[op] = !resource_args(Op(op as u16)).is_empty();
        op += 1;
    }
    table
};

/// The arguments through which an instruction can access a resource.
const fn resource_args(op: Op) -> &'static [usize] {
    match op {
        Op::Image | Op::SampledImage => &[],
        Op::CopyMemory | Op::CopyMemorySized => &[0, 1],
        Op::CooperativeVectorMatrixMulNV => &[2],
        Op::CooperativeVectorMatrixMulAddNV => &[2, 5],
        Op::UntypedArrayLengthKHR
        | Op::RayQueryInitializeKHR
        | Op::HitObjectTraceRayNV
        | Op::HitObjectTraceRayMotionNV
        | Op::HitObjectTraceRayEXT
        | Op::HitObjectTraceRayMotionEXT
        | Op::HitObjectTraceReorderExecuteEXT
        | Op::HitObjectTraceMotionReorderExecuteEXT => &[1],
        Op::Load
        | Op::Store
        | Op::ArrayLength
        | Op::CooperativeMatrixLoadKHR
        | Op::CooperativeMatrixStoreKHR
        | Op::CooperativeMatrixLoadNV
        | Op::CooperativeMatrixStoreNV
        | Op::CooperativeMatrixLoadTensorNV
        | Op::CooperativeMatrixStoreTensorNV
        | Op::CooperativeVectorLoadNV
        | Op::CooperativeVectorStoreNV
        | Op::CooperativeVectorReduceSumAccumulateNV
        | Op::CooperativeVectorOuterProductAccumulateNV
        | Op::FragmentFetchAMD
        | Op::FragmentMaskFetchAMD
        | Op::TraceRayKHR
        | Op::TraceRayMotionNV
        | Op::TraceNV
        | Op::TraceMotionNV
        | Op::TensorReadARM
        | Op::TensorWriteARM
        | Op::TensorQuerySizeARM => &[0],
        _ if op.is(OpTraits::ATOMIC) || matches!(op.class(), Some(Class::Image)) => &[0],
        _ => &[],
    }
}

/// Loading a handle is no access yet, so pointers to UniformConstant do not count.
fn is_resource(ty: Ty<'_>) -> bool {
    matches!(ty.storage(), Some(StorageClass::Uniform | StorageClass::StorageBuffer | StorageClass::Image))
        || matches!(
            ty.op(),
            Op::TypeImage | Op::TypeSampledImage | Op::TypeAccelerationStructureKHR | Op::TypeTensorARM
        )
}

fn report_undecorated(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, found: Disagreement) {
    let id = inst.id(arg);
    let (rule, fault) = match found.certainty {
        Certainty::Data => (&UNPROVEN, "can differ between invocations"),
        Certainty::Marked => (&UNDECORATED, "is picked by a NonUniform value"),
        _ => (&UNDECORATED, "differs between invocations"),
    };
    let finding = match found.pick.filter(|_| found.certainty == Certainty::Data) {
        Some(Pick { variable, .. }) => {
            report!(cx, *rule, inst, "the index into {variable} {fault}, but the access is not marked NonUniform")
        }
        None => report!(
            cx,
            *rule,
            inst,
            "the descriptor that {inst} accesses {fault}, but {id} is not decorated NonUniform"
        ),
    };
    let finding = finding.arg(arg).definition(cx, id);
    show_cause(cx, finding, found).help(format_args!("decorate {id} NonUniform; {}", remedy(cx, id, found)));
}

/// How a shader's source gets the decoration onto `operand`.
fn remedy(cx: &Cx<'_>, operand: Id, found: Disagreement) -> &'static str {
    match (found.certainty, cx.op_of(operand)) {
        (_, Op::SampledImage) => {
            "in GLSL write nonuniformEXT around the whole constructor, as in nonuniformEXT(sampler2D(textures[i], s)), \
             and in HLSL or Slang index with NonUniformResourceIndex"
        }
        (Certainty::Marked, _) => {
            "the compiler lost the mark on the way there, so write nonuniformEXT or NonUniformResourceIndex at the \
             access itself, and if it is there already, optimize less"
        }
        _ => "in GLSL write nonuniformEXT around the index, and in HLSL or Slang NonUniformResourceIndex",
    }
}

/// The capability for indexing that kind of descriptor non-uniformly, and its VUID.
fn capability_of(cx: &Cx<'_>, operand: Ty<'_>, found: Disagreement) -> Option<(Capability, u32)> {
    use DescriptorKind as K;
    let kind = match found.pick {
        Some(pick) => cx.descriptor(pick.variable)?.kind,
        None => (operand.storage() == Some(StorageClass::StorageBuffer)).then_some(K::StorageBuffer)?,
    };
    Some(match kind {
        K::UniformBuffer => (C::UniformBufferArrayNonUniformIndexing, 10134),
        K::CombinedImageSampler | K::SampledImage | K::Sampler => (C::SampledImageArrayNonUniformIndexing, 10135),
        K::StorageBuffer => (C::StorageBufferArrayNonUniformIndexing, 10136),
        K::StorageImage => (C::StorageImageArrayNonUniformIndexing, 10137),
        K::InputAttachment => (C::InputAttachmentArrayNonUniformIndexing, 10138),
        K::UniformTexelBuffer => (C::UniformTexelBufferArrayNonUniformIndexing, 10139),
        K::StorageTexelBuffer => (C::StorageTexelBufferArrayNonUniformIndexing, 10140),
        K::Tensor => (C::StorageTensorArrayNonUniformIndexingARM, 0),
        _ => return None,
    })
}
