//! The capabilities that choosing a descriptor at run time needs.

use super::origins::{Chain, original_of};
use crate::prelude::*;

rules! {
    pedantic DYNAMIC_INDEX = "access-chain/dynamic-descriptor-index", "Vulkan, Standalone SPIR-V Validation",
        "An array of descriptors is indexed by a constant, unless the dynamic indexing capability for its kind of descriptor is declared.",
        vuids [10127, 10128, 10129, 10130, 10131, 10132, 10133],
        evidence Evidence::compiler("glslang, DXC and Slang index arrays of descriptors without declaring the capability.");
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.is_vulkan() && settings.reports_any(RULES),
    handlers: &[(
        &[Op::AccessChain, Op::InBoundsAccessChain, Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR],
        check_descriptor_index,
    )],
    ..Topic::of(RULES)
};

/// An index that picks a descriptor at run time.
pub(crate) struct DynamicIndex {
    array: Id,
    pub(crate) arg: usize,
    pub(crate) capability: Capability,
    pub(crate) vuid: u32,
}

pub(crate) fn dynamic_descriptor_index(cx: &Cx, inst: Inst) -> Option<DynamicIndex> {
    let chain = Chain::of(inst.op).filter(|chain| !chain.has_element)?;
    let (array, arg) = (original_of(cx, inst.id(chain.base())), chain.first_index());
    let storage = cx.variable_storage(array).filter(|_| arg < inst.arg_count())?;
    let held = Some(cx.variable_type(cx.def(array))).filter(|held| held.is_array())?;
    let (capability, vuid) = indexing_capability(storage, held.inner())?;
    (!is_constant_expression(cx, inst.id(arg))).then_some(DynamicIndex { array, arg, capability, vuid })
}

fn check_descriptor_index(cx: &Cx, inst: Inst) -> Checked {
    if let Some(DynamicIndex { array, arg, capability, vuid }) = dynamic_descriptor_index(cx, inst)
        && !cx.has(capability)
    {
        report!(
            cx,
            DYNAMIC_INDEX,
            inst,
            "{} picks a descriptor from {array} at run time, which needs the {capability} capability",
            inst.id(arg)
        )
        .arg(arg)
        .vuid(vuid)
        .related(cx.def(array), format_args!("{array} is declared here"));
    }
    Ok(())
}

/// By slot, whether a value is computed from constants alone.
struct ConstantExpressions(Vec<bool>);

fn is_constant_expression(cx: &Cx, id: Id) -> bool {
    let find = || {
        let mut found = vec![false; cx.defs.slot_count()];
        for inst in cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32) {
            let is_pure = inst.op.info().is_some_and(|info| {
                matches!(
                    info.class,
                    Class::Arithmetic | Class::Bit | Class::Conversion | Class::Composite | Class::RelationalandLogical
                )
            });
            let mut is_constant = is_pure;
            if is_pure {
                cx.for_each_id(inst, |word, id| {
                    is_constant &= word == 1 || cx.is_constant(id) || found[cx.defs.slot(id)]
                });
            }
            found[cx.defs.slot(inst.result())] = is_constant;
        }
        ConstantExpressions(found)
    };
    cx.is_constant(id) || cx.memo(find).0[cx.defs.slot(id)]
}

fn indexing_capability(storage: StorageClass, descriptor: Ty) -> Option<(Capability, u32)> {
    use Capability as C;
    const STORAGE_IMAGE: u32 = 2;
    let image = if descriptor.op() == Op::TypeSampledImage { descriptor.inner() } else { descriptor };
    let is_storage_buffer =
        storage == StorageClass::StorageBuffer || descriptor.decorations().has(Decoration::BufferBlock);
    Some(match (storage, image.op()) {
        (StorageClass::Uniform | StorageClass::StorageBuffer, _) if is_storage_buffer => {
            (C::StorageBufferArrayDynamicIndexing, 10129)
        }
        (StorageClass::Uniform, _) => (C::UniformBufferArrayDynamicIndexing, 10127),
        (StorageClass::UniformConstant, Op::TypeSampler) => (C::SampledImageArrayDynamicIndexing, 10128),
        (StorageClass::UniformConstant, Op::TypeImage) => match (Dim(image.def().arg(1)), image.def().arg(5)) {
            (Dim::SubpassData, _) => (C::InputAttachmentArrayDynamicIndexing, 10131),
            (Dim::Buffer, STORAGE_IMAGE) => (C::StorageTexelBufferArrayDynamicIndexing, 10133),
            (Dim::Buffer, _) => (C::UniformTexelBufferArrayDynamicIndexing, 10132),
            (_, STORAGE_IMAGE) => (C::StorageImageArrayDynamicIndexing, 10130),
            _ => (C::SampledImageArrayDynamicIndexing, 10128),
        },
        _ => return None,
    })
}
