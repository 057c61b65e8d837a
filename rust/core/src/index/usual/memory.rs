//! Arms for local variables, loads, stores and access chains.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{MemoryAccess, Op, StorageClass as S};
use spvcheck_module::{Contains, IdFlags, Traits, TypeInfo};

use super::Outcome;
use super::code::{Code, storage_bits};
use crate::index::layout::Position;
use crate::index::plan::Plan;

const WRITABLE: u32 =
    storage_bits(&[S::Function, S::Private, S::Output, S::Workgroup, S::CrossWorkgroup, S::Generic, S::StorageBuffer]);

/// Whether the memory operands, which are at most an alignment, are sound.
#[inline(always)]
fn memory_operands(words: &[u32]) -> Outcome {
    match *words {
        [] | [0] => Some(true),
        [mask, alignment] if mask == MemoryAccess::Aligned.0 => Some(alignment.is_power_of_two()),
        _ => None,
    }
}

/// Whether `pointer` comes from `source`, as nearly all do, and points to `ty` in one of `classes`.
#[inline(always)]
fn points_to(pointer: &TypeInfo, source: Op, ty: u32, classes: u32) -> bool {
    pointer.traits.contains(Traits::TYPED_POINTER)
        && pointer.inner == ty
        && classes.checked_shr(pointer.count).is_some_and(|bits| bits & 1 != 0)
        && (matches!(source, Op::Variable | Op::AccessChain | Op::FunctionParameter)
            || source == Op::InBoundsPtrAccessChain && pointer.contains.contains(Contains::PHYSICAL_POINTER))
}

impl Code<'_> {
    #[inline(always)]
    pub(super) fn variable(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, storage, ref initializer @ ..] = *raw.words else { return None };
        (self.position == Position::Variables && S(storage) == S::Function).then_some(())?;
        let (ty, pointer) = self.result_type(ty)?;
        let mut is_sound = self.facts.variables.is_sound_private(self.types, pointer, S::Function);
        match *initializer {
            [] => {}
            [value] => {
                is_sound &= self.value(raw, value)? == pointer.inner;
                is_sound &= self.defs.get(value as usize)?.is(IdFlags::CONSTANT);
            }
            _ => return None,
        }
        self.define_value(raw, Op::Variable, id, ty, pointer.value_flags).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, pointer, ref operands @ ..] = *raw.words else { return None };
        let (is_aligned, (ty, loaded)) = (memory_operands(operands)?, self.result_type(ty)?);
        let (source, pointer) = self.accessed(raw, pointer).map(|def| (def.op, def.ty))?;
        let is_sound = is_aligned
            && points_to(self.info(pointer)?, source, ty, self.facts.readable)
            && !loaded.contains.contains(Contains::RUNTIME_ARRAY)
            && !loaded.value_flags.contains(IdFlags::STORAGE_ONLY);
        self.give(raw, id, (ty, loaded)).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, pointer, object, ref operands @ ..] = *raw.words else { return None };
        let is_aligned = memory_operands(operands)?;
        let (source, pointer) = self.accessed(raw, pointer).map(|def| (def.op, def.ty))?;
        let ty = self.accessed(raw, object)?.ty;
        let (pointer, stored) = (self.info(pointer)?, self.info(ty)?);
        self.position = Position::Body;
        Some(
            is_aligned
                && points_to(pointer, source, ty, WRITABLE)
                && !stored.traits.contains(Traits::VOID)
                && !stored.contains.intersects(Contains::HANDLE | Contains::OTHER_OPAQUE)
                && !stored.value_flags.contains(IdFlags::STORAGE_ONLY),
        )
    }

    #[inline(always)]
    pub(super) fn access_chain(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, base, ref indexes @ ..] = *raw.words else { return None };
        let (ty, result) = self.result_type(ty)?;
        let base = self.accessed(raw, base)?.ty;
        let base = self.info(base)?;
        let mut is_sound = (base.traits & result.traits).contains(Traits::TYPED_POINTER)
            & (base.count == result.count)
            & (indexes.len() <= self.facts.max_indexes);
        let mut reached = base.inner;
        for index in indexes {
            let (source, offset, index_type) = self.accessed(raw, *index).map(|def| (def.op, def.offset, def.ty))?;
            let (index_type, whole) = (self.info(index_type)?.traits, self.info(reached)?);
            // Whether or not it is a constant, as that saves a branch.
            let literal = self.words.get(offset as usize + 3).copied().unwrap_or(0);
            is_sound &= index_type.contains(Traits::SCALAR | Traits::BITS_32) & index_type.intersects(Traits::INT);
            if whole.traits.contains(Traits::STRUCT) {
                is_sound &= (source == Op::Constant) & (literal < whole.count);
                let member = self.members.get(whole.scalar_or_members as usize + literal as usize);
                reached = member.map_or(0, |member| member.ty);
            } else {
                const REPEATING: Traits =
                    Traits::ARRAY.union(Traits::RUNTIME_ARRAY).union(Traits::VECTOR).union(Traits::MATRIX);
                is_sound &= whole.traits.intersects(REPEATING) & ((source != Op::Constant) | (literal as i32 >= 0));
                reached = whole.inner;
            }
        }
        self.define_value(raw, Op::AccessChain, id, ty, result.value_flags)?;
        self.position = Position::Body;
        Some(is_sound & (reached == result.inner))
    }

    #[inline(always)]
    pub(super) fn pointer_chain(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref operands @ ..] = *raw.words else { return None };
        let enablers = const { Plan::of(Op::InBoundsPtrAccessChain).enablers };
        let result = self.result_type(ty).filter(|_| operands.len() >= 2 && self.facts.enabled.covers(enablers))?;
        operands.iter().try_for_each(|operand| self.value(raw, *operand).map(drop))?;
        self.give(raw, id, result).map(|()| false)
    }
}
