//! Types, constants and global variables.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Capability, Kind, Op, StorageClass};
use spvcheck_module::{Def, Id, IdFlags, Traits, TypeInfo};

use super::arms::{Arm, Arms};
use super::ids::{data_type, define};
use super::variables::Variables;
use super::{Outcome, instruction_at};
use crate::index::Indexer;
use crate::index::layout::Position;
use crate::index::plan::Plan;

const CONSTANT: IdFlags = IdFlags::VALUE.union(IdFlags::CONSTANT);

impl Indexer<'_, '_> {
    pub(super) fn read_globals(&mut self, mut offset: usize, arms: &Arms) -> usize {
        let words = self.module.words;
        let starts_section = |raw: &RawInstruction<'_>| Plan::of(raw.op()).home == Position::Globals;
        if self.position != Position::Globals
            && instruction_at(words, offset)
                .filter(starts_section)
                .and_then(|raw| self.reach(Position::Globals, &raw))
                .is_none()
        {
            return offset;
        }
        let variables = Variables::of(self.module, self.settings);
        while let Some(raw) = instruction_at(words, offset) {
            let outcome = match arms.of(raw.op()) {
                Arm::TypePointer => self.pointer_type(&raw),
                Arm::Constant => self.number(&raw),
                Arm::Variable => self.global_variable(&raw, &variables),
                Arm::ConstantComposite => self.composite(&raw),
                Arm::ConstantNull => self.null(&raw),
                Arm::TypeVoid if raw.words.len() == 2 => self.unique_type(&raw, Op::TypeVoid, true),
                Arm::TypeBool if raw.words.len() == 2 => self.unique_type(&raw, Op::TypeBool, true),
                Arm::TypeInt => self.int_type(&raw),
                Arm::TypeFloat if raw.words.len() == 3 => self.unique_type(&raw, Op::TypeFloat, raw.word(2) == 32),
                Arm::TypeVector => self.vector_type(&raw),
                Arm::TypeMatrix => self.matrix_type(&raw),
                Arm::TypeArray => self.array_type(&raw),
                Arm::TypeStruct => self.struct_type(&raw),
                Arm::TypeFunction => self.function_type(&raw),
                _ => None,
            };
            let Some(is_settled) = outcome else { break };
            if !is_settled {
                self.module.unsettled.push(offset as u32);
            }
            offset += raw.words.len();
        }
        offset
    }

    #[inline(always)]
    fn data_type(&self, id: u32) -> Option<(u32, &TypeInfo)> {
        let index = data_type(self.module.defs.dense(), id)?;
        Some((index, self.module.type_infos.get(index as usize)?))
    }

    #[inline(always)]
    fn define_global(&mut self, raw: &RawInstruction<'_>, id: u32, ty: u32, flags: IdFlags) -> Option<()> {
        let def = Def { offset: raw.offset as u32, ty, home: 0, decorations: 0, op: raw.op(), flags: flags.into() };
        define(self.module.defs.dense_mut(), &mut self.awaited, id, def)
    }

    /// `op` is that of `raw`, as a constant that the summary is compiled for.
    #[inline(always)]
    fn declare_type(&mut self, raw: &RawInstruction<'_>, op: Op) -> Option<()> {
        let (id, index) = (*raw.words.get(1)?, self.module.type_infos.len() as u32);
        let is_annotated = self.module.defs.dense().get(id as usize)?.is(IdFlags::AWAITED);
        self.define_global(raw, id, index, IdFlags::TYPE)?;
        let info = self.summary(raw, op, Id(id), index);
        self.module.type_infos.push(TypeInfo { is_bare: !is_annotated, ..info });
        Some(())
    }

    #[inline(always)]
    fn unique_type(&mut self, raw: &RawInstruction<'_>, op: Op, is_sound: bool) -> Outcome {
        self.declare_type(raw, op)?;
        Some(self.sightings.is_first(raw) & is_sound)
    }

