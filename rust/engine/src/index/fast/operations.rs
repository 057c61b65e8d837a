//! Fast paths for instructions that take a fixed number of values and give one: 11%, and 3.6% for `OpExtInst`.
//!
//! They restate no rule. Which types are valid comes from the topics' `signatures` and `uniform` patterns.

use spvcheck_grammar::{ExtSet, Kind, Op, Operand, Quantifier};
use spvcheck_module::{IdFlags, Traits};

use super::{CORE_OPCODES, FastPath, Indexer, Outcome, require};
use crate::index::enablers::{Enablers, Parameters};
use crate::index::placement::Placement;
use crate::index::plan::{Plan, Role};

#[derive(Clone, Copy)]
pub(super) struct Operation {
    /// It is valid if its result and all its operands have one type, with no traits but these.
    uniform: Traits,
    enablers: Enablers,
    word_count: u8,
}

impl Operation {
    pub(super) const NONE: Self = Self { uniform: Traits::empty(), enablers: Enablers::ALWAYS, word_count: 0 };

    /// What follows the ids of `op` must be optional, such as an image's operands or a composite's indexes.
    pub(super) fn of(op: Op, uniform: Traits) -> Option<(Self, FastPath)> {
        let plan = Plan::of(op);
        let is_operation = (plan.placement, plan.role, plan.first_argument) == (Placement::Body, Role::None, 3)
            && plan.probe == Plan::of(Op::IAdd).probe
            && plan.result_flags == IdFlags::VALUE;
        let trailing = op.info().filter(|_| is_operation)?.operands().get(usize::from(plan.ids_end) - 1..)?;
        let path: FastPath = match trailing {
            [Operand { kind: Kind::ImageOperands, .. }] => |pass, words| pass.image_operation(words),
            _ if !plan.can_end_after_ids => return None,
            [Operand { kind: Kind::LiteralInteger, quantifier: Quantifier::Many, .. }] => {
                |pass, words| pass.operation(words.get(..pass.operation_of(words)?.word_count.into())?).map(|_| false)
            }
            _ if plan.ids_end == 5 && plan.enablers == Enablers::ALWAYS => |pass, words| pass.binary_operation(words),
            _ => |pass, words| pass.operation(words),
        };
        Some((Self { uniform, enablers: plan.enablers, word_count: plan.ids_end }, path))
    }

    pub(super) fn extended(operand_count: usize, uniform: Traits) -> Self {
        Self { uniform, word_count: 5 + operand_count as u8, ..Self::NONE }
    }
}

impl<'i> Indexer<'i, '_> {
    #[inline(always)]
    fn operation_of(&self, words: &[u32]) -> Option<&'i Operation> {
        Some(&self.fast_paths.operations[*words.first()? as usize % CORE_OPCODES])
    }

    fn operation(&mut self, words: &[u32]) -> Outcome {
        let [first, ty, id, ref operands @ ..] = *words else { return None };
        let operation = self.operation_of(words)?;
        require(words.len() == operation.word_count.into() && self.enabled.covers(operation.enablers))?;
        self.compute(Op(first as u16), ty, id, operands, operation.uniform)
    }

    /// One that every module may use. Knowing its length spares it a loop.
    #[inline(always)]
    fn binary_operation(&mut self, words: &[u32]) -> Outcome {
        let [first, ty, id, left, right] = *words else { return None };
        self.compute(Op(first as u16), ty, id, &[left, right], self.operation_of(words)?.uniform)
    }

    fn image_operation(&mut self, words: &[u32]) -> Outcome {
        let (required, trailing) = words.split_at_checked(self.operation_of(words)?.word_count.into())?;
        match *trailing {
            [] => require(Plan::of(Op(words[0] as u16)).can_end_after_ids)?,
            [mask] => self.enumerant_alone(Kind::ImageOperands, mask)?,
            [mask, id] => {
                require(matches!(self.enabled.parameters_of(Kind::ImageOperands, mask)?, Parameters::Id))?;
                self.value(id)?;
            }
            _ => return None,
        }
        self.operation(required).map(|_| false)
    }

    #[inline(always)]
    pub(super) fn extended(&mut self, words: &[u32]) -> Outcome {
        let [_, ty, id, import, number, ref operands @ ..] = *words else { return None };
        let set = self.def(import).filter(|def| def.op == Op::ExtInstImport)?.home;
        let uniform = if set == ExtSet::Glsl as u32 {
            self.fast_paths.glsl.get(number as usize).filter(|it| words.len() == it.word_count.into())?.uniform
        } else {
            require(set == ExtSet::OpenCl as u32)?;
            let wanted = ExtSet::OpenCl.instruction(number)?.operands();
            require(wanted.len() == operands.len() && wanted.iter().all(|operand| operand.kind == Kind::IdRef))?;
            Traits::empty()
        };
        self.compute(Op::ExtInst, ty, id, operands, uniform)
    }

    #[inline(always)]
    fn compute(&mut self, op: Op, ty: u32, id: u32, operands: &[u32], uniform: Traits) -> Outcome {
        self.enter_body()?;
        let ty = self.data_type(ty)?;
        let mut is_valid = uniform.contains(self.info(ty.index)?.traits);
        for operand in operands {
            is_valid &= self.value(*operand)? == ty.index;
        }
        self.define_computed(op, id, ty).map(|()| is_valid)
    }
}
