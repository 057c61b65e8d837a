//! Arms for loads, stores and access chains.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Capability, Decoration, MemoryAccess, Op, StorageClass as S};
use spvcheck_module::{Contains, DecorationList, IdFlags, Module, Stages, Traits, TypeInfo};

use super::ids::DataType;
use super::{Outcome, require};
use crate::index::Indexer;
use crate::index::plan::Plan;

/// The bit of an access that allows a store as well as a load.
const WRITABLE: u32 = 1;

const BLOCKS: u64 = DecorationList::own_bits(&[Decoration::Block, Decoration::BufferBlock]);

/// `Def::access` for a pointer type: twice the index of the pointee, plus `WRITABLE`; 0 if even a load needs its handler.
#[inline(always)]
pub(in crate::index) fn access_through(module: &Module<'_>, pointer: &TypeInfo) -> u32 {
    let Some(pointee) = module.type_infos.get(pointer.inner as usize) else { return 0 };
    let is_writable = match S(pointer.count) {
        S::Output if module.stages.contains(Stages::MESH_EXT) => return 0,
        S::Function | S::Private | S::Output | S::Workgroup | S::CrossWorkgroup | S::Generic | S::StorageBuffer => true,
        S::UniformConstant | S::Input | S::Uniform | S::PushConstant => false,
        _ => return 0,
    };
    let is_doubtful = pointee.traits.intersects(Traits::VOID | Traits::NOT_A_TYPE)
        || pointee.contains.contains(Contains::RUNTIME_ARRAY)
        || pointee.value_flags.contains(IdFlags::STORAGE_ONLY);
    let is_writable = is_writable && !pointee.contains.intersects(Contains::HANDLE | Contains::OTHER_OPAQUE);
    if is_doubtful { 0 } else { (2 * pointer.inner) | u32::from(is_writable) }
}

/// Passes memory operands that are at most a sound alignment.
#[inline(always)]
fn memory_operands(words: &[u32]) -> Option<()> {
    match *words {
        [] => Some(()),
        [mask, alignment] => require(mask == MemoryAccess::Aligned.0 && alignment.is_power_of_two()),
        _ => require(words == [0]),
    }
}

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn load(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, pointer, ref operands @ ..] = *raw.words else { return None };
        memory_operands(operands)?;
        self.reach_body()?;
        let access = self.accessed(raw, pointer)?.access;
        let ty = self.data_type(ty)?;
        self.give(raw, id, ty).map(|()| access / 2 == ty.index)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, pointer, object, ref operands @ ..] = *raw.words else { return None };
        memory_operands(operands)?;
        self.reach_body()?;
        let access = self.accessed(raw, pointer)?.access;
        Some(access == (2 * self.accessed(raw, object)?.ty) | WRITABLE)
    }

    #[inline(always)]
    pub(super) fn access_chain(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, base, ref indexes @ ..] = *raw.words else { return None };
        self.reach_body()?;
        let base = self.accessed(raw, base)?.ty;
        let (ty, base) = (self.data_type(ty)?, self.info(base)?);
        let result = self.info(ty.index)?;
        // Whatever is wrong is rare enough to be left to the general reader.
        require((base.traits & result.traits).contains(Traits::TYPED_POINTER) && base.count == result.count)?;
        require(indexes.len() <= self.settings.limits.max_access_chain_indexes as usize)?;
        let (mut reached, wanted) = (base.inner, result.inner);
        for index in indexes {
            let (source, offset, index_type) = self.accessed(raw, *index).map(|def| (def.op, def.offset, def.ty))?;
            require(self.info(index_type).is_some_and(|info| info.op == Op::TypeInt && info.width % 32 == 0))?;
            let whole = self.info(reached)?;
            let literal = || match self.module.words.get(offset as usize..)? {
                [first, _, _, value, ..] if first >> 16 == 4 => Some(*value),
                [_, _, _, low, 0, ..] => Some(*low),
                _ => None,
            };
            reached = if whole.op == Op::TypeStruct {
                let member = literal().filter(|member| source == Op::Constant && *member < whole.count)?;
                self.module.members.get(whole.scalar_or_members as usize + member as usize)?.ty
            } else {
                require(
                    whole.traits.intersects(Traits::ARRAY | Traits::RUNTIME_ARRAY | Traits::VECTOR | Traits::MATRIX),
                )?;
                require(source != Op::Constant || literal()? as i32 >= 0)?;
                whole.inner
            };
        }
        self.define_value(raw, Op::AccessChain, id, ty).map(|()| reached == wanted)
    }

    #[inline(always)]
    pub(super) fn pointer_chain(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, base, element, ref indexes @ ..] = *raw.words else { return None };
        require(self.enabled.covers(const { Plan::of(Op::InBoundsPtrAccessChain).enablers }))?;
        self.reach_body()?;
        let (base, element) = (self.value(raw, base)?, self.value(raw, element)?);
        indexes.iter().try_for_each(|index| self.value(raw, *index).map(drop))?;
        let ty = self.data_type(ty)?;
        // A kernel's step through an array, which is nearly every use.
        let is_sound = indexes.is_empty()
            && base == ty.index
            && self.info(base)?.traits.contains(Traits::TYPED_POINTER)
            && self.info(element)?.op == Op::TypeInt
            && !self.module.has(Capability::Shader)
            && self.module.decoration_kinds & BLOCKS == 0;
        let access = if self.module.is_physical(S::CrossWorkgroup) { ty.access } else { 0 };
        self.give_accessible(raw, id, DataType { access, ..ty }).map(|()| is_sound)
    }
}
