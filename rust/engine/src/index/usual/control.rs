//! Arms for functions, labels, merges, terminators, phis, calls and lines.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;
use spvcheck_module::{Block, Call, Def, Id, IdFlags, Traits};

use super::{Outcome, append, has_room, require};
use crate::index::Indexer;
use crate::index::layout::Position;

/// Inline, DontInline, Pure and Const.
const FUNCTION_CONTROLS: u32 = 0xf;
/// The two hints of a selection, and those of a loop that every version has and that take no parameter.
const MERGE_CONTROLS: u32 = 0x3;

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn function(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, returned, id, ..=FUNCTION_CONTROLS, signature] = *raw.words else { return None };
        let ty = self.data_type(returned).filter(|ty| ty.value_flags.is_empty())?.index;
        let signature = self.def(signature).filter(|def| def.op == Op::TypeFunction)?;
        let (listed_result, listed) = self.module.inst_at(signature.offset).args().split_first()?;
        self.reach(Position::BetweenFunctions, raw)?;
        let (offset, home, flags) = (raw.offset as u32, self.module.functions.len() as u32, IdFlags::FUNCTION.into());
        self.define(id, IdFlags::FUNCTION, Def { offset, ty, home, op: Op::Function, flags, ..Def::default() })?;
        self.open_function(raw);

        let mut following = self.module.words[raw.offset + raw.words.len()..].chunks(3);
        let is_parameter = |words: &[u32], ty| matches!(*words, [first, own, _] if (first, own) == (3 << 16 | u32::from(Op::FunctionParameter.0), ty));
        let has_parameters = listed.iter().all(|ty| following.next().is_some_and(|words| is_parameter(words, *ty)));
        let is_closed =
            following.next().is_some_and(|words| matches!(Op(words[0] as u16), Op::Label | Op::FunctionEnd));
        Some(*listed_result == returned && has_parameters && is_closed)
    }

    #[inline(always)]
    pub(super) fn parameter(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id] = *raw.words else { return None };
        require(self.position == Position::FunctionHeader)?;
        self.define_value(raw, Op::FunctionParameter, id, self.data_type(ty)?).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn function_end(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        require(raw.words.len() == 1 && self.position == Position::BetweenBlocks)?;
        self.progress.has_function_body = true;
        self.close_function(raw.offset + 1);
        Some(true)
    }

    #[inline(always)]
    pub(super) fn label(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, id] = *raw.words else { return None };
        require(matches!(self.position, Position::FunctionHeader | Position::BetweenBlocks))?;
        has_room(&self.module.blocks)?;
        let (offset, home, flags) = (raw.offset as u32, self.module.blocks.len() as u32, IdFlags::LABEL.into());
        self.define(id, IdFlags::LABEL, Def { offset, home, op: Op::Label, flags, ..Def::default() })?;
        self.block = home;
        self.position = if home == self.entry_block { Position::Variables } else { Position::Phis };
        append(&mut self.module.blocks, Block { label: offset, ..Block::default() }).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn merge(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        let [_, ref labels @ .., ..=MERGE_CONTROLS] = *raw.words else { return None };
        require(labels.len() == if op == Op::LoopMerge { 2 } else { 1 })?;
        self.reach_body()?;
        labels.iter().try_for_each(|label| self.refer(raw, *label, IdFlags::LABEL))?;
        self.module.blocks.last_mut()?.merge = raw.offset as u32;
        self.position = Position::AfterMerge;
        Some(false)
    }

    #[inline(always)]
    fn end_block(&mut self, raw: &RawInstruction<'_>, is_settled: bool) -> Outcome {
        let block = self.module.blocks.last_mut()?;
        (block.terminator, block.ending) = (raw.offset as u32, raw.op());
        self.position = Position::BetweenBlocks;
        Some(is_settled)
    }

    #[inline(always)]
    pub(super) fn branch(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, target] = *raw.words else { return None };
        if self.position == Position::AfterMerge {
            require(*self.module.words.get(self.module.blocks.last()?.merge as usize)? as u16 == Op::LoopMerge.0)?;
        } else {
            self.reach_body()?;
        }
        self.refer(raw, target, IdFlags::LABEL)?;
        self.end_block(raw, true)
    }

    #[inline(always)]
    pub(super) fn conditional_branch(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, condition, taken, other] = *raw.words else { return None };
        require((Position::Variables..=Position::AfterMerge).contains(&self.position))?;
        let condition = self.value(raw, condition)?;
        self.refer(raw, taken, IdFlags::LABEL)?;
        self.refer(raw, other, IdFlags::LABEL)?;
        self.end_block(raw, self.info(condition)?.op == Op::TypeBool && taken != other)
    }

    /// The type that the function returns, and whether that is void.
    #[inline(always)]
    fn returned(&self) -> Option<(u32, bool)> {
        let ty = self.def(self.module.functions.last()?.id.0)?.ty;
        Some((ty, self.info(ty)?.traits.contains(Traits::VOID)))
    }

    #[inline(always)]
    pub(super) fn return_nothing(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        require(raw.words.len() == 1)?;
        self.reach_body()?;
        self.end_block(raw, self.returned()?.1)
    }

    #[inline(always)]
    pub(super) fn return_value(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, value] = *raw.words else { return None };
        self.reach_body()?;
        let is_sound = (self.value(raw, value)?, false) == self.returned()?;
        self.end_block(raw, is_sound)
    }

    #[inline(always)]
    pub(super) fn unreachable(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        require(raw.words.len() == 1)?;
        self.reach_body()?;
        self.end_block(raw, true)
    }

    #[inline(always)]
    pub(super) fn phi(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref pairs @ ..] = *raw.words else { return None };
        let ty = self.data_type(ty).filter(|_| self.position == Position::Phis)?;
        pairs.iter().try_for_each(|operand| self.refer(raw, *operand, IdFlags::ANY_KIND))?;
        self.give(raw, id, ty).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn call(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, callee, ref arguments @ ..] = *raw.words else { return None };
        self.reach_body()?;
        has_room(&self.module.calls)?;
        self.refer(raw, callee, IdFlags::FUNCTION)?;
        arguments.iter().try_for_each(|argument| self.accessed(raw, *argument).map(drop))?;
        self.give(raw, id, self.data_type(ty)?)?;
        append(&mut self.module.calls, Call { callee: Id(callee), offset: raw.offset as u32 }).map(|()| false)
    }

    #[inline(always)]
    pub(super) fn line(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, file, _, _] = *raw.words else { return None };
        require(
            (Position::Globals..Position::AfterMerge).contains(&self.position) && self.def(file)?.op == Op::String,
        )?;
        Some(true)
    }
}
