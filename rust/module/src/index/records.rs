//! The tables that grow while functions are read.

use super::{Block, BlockIndex, Call, Function, Id, IdFlags, IdUse};

#[derive(Default)]
pub struct Records {
    pub functions: Vec<Function>,
    pub parameter_offsets: Vec<u32>,
    /// Entry 0 stands for everything outside blocks.
    pub blocks: Vec<Block>,
    pub calls: Vec<Call>,
    /// Uses of global variables inside functions.
    pub global_uses: Vec<IdUse>,
    /// Uses of values that have any of `IdFlags::NOTABLE`.
    pub notable_uses: Vec<IdUse>,
    /// Uses of function types, other than as the Function Type of an `OpFunction`.
    pub function_type_uses: Vec<IdUse>,
    /// Uses outside the defining block, which it must dominate, with the block of the use.
    pub cross_block_uses: Vec<(IdUse, BlockIndex)>,
    /// Pointers that come from neither `OpVariable`, `OpAccessChain` nor `OpFunctionParameter`.
    pub computed_pointers: Vec<Id>,
    /// The offsets of the instructions that reading alone did not show to be sound.
    pub unchecked: Vec<u32>,
}

impl Records {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.functions.clear();
        self.parameter_offsets.clear();
        self.blocks.clear();
        self.blocks.push(Block::default());
        self.calls.clear();
        self.global_uses.clear();
        self.notable_uses.clear();
        self.function_type_uses.clear();
        self.cross_block_uses.clear();
        self.computed_pointers.clear();
        self.unchecked.clear();
    }

    /// Records a use of a value in the tables that `flags` call for.
    #[inline]
    pub fn note_use(&mut self, found: IdUse, flags: IdFlags) {
        if flags.contains(IdFlags::GLOBAL_VARIABLE) {
            self.global_uses.push(found);
        }
        if flags.intersects(IdFlags::NOTABLE) {
            self.notable_uses.push(found);
        }
    }

    /// Drops the uses by the instruction at `offset`, which is the last that was read.
    #[inline(never)]
    pub fn forget_uses_at(&mut self, offset: u32) {
        while self.global_uses.pop_if(|found| found.offset == offset).is_some() {}
        while self.notable_uses.pop_if(|found| found.offset == offset).is_some() {}
        while self.cross_block_uses.pop_if(|(found, _)| found.offset == offset).is_some() {}
    }
}
