//! Fast paths for instructions that take a fixed number of values and give one: 11%, and 3.6% for `OpExtInst`.
//!
//! They restate no rule. Which types are valid comes from the topics' `signatures` and `uniform` patterns.

use spvcheck_grammar::{ExtSet, Kind, Op};
use spvcheck_module::{IdFlags, Traits};

use super::{FastPath, Indexer, Outcome, require};
use crate::index::enablers::Enablers;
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

    /// An opcode with optional operands, such as an image's, is an operation where those are absent.
    pub(super) fn of(op: Op, uniform: Traits) -> Option<(Self, FastPath)> {
        let plan = Plan::of(op);
        let is_operation = (plan.placement, plan.role, plan.first_argument) == (Placement::Body, Role::None, 3)
            && plan.can_end_after_ids
            && plan.probe == Plan::of(Op::IAdd).probe
            && plan.result_flags == IdFlags::VALUE;
        // Knowing the word count of binary operations spares them a loop.
        let path: FastPath = match plan.ids_end {
            5 => |pass, words| pass.operation(<&[u32; 5]>::try_from(words).ok()?),
            _ => |pass, words| pass.operation(words),
        };
        is_operation.then_some((Self { uniform, enablers: plan.enablers, word_count: plan.ids_end }, path))
    }

    pub(super) fn extended(operand_count: usize, uniform: Traits) -> Self {
        Self { uniform, word_count: 5 + operand_count as u8, ..Self::NONE }
    }
}

impl Indexer<'_, '_> {
    #[inline(always)]
    fn operation(&mut self, words: &[u32]) -> Outcome {
        let [first, ty, id, ref operands @ ..] = *words else { return None };
        let operation = self.fast_paths.operations.get(usize::from(first as u16))?;
        require(words.len() == operation.word_count.into() && self.enabled.covers(operation.enablers))?;
        self.compute(Op(first as u16), ty, id, operands, operation.uniform)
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
