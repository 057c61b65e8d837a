//! The capability that indexing an array of descriptors at run time needs.

use spvcheck_grammar::{Capability, Class, Decoration, Dim, Op, StorageClass};
use spvcheck_module::pointers::{Chain, original_of};
use spvcheck_module::{Id, Inst, Module, Ty};

/// An index that picks a descriptor at run time.
pub struct DynamicIndex {
    pub array: Id,
    pub arg: usize,
    pub capability: Capability,
    pub vuid: u32,
}

pub fn dynamic_descriptor_index(module: &Module, inst: Inst) -> Option<DynamicIndex> {
    let chain = Chain::of(inst.op).filter(|chain| !chain.has_element)?;
    let (array, arg) = (original_of(module, inst.id(chain.base())), chain.first_index());
    let storage = module.variable_storage(array).filter(|_| arg < inst.arg_count())?;
    let held = Some(module.variable_type(module.def(array))).filter(|held| held.is_array())?;
    let (capability, vuid) = indexing_capability(storage, held.inner())?;
    (!is_constant_expression(module, inst.id(arg))).then_some(DynamicIndex { array, arg, capability, vuid })
}

/// By slot, whether a value is computed from constants alone.
struct ConstantExpressions(Vec<bool>);

fn is_constant_expression(module: &Module, id: Id) -> bool {
    let find = || {
        let mut found = vec![false; module.defs.slot_count()];
        for inst in module.instructions() {
            let is_pure = inst.op.info().is_some_and(|info| {
                matches!(
                    info.class,
                    Class::Arithmetic | Class::Bit | Class::Conversion | Class::Composite | Class::RelationalandLogical
                )
            });
            let mut is_constant = is_pure;
            if is_pure {
                module.for_each_id(inst, |word, id| {
                    is_constant &= word == 1 || module.is_constant(id) || found[module.defs.slot(id)]
                });
            }
            found[module.defs.slot(inst.result())] = is_constant;
        }
        ConstantExpressions(found)
    };
    module.is_constant(id) || module.memo(find).0[module.defs.slot(id)]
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
