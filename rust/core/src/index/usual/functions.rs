//! The start and the end of each function.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;
use spvcheck_module::{Def, IdFlags};

use super::arms::{Arm, Arms};
use super::ids::{data_type, define};
use super::instruction_at;
use crate::index::Indexer;
use crate::index::layout::Position;

/// Inline, DontInline, Pure and Const.
const CORE_CONTROLS: u32 = 0xf;

impl Indexer<'_, '_> {
    pub(super) fn read_functions(&mut self, mut offset: usize, arms: &Arms) -> usize {
        let words = self.module.words;
        loop {
            if self.entry_block == 0 {
                match instruction_at(words, offset).and_then(|raw| self.function(&raw, arms)) {
                    Some(end) => offset = end,
                    None => return offset,
                }
            }
            offset = self.read_blocks(offset, arms);
            let ends_body = self.position == Position::BetweenBlocks && arms.of(Op::FunctionEnd) == Arm::FunctionEnd;
            if !ends_body || words.get(offset) != Some(&(1 << 16 | u32::from(Op::FunctionEnd.0))) {
                return offset;
            }
            offset += 1;
            self.progress.has_function_body = true;
            self.close_function(offset);
        }
    }

    /// Reads `OpFunction` and its parameters, and gives the offset after them.
    #[inline(always)]
    fn function(&mut self, raw: &RawInstruction<'_>, arms: &Arms) -> Option<usize> {
        let [_, returned, id, control, signature] = *raw.words else { return None };
        (arms.of(raw.op()) == Arm::Function && control <= CORE_CONTROLS).then_some(())?;
        let defs = self.module.defs.dense();
        let ty = data_type(defs, returned)?;
        let signature = defs.get(signature as usize).filter(|def| def.op == Op::TypeFunction)?;
        let (listed_result, mut listed) = self.module.inst_at(signature.offset).args().split_first()?;
        let flags = IdFlags::FUNCTION | self.module.type_infos.get(ty as usize)?.value_flags;
        (flags == IdFlags::FUNCTION).then_some(())?;
        self.reach(Position::BetweenFunctions, raw)?;
        let (offset, home) = (raw.offset as u32, self.module.functions.len() as u32);
        let def = Def { offset, ty, home, decorations: 0, op: Op::Function, flags: flags.into() };
        define(self.module.defs.dense_mut(), &mut self.awaited, id, def)?;
        self.open_function(raw);

        let (words, mut end) = (self.module.words, raw.offset + raw.words.len());
        while let [wanted, rest @ ..] = listed
            && let Some(next) = instruction_at(words, end)
            && self.parameter(&next, *wanted, arms).is_some()
        {
            (listed, end) = (rest, end + next.words.len());
        }
        let is_closed = matches!(words.get(end).map(|word| Op(*word as u16)), Some(Op::Label | Op::FunctionEnd));
        if !(*listed_result == returned && listed.is_empty() && is_closed) {
            self.module.unsettled.push(offset);
        }
        Some(end)
    }

    #[inline(always)]
    fn parameter(&mut self, raw: &RawInstruction<'_>, wanted: u32, arms: &Arms) -> Option<()> {
        let [_, ty, id] = *raw.words else { return None };
        (arms.of(raw.op()) == Arm::FunctionParameter && ty == wanted).then_some(())?;
        let ty = data_type(self.module.defs.dense(), ty)?;
        let flags = (IdFlags::VALUE | self.module.type_infos.get(ty as usize)?.value_flags).into();
        let def = Def { offset: raw.offset as u32, ty, home: self.block, decorations: 0, op: raw.op(), flags };
        define(self.module.defs.dense_mut(), &mut self.awaited, id, def)
    }
}
