//! Indexes functions and their control flow, which gains 11% in all.

use spvcheck_grammar::Op;
use spvcheck_module::{Block, Call, Def, Id, IdFlags};

use super::{Indexer, append, has_room, require};
use crate::index::placement::Position;

/// Inline, DontInline, Pure and Const.
const FUNCTION_CONTROLS: u32 = 0xf;
/// The two hints of a selection, and those of a loop that every version has and that take no parameter.
const MERGE_CONTROLS: u32 = 0x3;

impl<'a> Indexer<'_, 'a> {
    /// Indexes an `OpFunction`, and gives the operands of its type.
    #[inline(always)]
    pub fn function(&mut self, words: &[u32]) -> Option<&'a [u32]> {
        let [_, returned, id, ..=FUNCTION_CONTROLS, signature] = *words else { return None };
        let ty = self.data_type(returned).filter(|ty| ty.value_flags.is_empty())?.index;
        let signature = self.def(signature).filter(|def| def.op == Op::TypeFunction)?;
        let listed = self.module.inst_at(signature.offset).args();
        self.enter(Position::BetweenFunctions)?;
        let (offset, home, flags) = (self.offset, self.module.functions.len() as u32, IdFlags::FUNCTION.into());
        self.define(id, IdFlags::FUNCTION, Def { offset, ty, home, op: Op::Function, flags, ..Def::default() })?;
        self.open_function(&self.raw(words));
        Some(listed)
    }

    #[inline(always)]
    pub(super) fn parameter(&mut self, words: &[u32]) -> Option<()> {
        let [_, ty, id] = *words else { return None };
        require(self.position == Position::FunctionHeader)?;
        has_room(&self.module.parameter_offsets)?;
        self.define_value(Op::FunctionParameter, id, self.data_type(ty)?)?;
        append(&mut self.module.parameter_offsets, self.offset)
    }

    #[inline(always)]
    pub(super) fn function_end(&mut self, words: &[u32]) -> Option<()> {
        require(words.len() == 1 && self.position == Position::BetweenBlocks)?;
        self.progress.has_function_body = true;
        self.close_function(self.offset as usize + 1);
        Some(())
    }

    #[inline(always)]
    pub(super) fn label(&mut self, words: &[u32]) -> Option<()> {
        let [_, id] = *words else { return None };
        require(matches!(self.position, Position::FunctionHeader | Position::BetweenBlocks))?;
        has_room(&self.module.blocks)?;
        let (offset, home, flags) = (self.offset, self.module.blocks.len() as u32, IdFlags::LABEL.into());
        self.define(id, IdFlags::LABEL, Def { offset, home, op: Op::Label, flags, ..Def::default() })?;
        self.block = home;
        self.position = if home == self.entry_block { Position::Variables } else { Position::Phis };
        append(&mut self.module.blocks, Block { label: offset, ..Block::default() })
    }

    #[inline(always)]
    pub(super) fn merge(&mut self, op: Op, words: &[u32]) -> Option<()> {
        let [_, ref labels @ .., ..=MERGE_CONTROLS] = *words else { return None };
        require(labels.len() == if op == Op::LoopMerge { 2 } else { 1 })?;
        self.enter_body()?;
        labels.iter().try_for_each(|label| self.refer(*label, IdFlags::LABEL))?;
        self.module.blocks.last_mut()?.merge = self.offset;
        self.position = Position::AfterMerge;
        Some(())
    }

    #[inline(always)]
    fn end_block(&mut self, op: Op) -> Option<()> {
        let block = self.module.blocks.last_mut()?;
        (block.terminator, block.ending) = (self.offset, op);
        self.position = Position::BetweenBlocks;
        Some(())
    }

    #[inline(always)]
    pub(super) fn branch(&mut self, words: &[u32]) -> Option<()> {
        let [_, target] = *words else { return None };
        if self.position == Position::AfterMerge {
            require(*self.module.words.get(self.module.blocks.last()?.merge as usize)? as u16 == Op::LoopMerge.0)?;
        } else {
            self.enter_body()?;
        }
        self.refer(target, IdFlags::LABEL)?;
        self.end_block(Op::Branch)
    }

    /// Indexes an `OpBranchConditional` without weights, and gives the type of its condition.
    #[inline(always)]
    pub fn conditional_branch(&mut self, words: &[u32]) -> Option<u32> {
        let [_, condition, taken, other] = *words else { return None };
        require((Position::Variables..=Position::AfterMerge).contains(&self.position))?;
        let condition = self.value(condition)?;
        self.refer(taken, IdFlags::LABEL)?;
        self.refer(other, IdFlags::LABEL)?;
        self.end_block(Op::BranchConditional).map(|()| condition)
    }

    /// Indexes a terminator that has no successor, and no operand left in `words`.
    #[inline(always)]
    pub fn leave_function(&mut self, op: Op, words: &[u32]) -> Option<()> {
        require(words.len() == 1)?;
        self.enter_body()?;
        self.end_block(op)
    }

    #[inline(always)]
    pub(super) fn phi(&mut self, words: &[u32]) -> Option<()> {
        require(self.position == Position::Phis)?;
        words.get(3..)?.iter().try_for_each(|operand| self.refer(*operand, IdFlags::ANY_KIND))?;
        self.define_computed(Op::Phi, words).map(drop)
    }

    #[inline(always)]
    pub(super) fn call(&mut self, words: &[u32]) -> Option<()> {
        let [_, _, _, callee, ref arguments @ ..] = *words else { return None };
        self.enter_body()?;
        has_room(&self.module.calls)?;
        self.refer(callee, IdFlags::FUNCTION)?;
        arguments.iter().try_for_each(|argument| self.accessed(*argument).map(drop))?;
        self.define_computed(Op::FunctionCall, words)?;
        append(&mut self.module.calls, Call { callee: Id(callee), offset: self.offset })
    }

    #[inline(always)]
    pub fn line(&mut self, words: &[u32]) -> Option<()> {
        let [_, file, _, _] = *words else { return None };
        require((Position::Globals..Position::AfterMerge).contains(&self.position) && self.def(file)?.op == Op::String)
    }
}
