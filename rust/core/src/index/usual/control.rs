//! Arms for labels, merges, terminators, phis, calls and lines.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;
use spvcheck_module::{Block, Call, Def, Id, IdFlags, Traits};

use super::Outcome;
use super::arms::{Arm, Arms};
use super::code::Code;
use super::ids::{define, mention};
use crate::index::layout::Position;

/// The two hints of a selection, and those of a loop that every version has and that take no parameter.
const PLAIN_CONTROLS: u32 = 3;

impl Code<'_> {
    #[inline(always)]
    pub(super) fn label(&mut self, raw: &RawInstruction<'_>, arms: &Arms) -> Option<()> {
        let [_, id] = *raw.words else { return None };
        (arms.of(raw.op()) == Arm::Label).then_some(())?;
        let (offset, home) = (raw.offset as u32, self.records.blocks.len() as u32);
        let def = Def { offset, ty: 0, home, decorations: 0, op: Op::Label, flags: IdFlags::LABEL.into() };
        define(self.defs, &mut self.awaited, id, def)?;
        self.records.blocks.push(Block { label: offset, ..Block::default() });
        self.block = home;
        self.position = if home == self.entry_block { Position::Variables } else { Position::Phis };
        Some(())
    }

    /// Notes a use of `id`, which is or will be one of `kinds`.
    #[inline(always)]
    fn refer(&mut self, raw: &RawInstruction<'_>, id: u32, kinds: IdFlags) -> Option<()> {
        let def = mention(self.defs, &mut self.awaited, id, kinds, raw.offset)?;
        // Neither a type nor a value whose uses are recorded.
        const USUAL: IdFlags = IdFlags::ANY_KIND
            .difference(IdFlags::TYPE)
            .union(IdFlags::AWAITED)
            .union(IdFlags::CONSTANT)
            .union(IdFlags::SPEC_CONSTANT);
        (USUAL & (kinds | !IdFlags::ANY_KIND)).contains(def.flags.get()).then_some(())
    }

    /// A merge instruction or a terminator.
    #[inline(always)]
    pub(super) fn end_block(&mut self, raw: &RawInstruction<'_>, arm: Arm) -> Outcome {
        let follows_merge = self.position == Position::AfterMerge;
        let (is_settled, is_merge) = match (arm, raw.words) {
            (Arm::Branch, &[_, target]) if !follows_merge || self.merge_op() == Some(Op::LoopMerge) => {
                self.refer(raw, target, IdFlags::LABEL)?;
                (true, false)
            }
            (Arm::BranchConditional, &[_, condition, taken, other]) => {
                let condition = self.value(raw, condition)?;
                self.refer(raw, taken, IdFlags::LABEL)?;
                self.refer(raw, other, IdFlags::LABEL)?;
                (self.info(condition)?.traits.contains(Traits::SCALAR | Traits::BOOL) & (taken != other), false)
            }
            _ if follows_merge => return None,
            (Arm::SelectionMerge, &[_, merge, ..=PLAIN_CONTROLS]) => {
                self.refer(raw, merge, IdFlags::LABEL)?;
                (false, true)
            }
            (Arm::LoopMerge, &[_, merge, continued, ..=PLAIN_CONTROLS]) => {
                self.refer(raw, merge, IdFlags::LABEL)?;
                self.refer(raw, continued, IdFlags::LABEL)?;
                (false, true)
            }
            (Arm::Return, &[_]) => (self.returned()?.1, false),
            (Arm::ReturnValue, &[_, value]) => (Some((self.value(raw, value)?, false)) == self.returned(), false),
            _ => return None,
        };
        let block = self.records.blocks.last_mut()?;
        if is_merge {
            (block.merge, self.position) = (raw.offset as u32, Position::AfterMerge);
        } else {
            (block.terminator, self.position) = (raw.offset as u32, Position::BetweenBlocks);
        }
        Some(is_settled)
    }

    #[inline(always)]
    fn merge_op(&self) -> Option<Op> {
        Some(Op(*self.words.get(self.records.blocks.last()?.merge as usize)? as u16))
    }

    /// The type that the function returns, and whether that is void.
    #[inline(always)]
    fn returned(&self) -> Option<(u32, bool)> {
        let ty = self.defs.get(self.records.functions.last()?.id.0 as usize)?.ty;
        Some((ty, self.info(ty)?.traits.contains(Traits::VOID)))
    }

    #[inline(always)]
    pub(super) fn phi(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref pairs @ ..] = *raw.words else { return None };
        let (ty, _) =
            self.result_type(ty).filter(|(_, info)| self.position == Position::Phis && info.value_flags.is_empty())?;
        pairs.iter().try_for_each(|operand| self.refer(raw, *operand, IdFlags::ANY_KIND))?;
        self.define_value(raw, Op::Phi, id, ty, IdFlags::empty()).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn call(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, callee, ref arguments @ ..] = *raw.words else { return None };
        let result = self.result_type(ty)?;
        self.refer(raw, callee, IdFlags::FUNCTION)?;
        arguments.iter().try_for_each(|argument| self.accessed(raw, *argument).map(drop))?;
        self.give(raw, id, result)?;
        self.records.calls.push(Call { callee: Id(callee), offset: raw.offset as u32 });
        Some(false)
    }

    #[inline(always)]
    pub(super) fn line(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, file, _, _] = *raw.words else { return None };
        (self.defs.get(file as usize)?.op == Op::String).then_some(true)
    }
}
