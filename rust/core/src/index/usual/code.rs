//! The loop over a function's blocks, and what its arms share.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Op, StorageClass};
use spvcheck_module::{BlockIndex, Def, Id, IdFlags, IdUse, Member, Records, Stages, TypeInfo};

use super::arms::{Arm, Arms};
use super::ids::{data_type, define};
use super::instruction_at;
use super::variables::Variables;
use crate::index::Indexer;
use crate::index::layout::Position;
use crate::index::tails::Enabled;

/// The flags of which a value has just `VALUE` if using it needs no record.
const PROBE: IdFlags =
    IdFlags::VALUE.union(IdFlags::GLOBAL_VARIABLE).union(IdFlags::NON_SEMANTIC).union(IdFlags::NOTABLE);

/// The indexer's state, taken apart so that it stays in registers.
pub(super) struct Code<'c> {
    pub(super) words: &'c [u32],
    pub(super) defs: &'c mut [Def],
    pub(super) types: &'c [TypeInfo],
    pub(super) members: &'c [Member],
    pub(super) records: &'c mut Records,
    pub(super) awaited: u32,
    pub(super) block: BlockIndex,
    pub(super) entry_block: BlockIndex,
    pub(super) position: Position,
    pub(super) facts: &'c Facts,
}

/// What the arms need to know of the module and the settings.
pub(in crate::index) struct Facts {
    pub(super) enabled: Enabled,
    pub(super) variables: Variables,
    /// A bit for each storage class that any stage can load from.
    pub(super) readable: u32,
    pub(super) max_indexes: usize,
}

pub(super) const fn storage_bits(classes: &[StorageClass]) -> u32 {
    match classes {
        [] => 0,
        [first, rest @ ..] => 1 << first.0 | storage_bits(rest),
    }
}

impl Indexer<'_, '_> {
    fn facts(&self) -> Facts {
        let write_only = if self.module.stages.contains(Stages::MESH_EXT) { &[StorageClass::Output][..] } else { &[] };
        Facts {
            enabled: Enabled::by(self.module),
            variables: Variables::of(self.module, self.settings),
            readable: !storage_bits(write_only),
            max_indexes: self.settings.limits.max_access_chain_indexes as usize,
        }
    }

    #[inline(never)]
    pub(super) fn read_blocks(&mut self, offset: usize, arms: &Arms) -> usize {
        if self.facts.is_none() {
            self.facts = Some(self.facts());
        }
        let (Some(facts), tables) = (&self.facts, &mut self.module.tables) else { return offset };
        let mut code = Code {
            words: self.module.words,
            defs: tables.defs.dense_mut(),
            types: &tables.type_infos,
            members: &tables.members,
            records: &mut tables.records,
            awaited: self.awaited,
            block: self.block,
            entry_block: self.entry_block,
            position: self.position,
            facts,
        };
        let end = code.read(offset, arms);
        (self.awaited, self.block, self.position) = (code.awaited, code.block, code.position);
        end
    }
}

impl<'c> Code<'c> {
    #[inline(always)]
    fn read(&mut self, mut offset: usize, arms: &Arms) -> usize {
        loop {
            if self.position <= Position::BetweenBlocks {
                match instruction_at(self.words, offset).and_then(|raw| self.label(&raw, arms)) {
                    Some(()) => offset += 2,
                    None => return offset,
                }
            }
            if self.position != Position::AfterMerge {
                offset = self.read_block(offset, arms);
            }
            // The merge instruction and the terminator.
            while self.position > Position::BetweenBlocks {
                let Some(raw) = instruction_at(self.words, offset) else { return offset };
                match self.end_block(&raw, arms.of(raw.op())) {
                    Some(true) => {}
                    Some(false) => self.records.unsettled.push(offset as u32),
                    None => return self.retract(offset),
                }
                offset += raw.words.len();
            }
        }
    }

