//! Arms for the instructions that compute values.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{ExtSet, Op};
use spvcheck_module::Traits;

use super::{Outcome, require};
use crate::index::Indexer;
use crate::index::plan::Plan;
use crate::index::tails::takes_only_ids;

impl Indexer<'_, '_> {
    /// Knowing the `word_count` of the commonest operations spares them a loop.
    #[inline(always)]
    pub(super) fn operation(&mut self, raw: &RawInstruction<'_>, word_count: Option<usize>) -> Outcome {
        require(word_count.is_none_or(|count| raw.words.len() == count))?;
        let [_, ty, id, ref operands @ ..] = *raw.words else { return None };
        let operation = self.arms.operations.get(usize::from(raw.op().0))?;
        require(raw.words.len() == operation.word_count.into() && self.enabled.covers(operation.enablers))?;
        self.compute(raw, ty, id, operands, operation.uniform)
    }

    #[inline(always)]
    fn compute(&mut self, raw: &RawInstruction<'_>, ty: u32, id: u32, operands: &[u32], uniform: Traits) -> Outcome {
        self.reach_body()?;
        let ty = self.data_type(ty)?;
        let mut is_sound = uniform.contains(self.info(ty.index)?.traits);
        for operand in operands {
            is_sound &= self.value(raw, *operand)? == ty.index;
        }
        self.give(raw, id, ty).map(|()| is_sound)
    }

    /// A comparison or conversion of scalars or vectors of 32 bits, lane by lane.
    #[inline(always)]
    pub(super) fn convert(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, first, ref rest @ ..] = *raw.words else { return None };
        let operation = self.arms.operations.get(usize::from(raw.op().0))?;
        require(raw.words.len() == operation.word_count.into() && self.enabled.covers(operation.enablers))?;
        self.reach_body()?;
        let (ty, operand) = (self.data_type(ty)?, self.value(raw, first)?);
        let is_alike = match rest {
            [second] => self.value(raw, *second)? == operand,
            _ => true,
        };
        let (to, from) = (self.info(ty.index)?, self.info(operand)?);
        let is_sound = is_alike
            & (ty.index != operand)
            & (to.traits & from.traits).intersects(Traits::SCALAR | Traits::VECTOR)
            & (to.count == from.count)
            & to.traits.intersects(operation.classes.0)
            & to.traits.intersects(Traits::BITS_32 | Traits::BOOL)
            & from.traits.intersects(operation.classes.1)
            & from.traits.contains(Traits::BITS_32);
        self.give(raw, id, ty).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn extract(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, composite, ref indexes @ ..] = *raw.words else { return None };
        require((1..=8).contains(&indexes.len()))?;
        self.reach_body()?;
        let mut reached = self.value(raw, composite)?;
        for index in indexes {
            let whole = self.info(reached).filter(|whole| *index < whole.count)?;
            reached = if whole.traits.intersects(Traits::VECTOR | Traits::MATRIX | Traits::ARRAY) {
                whole.inner
            } else {
                require(whole.traits.contains(Traits::STRUCT))?;
                self.module.members.get(whole.scalar_or_members as usize + *index as usize)?.ty
            };
        }
        let ty = self.data_type(ty)?;
        self.give(raw, id, ty).map(|()| reached == ty.index)
    }

    #[inline(always)]
    pub(super) fn construct(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref parts @ ..] = *raw.words else { return None };
        self.reach_body()?;
        let ty = self.data_type(ty)?;
        let (mut is_sound, wanted) = self.info(ty.index).map(|info| (info.has_equal_parts(parts.len()), info.inner))?;
        for part in parts {
            is_sound &= self.value(raw, *part)? == wanted;
        }
        self.give(raw, id, ty).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn shuffle(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, first, second, ref sources @ ..] = *raw.words else { return None };
        self.reach_body()?;
        let (first, second, ty) = (self.value(raw, first)?, self.value(raw, second)?, self.data_type(ty)?);
        let (first, second, result) = (self.info(first)?, self.info(second)?, self.info(ty.index)?);
        let total = first.count.saturating_add(second.count);
        let is_sound = (result.traits & first.traits & second.traits).contains(Traits::VECTOR)
            && (first.inner, second.inner) == (result.inner, result.inner)
            && result.has_equal_parts(sources.len())
            && sources.iter().all(|source| *source < total);
        self.give(raw, id, ty).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, object, composite, ..] = *raw.words else { return None };
        self.reach_body()?;
        self.value(raw, object)?;
        self.value(raw, composite)?;
        self.give(raw, id, self.data_type(ty)?).map(|()| false)
    }

    /// An image instruction whose mask names operands that are all ids.
    #[inline(always)]
    pub(super) fn masked(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ..] = *raw.words else { return None };
        let plan = Plan::of(raw.op());
        let leading = raw.words.get(3..plan.ids_end.into())?;
        let later = plan.tail.trailing_ids(self.enabled, self.module, raw, plan.ids_end.into())?;
        require(self.enabled.covers(plan.enablers))?;
        self.reach_body()?;
        leading.iter().chain(raw.words.get(later..)?).try_for_each(|operand| self.value(raw, *operand).map(drop))?;
        self.give(raw, id, self.data_type(ty)?).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn extended(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, import, number, ref operands @ ..] = *raw.words else { return None };
        let set = self.def(import).filter(|def| def.op == Op::ExtInstImport)?.home;
        let uniform = if set == ExtSet::Glsl as u32 {
            self.arms
                .glsl
                .get(number as usize)
                .filter(|operation| raw.words.len() == operation.word_count.into())?
                .uniform
        } else {
            require(set == ExtSet::OpenCl as u32 && takes_only_ids(ExtSet::OpenCl, number, operands.len()))?;
            Traits::empty()
        };
        self.compute(raw, ty, id, operands, uniform)
    }
}
