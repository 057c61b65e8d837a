//! Descriptors that differ between invocations.

use spvcheck_module::resources::DescriptorKind;
use spvcheck_module::uniformity::{Disagreement, Evidence, Group};

use crate::rules::memory::root_of;
use crate::rules::prelude::*;

rules! {
    warning UNDECORATED = "non-uniform/missing-decoration", "Vulkan, Runtime SPIR-V Validation",
        "Where invocations access different descriptors, the accessing instruction's own pointer, image or sampled \
         image operand is decorated NonUniform; a decoration on the index is not enough. Reported where the index \
         certainly differs, or is itself marked NonUniform.", vuids [10149];
    pedantic CAPABILITY = "non-uniform/missing-capability", "Vulkan, Runtime SPIR-V Validation",
        "Invocations access different descriptors only with the non-uniform indexing capability for that kind of \
         descriptor. Slang, and older versions of glslang, leave it out.", vuids [10134, 10135, 10136, 10137, 10138, 10139, 10140];
    lint UNPROVEN = "lint/unmarked-descriptor-index", "Vulkan, Runtime SPIR-V Validation",
        "A descriptor is picked by data that each invocation has of its own, such as a flat input or the instance that \
         a ray hit, and the access is not NonUniform. That is valid only while all invocations have equal data.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

use Capability as C;

#[cold]
pub(super) fn check_accesses(cx: &Cx<'_>) {
    let mut lacking = Vec::new();
    for inst in cx.functions.iter().flat_map(|function| cx.body(function)) {
        for &arg in resource_args(inst.op).iter().filter(|arg| is_resource(cx.arg_type(inst, **arg))) {
            let is_settled = !cx.settings.strict && cx.decorations(inst.id(arg)).has(Decoration::NonUniform);
            if is_settled || is_plainly_one_resource(cx, inst.id(arg)) {
                continue;
            }
            let Some(found) = cx.disagreement(inst.id(arg), &[], inst, Group::Subgroup) else { continue };
            if found.pick.is_some_and(|pick| holds_one_descriptor(cx, pick.variable)) {
                continue;
            }
            check_decoration(cx, inst, arg, found);
            if let Some((capability, vuid)) = capability_of(cx, cx.arg_type(inst, arg), found)
                && found.evidence > Evidence::Data
                && !cx.has(capability)
                && !lacking.contains(&capability)
            {
                lacking.push(capability);
                let message = "accesses a descriptor that differs between invocations, which needs the";
                explain(cx, report!(cx, CAPABILITY, inst, "{inst} {message} {capability} capability"), found)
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

/// Whether a pointer, or the pointer that a handle is loaded through, is into a variable that is no array.
fn is_plainly_one_resource(cx: &Cx<'_>, id: Id) -> bool {
    let root = cx.def(root_of(cx, if cx.op_of(id) == Op::Load { cx.def(id).id(0) } else { id }));
    let is_resource = matches!(
        StorageClass(root.arg(0)),
        StorageClass::UniformConstant | StorageClass::Uniform | StorageClass::StorageBuffer
    );
    root.op == Op::Variable && is_resource && !cx.variable_type(root).is_array()
}

/// The arguments through which an instruction can access a resource.
fn resource_args(op: Op) -> &'static [usize] {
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
        _ if op.is(OpTraits::ATOMIC) || op.class() == Some(Class::Image) => &[0],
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

fn check_decoration(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, found: Disagreement) {
    let id = inst.id(arg);
    if cx.decorations(id).has(Decoration::NonUniform) || cx.has(C::DescriptorHeapEXT) {
        return;
    }
    let (rule, fault) = match found.evidence {
        Evidence::Data => (&UNPROVEN, "can differ between invocations"),
        Evidence::Marked => (&UNDECORATED, "is picked by a NonUniform value"),
        Evidence::Position | Evidence::Certain => (&UNDECORATED, "differs between invocations"),
    };
    let finding =
        report!(cx, *rule, inst, "the descriptor that {inst} accesses {fault}, but {id} is not decorated NonUniform");
    explain(cx, finding.arg(arg).related(cx.def(id), format_args!("{id} is defined here")), found);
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

/// Points at where the descriptor is picked, and at why that differs.
pub(super) fn explain<'f>(cx: &Cx<'_>, mut finding: Finding<'f, Rule>, found: Disagreement) -> Finding<'f, Rule> {
    if let Some(pick) = found.pick {
        finding = finding.related(cx.def(pick.chain), "the descriptor is picked here");
    }
    let origin = found.origin;
    match cx.decorations(origin).get(Decoration::NonUniform).filter(|_| found.evidence == Evidence::Marked) {
        Some(mark) => finding.related(mark, format_args!("{origin} is decorated NonUniform here")),
        None => finding.related(cx.def(origin), format_args!("it depends on {origin}")),
    }
}