    #[inline(always)]
    fn int_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, width, signedness] = *raw.words else { return None };
        let can_be_signed = || !self.module.has(Capability::Kernel) && !self.settings.is_opencl();
        self.unique_type(raw, Op::TypeInt, width == 32 && (signedness == 0 || signedness == 1 && can_be_signed()))
    }

    #[inline(always)]
    fn vector_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, component, lanes] = *raw.words else { return None };
        let is_sound = self.data_type(component)?.1.traits.contains(Traits::SCALAR) && (2..=4).contains(&lanes);
        self.unique_type(raw, Op::TypeVector, is_sound)
    }

    #[inline(always)]
    fn matrix_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, column, _] = *raw.words else { return None };
        self.data_type(column).filter(|_| const { Plan::of(Op::TypeMatrix).enablers }.are_in(self.module))?;
        self.declare_type(raw, Op::TypeMatrix).map(|()| false)
    }

    #[inline(always)]
    fn array_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, element, length] = *raw.words else { return None };
        self.data_type(element).filter(|_| self.module.defs.get(Id(length)).flags.get() == CONSTANT)?;
        self.declare_type(raw, Op::TypeArray).map(|()| false)
    }

    #[inline(always)]
    fn struct_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        raw.words.get(2..)?.iter().try_for_each(|member| data_type(self.module.defs.dense(), *member).map(drop))?;
        self.declare_type(raw, Op::TypeStruct).map(|()| false)
    }

    #[inline(always)]
    fn function_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, _, returned, ref parameters @ ..] = *raw.words else { return None };
        self.data_type(returned)?;
        let mut is_sound = parameters.len() <= self.settings.limits.max_function_args as usize;
        for parameter in parameters {
            is_sound &= !self.data_type(*parameter)?.1.traits.contains(Traits::VOID);
        }
        self.unique_type(raw, Op::TypeFunction, is_sound)
    }

    #[inline(always)]
    fn pointer_type(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        use StorageClass as S;
        let [_, _, storage, pointee] = *raw.words else { return None };
        self.is_storage_class(storage)?;
        self.data_type(pointee)?;
        self.declare_type(raw, Op::TypePointer)?;
        Some(!(matches!(S(storage), S::CrossWorkgroup | S::Generic | S::AtomicCounter) & self.settings.is_vulkan()))
    }

    #[inline(always)]
    fn is_storage_class(&self, value: u32) -> Option<()> {
        self.is_plain(Kind::StorageClass, value)
            .or_else(|| (StorageClass(value) == StorageClass::StorageBuffer && self.has_storage_buffers).then_some(()))
    }

    #[inline(always)]
    fn number(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, _, ref high @ ..] = *raw.words else { return None };
        let (ty, info) = self.data_type(ty)?;
        let (width, flags) = (usize::from(info.width), info.value_flags);
        (info.traits.contains(Traits::SCALAR) && high.len() <= 1 && width.div_ceil(32) == 1 + high.len())
            .then_some(())?;
        self.define_global(raw, id, ty, CONSTANT | flags)?;
        Some(width % 32 == 0)
    }

    #[inline(always)]
    fn composite(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref parts @ ..] = *raw.words else { return None };
        let (ty, info) = self.data_type(ty).filter(|(_, info)| info.value_flags.is_empty())?;
        let mut is_sound =
            info.traits.intersects(Traits::VECTOR | Traits::MATRIX) & (info.count as usize == parts.len());
        for part in parts {
            let def = self.module.defs.dense().get(*part as usize).filter(|def| def.flags.get() == CONSTANT)?;
            is_sound &= def.ty == info.inner;
        }
        self.define_global(raw, id, ty, CONSTANT).map(|()| is_sound)
    }

    #[inline(always)]
    fn null(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id] = *raw.words else { return None };
        let (ty, info) = self.data_type(ty).filter(|(_, info)| info.value_flags.is_empty())?;
        let is_sound = info.traits.intersects(Traits::SCALAR | Traits::VECTOR | Traits::MATRIX);
        self.define_global(raw, id, ty, CONSTANT).map(|()| is_sound)
    }

    #[inline(always)]
    fn global_variable(&mut self, raw: &RawInstruction<'_>, variables: &Variables) -> Outcome {
        let [_, ty, id, storage] = *raw.words else { return None };
        self.is_storage_class(storage)?;
        let (ty, pointer) = self.data_type(ty)?;
        let is_sound = variables.is_sound_global(&self.module.type_infos, pointer, StorageClass(storage));
        self.define_global(raw, id, ty, IdFlags::VALUE | IdFlags::GLOBAL_VARIABLE | pointer.value_flags)?;
        self.module.global_variable_offsets.push(raw.offset as u32);
        Some(is_sound)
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