    #[inline(always)]
    fn read_block(&mut self, mut offset: usize, arms: &Arms) -> usize {
        while let Some(raw) = instruction_at(self.words, offset) {
            let outcome = match arms.of(raw.op()) {
                Arm::Load => self.load(&raw),
                Arm::Store => self.store(&raw),
                Arm::AccessChain => self.access_chain(&raw),
                Arm::Variable => self.variable(&raw),
                Arm::Operation => self.operation(&raw, arms.operation(raw.op())),
                Arm::CompositeExtract => self.extract(&raw),
                Arm::CompositeConstruct => self.construct(&raw),
                Arm::VectorShuffle => self.shuffle(&raw),
                Arm::CompositeInsert => self.insert(&raw),
                Arm::InBoundsPtrAccessChain => self.pointer_chain(&raw),
                Arm::ExtInst => self.extended(&raw),
                Arm::FunctionCall => self.call(&raw),
                Arm::Phi => self.phi(&raw),
                Arm::Line => self.line(&raw),
                _ => return offset,
            };
            match outcome {
                Some(true) => {}
                Some(false) => self.records.unsettled.push(offset as u32),
                None => return self.retract(offset),
            }
            offset += raw.words.len();
        }
        offset
    }

    /// Takes back the uses of the instruction at `offset`, as the general reader will record them again.
    #[inline(always)]
    fn retract(&mut self, offset: usize) -> usize {
        self.records.forget_uses_at(offset as u32);
        offset
    }

    #[inline(always)]
    pub(super) fn info(&self, ty: u32) -> Option<&'c TypeInfo> {
        self.types.get(ty as usize)
    }

    #[inline(always)]
    pub(super) fn result_type(&self, id: u32) -> Option<(u32, &'c TypeInfo)> {
        let ty = data_type(self.defs, id)?;
        Some((ty, self.info(ty)?))
    }

    /// Records a use of the value `id`, and gives its type.
    #[inline(always)]
    pub(super) fn value(&mut self, raw: &RawInstruction<'_>, id: u32) -> Option<u32> {
        self.use_as(raw, id, PROBE).map(|def| def.ty)
    }

    /// The same, for an instruction whose use of a pointer is not notable.
    #[inline(always)]
    pub(super) fn accessed(&mut self, raw: &RawInstruction<'_>, id: u32) -> Option<&Def> {
        self.use_as(raw, id, PROBE.difference(IdFlags::POINTER))
    }

    #[inline(always)]
    fn use_as(&mut self, raw: &RawInstruction<'_>, id: u32, probe: IdFlags) -> Option<&Def> {
        let def = self.defs.get(id as usize)?;
        let (flags, found) = (def.flags.get() & probe, IdUse { id: Id(id), offset: raw.offset as u32 });
        if flags != IdFlags::VALUE {
            if !probe.contains(IdFlags::POINTER) && flags == IdFlags::VALUE | IdFlags::GLOBAL_VARIABLE {
                self.records.global_uses.push(found);
                return Some(def);
            }
            (flags & (IdFlags::VALUE | IdFlags::NON_SEMANTIC) == IdFlags::VALUE).then_some(())?;
            self.records.note_use(found, flags);
        }
        if (def.home != self.block) & (def.home != 0) & (def.home != self.entry_block) {
            self.records.distant_uses.push((found, self.block));
        }
        Some(def)
    }

    /// Defines the result of an instruction that stands among a block's ordinary ones. Nothing may fail after this.
    #[inline(always)]
    pub(super) fn give(&mut self, raw: &RawInstruction<'_>, id: u32, (ty, info): (u32, &TypeInfo)) -> Option<()> {
        self.define_value(raw, raw.op(), id, ty, info.value_flags)?;
        if info.value_flags.contains(IdFlags::POINTER) {
            self.records.note_pointer(Id(id));
        }
        self.position = Position::Body;
        Some(())
    }

    #[inline(always)]
    pub(super) fn define_value(
        &mut self,
        raw: &RawInstruction<'_>,
        op: Op,
        id: u32,
        ty: u32,
        flags: IdFlags,
    ) -> Option<()> {
        let flags = (flags | IdFlags::VALUE).into();
        let def = Def { offset: raw.offset as u32, ty, home: self.block, decorations: 0, op, flags };
        define(self.defs, &mut self.awaited, id, def)
    }
}
