//! Arms for the instructions that compute values.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{ExtSet, Op};
use spvcheck_module::Traits;

use super::Outcome;
use super::arms::Operation;
use super::code::Code;
use crate::index::tails::takes_only_ids;

impl Code<'_> {
    #[inline(always)]
    pub(super) fn operation(&mut self, raw: &RawInstruction<'_>, operation: &Operation) -> Outcome {
        let [_, ty, id, ref operands @ ..] = *raw.words else { return None };
        let is_usual = raw.words.len() == operation.word_count.into() && self.facts.enabled.covers(operation.enablers);
        let (ty, result) = self.result_type(ty).filter(|_| is_usual)?;
        let mut is_sound = operation.uniform.contains(result.traits);
        if let [first, second] = *operands {
            is_sound &= (self.value(raw, first)? == ty) & (self.value(raw, second)? == ty);
        } else {
            for operand in operands {
                is_sound &= self.value(raw, *operand)? == ty;
            }
        }
        self.give(raw, id, (ty, result)).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn extract(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, composite, ref indexes @ ..] = *raw.words else { return None };
        let (ty, result) = self.result_type(ty)?;
        let (mut reached, mut is_sound) = (self.value(raw, composite)?, (1..=4).contains(&indexes.len()));
        for index in indexes {
            let whole = self.info(reached)?;
            is_sound &= *index < whole.count;
            reached = if whole.traits.intersects(Traits::VECTOR | Traits::MATRIX | Traits::ARRAY) {
                whole.inner
            } else {
                is_sound &= whole.traits.contains(Traits::STRUCT);
                self.members.get(whole.scalar_or_members as usize + *index as usize).map_or(0, |member| member.ty)
            };
        }
        self.give(raw, id, (ty, result)).map(|()| is_sound & (reached == ty))
    }

    #[inline(always)]
    pub(super) fn construct(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref parts @ ..] = *raw.words else { return None };
        let (ty, result) = self.result_type(ty)?;
        let mut is_sound = result.traits.intersects(Traits::VECTOR | Traits::MATRIX | Traits::ARRAY)
            & (result.count as usize == parts.len())
            & (parts.len() > 1);
        for part in parts {
            is_sound &= self.value(raw, *part)? == result.inner;
        }
        self.give(raw, id, (ty, result)).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn shuffle(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, first, second, ref sources @ ..] = *raw.words else { return None };
        let (ty, result) = self.result_type(ty)?;
        let (first, second) = (self.value(raw, first)?, self.value(raw, second)?);
        let (first, second) = (self.info(first)?, self.info(second)?);
        let total = first.count.saturating_add(second.count);
        let is_sound = (result.traits & first.traits & second.traits).contains(Traits::VECTOR)
            && (first.inner, second.inner) == (result.inner, result.inner)
            && result.count as usize == sources.len()
            && !sources.is_empty()
            && sources.iter().all(|source| *source < total);
        self.give(raw, id, (ty, result)).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, object, composite, ..] = *raw.words else { return None };
        let result = self.result_type(ty)?;
        self.value(raw, object)?;
        self.value(raw, composite)?;
        self.give(raw, id, result).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn extended(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, import, number, ref operands @ ..] = *raw.words else { return None };
        let import = self.defs.get(import as usize).filter(|def| def.op == Op::ExtInstImport)?;
        let set = [ExtSet::Glsl, ExtSet::OpenCl].into_iter().find(|set| *set as u32 == import.home)?;
        let result = self.result_type(ty).filter(|_| takes_only_ids(set, number, operands.len()))?;
        operands.iter().try_for_each(|operand| self.value(raw, *operand).map(drop))?;
        self.give(raw, id, result).map(|()| false)
    }
}
