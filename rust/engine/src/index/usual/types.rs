//! Arms for type declarations.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Capability, Kind, Op, StorageClass};
use spvcheck_module::{Def, Id, IdFlags, Traits, TypeInfo};

use super::{Outcome, append, has_room, require};
use crate::index::Indexer;
use crate::index::layout::Position;
use crate::index::plan::Plan;

impl Indexer<'_, '_> {
    /// `op` is that of `raw`, as a constant that the summary is compiled for.
    #[inline(always)]
    fn declare_type(&mut self, raw: &RawInstruction<'_>, op: Op) -> Option<()> {
        let (id, index) = (*raw.words.get(1)?, self.module.type_infos.len() as u32);
        let def = self.def(id).filter(|def| id != 0 && def.offset | def.refusals() == 0)?;
        let is_bare = !def.is(IdFlags::AWAITED);
        has_room(&self.module.type_infos)?;
        self.reach(Position::Globals, raw)?;
        let info = TypeInfo { is_bare, ..self.summary(raw, op, Id(id), index) };
        let mut def = Def { offset: raw.offset as u32, op, flags: IdFlags::TYPE.into(), ..Def::default() };
        self.describe_type(&mut def, index, &info);
        self.define(id, IdFlags::TYPE, def)?;
        append(&mut self.module.type_infos, info)
    }

    #[inline(always)]
    fn unique_type(&mut self, raw: &RawInstruction<'_>, op: Op, is_sound: bool) -> Outcome {
        self.declare_type(raw, op)?;
        Some(self.module.type_infos.last()?.is_novel & is_sound)
    }

    #[inline(always)]
    pub(super) fn plain_type(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        require(raw.words.len() == 2)?;
        self.unique_type(raw, op, true)
    }

    #[inline(always)]
    pub(super) fn int_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, width, signedness] = *raw.words else { return None };
        let has_width = width == 32 || width == 64 && self.module.has(Capability::Int64);
        let can_be_signed = || !self.module.has(Capability::Kernel) && !self.settings.is_opencl();
        self.unique_type(raw, Op::TypeInt, has_width && (signedness == 0 || signedness == 1 && can_be_signed()))
    }

    #[inline(always)]
    pub(super) fn float_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, width] = *raw.words else { return None };
        self.unique_type(raw, Op::TypeFloat, width == 32)
    }

    #[inline(always)]
    pub(super) fn vector_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, component, lanes] = *raw.words else { return None };
        let is_sound = self.data_info(component)?.traits.contains(Traits::SCALAR) && (2..=4).contains(&lanes);
        self.unique_type(raw, Op::TypeVector, is_sound)
    }

    #[inline(always)]
    pub(super) fn matrix_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, column, columns] = *raw.words else { return None };
        require(self.enabled.covers(const { Plan::of(Op::TypeMatrix).enablers }))?;
        let column = self.data_info(column)?;
        let is_sound = column.traits.contains(Traits::VECTOR | Traits::IEEE_FLOAT)
            && (2..=4).contains(&column.count)
            && (2..=4).contains(&columns);
        self.unique_type(raw, Op::TypeMatrix, is_sound)
    }

    #[inline(always)]
    pub(super) fn array_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, element, length] = *raw.words else { return None };
        self.data_type(element)?;
        require(self.def(length)?.flags.get() == IdFlags::VALUE | IdFlags::CONSTANT)?;
        self.declare_type(raw, Op::TypeArray).map(|()| false)
    }

    /// A struct, or a type that is made from one other.
    #[inline(always)]
    pub(super) fn type_of_types(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        require((op == Op::TypeStruct || raw.words.len() == 3) && self.enabled.covers(Plan::of(op).enablers))?;
        raw.words.get(2..)?.iter().try_for_each(|part| self.data_type(*part).map(drop))?;
        self.declare_type(raw, op).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn image_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, sampled, dim, _, _, _, _, format] = *raw.words else { return None };
        self.data_type(sampled)?;
        self.is_plain(Kind::Dim, dim)?;
        self.is_plain(Kind::ImageFormat, format)?;
        self.declare_type(raw, Op::TypeImage).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn function_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, returned, ref parameters @ ..] = *raw.words else { return None };
        self.data_type(returned)?;
        let mut is_sound = parameters.len() <= self.settings.limits.max_function_args as usize;
        for parameter in parameters {
            is_sound &= !self.data_info(*parameter)?.traits.contains(Traits::VOID);
        }
        self.unique_type(raw, Op::TypeFunction, is_sound)
    }

    #[inline(always)]
    pub(super) fn pointer_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        use StorageClass as S;
        let [_, _, storage, pointee] = *raw.words else { return None };
        self.is_storage_class(storage)?;
        self.data_type(pointee)?;
        self.declare_type(raw, Op::TypePointer)?;
        Some(!(matches!(S(storage), S::CrossWorkgroup | S::Generic | S::AtomicCounter) && self.settings.is_vulkan()))
    }

    #[inline(always)]
    pub(super) fn is_storage_class(&self, value: u32) -> Option<()> {
        self.is_plain(Kind::StorageClass, value)
            .or_else(|| require(StorageClass(value) == StorageClass::StorageBuffer && self.has_storage_buffers))
    }
}

/// A Bloom filter of type declarations, their results aside.
#[derive(Default)]
pub(in crate::index) struct Sightings([u64; 16]);

impl Sightings {
    /// Notes a declaration. True only if none noted before was the same.
    #[inline(always)]
    pub(in crate::index) fn is_first(&mut self, raw: &RawInstruction<'_>) -> bool {
        let mix = |hash: u32, word: &u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9);
        let hash = raw.words.get(2..).unwrap_or_default().iter().fold(mix(0, &raw.word(0)), mix) >> 22;
        let (bits, bit) = (&mut self.0[hash as usize / 64], 1 << (hash % 64));
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}
