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
            _ if plan.enablers != Enablers::ALWAYS => |pass, words| pass.operation(words),
            _ if plan.ids_end == 4 => |pass, words| pass.plain_operation::<4>(words),
            _ if plan.ids_end == 5 => |pass, words| pass.plain_operation::<5>(words),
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
        let operation = self.operation_of(words)?;
        require(words.len() == operation.word_count.into() && self.enabled.covers(operation.enablers))?;
        self.compute(words, 3, |_| operation.uniform)
    }

    /// One that every module may use. Knowing its length spares it a loop.
    #[inline(always)]
    fn plain_operation<const WORD_COUNT: usize>(&mut self, words: &[u32]) -> Outcome {
        require(words.len() == WORD_COUNT)?;
        self.compute(words, 3, |pass| pass.operation_of(words).map_or(Traits::empty(), |it| it.uniform))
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
        let [_, _, _, import, number, ref operands @ ..] = *words else { return None };
        let set = self.def(import).filter(|def| def.op == Op::ExtInstImport)?.home;
        let uniform = if set == ExtSet::Glsl as u32 {
            self.fast_paths.glsl.get(number as usize).filter(|it| words.len() == it.word_count.into())?.uniform
        } else {
            require(set == ExtSet::OpenCl as u32)?;
            let wanted = ExtSet::OpenCl.instruction(number)?.operands();
            require(wanted.len() == operands.len() && wanted.iter().all(|operand| operand.kind == Kind::IdRef))?;
            Traits::empty()
        };
        self.compute(words, 5, |_| uniform)
    }

    /// `uniform` is asked for last, so that it takes no register meanwhile.
    #[inline(always)]
    fn compute(&mut self, words: &[u32], first_operand: usize, uniform: impl Fn(&Self) -> Traits) -> Outcome {
        self.enter_body()?;
        let (operand_type, mut differences) = (self.value(*words.get(first_operand)?)?, 0);
        for other in &words[first_operand + 1..] {
            differences |= self.value(*other)? ^ operand_type;
        }
        let ty = self.define_computed(Op(words[0] as u16), words)?;
        Some(
            differences == 0 && ty == operand_type && self.info(ty).is_some_and(|it| uniform(self).contains(it.traits)),
        )
    }
}
