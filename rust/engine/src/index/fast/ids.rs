//! Uses and definitions of ids. An id too high for the dense part of their table is left to the general reader.

use spvcheck_grammar::Op;
use spvcheck_module::{Def, Id, IdFlags, IdUse, TypeInfo, rarely};

use super::{Indexer, append, has_room, require};

/// The flags of which a value has just `VALUE` if using it needs no record.
const PROBE: IdFlags =
    IdFlags::VALUE.union(IdFlags::GLOBAL_VARIABLE).union(IdFlags::NON_SEMANTIC).union(IdFlags::NOTABLE);

/// A type other than a function type, as its entry among the ids has it.
#[derive(Clone, Copy)]
pub struct DataType {
    /// Into `type_infos`.
    pub index: u32,
    pub(super) value_flags: IdFlags,
    /// See `Def::access`.
    pub access: u32,
}

impl Indexer<'_, '_> {
    #[inline(always)]
    pub fn def(&self, id: u32) -> Option<&Def> {
        self.module.defs.dense().get(id as usize)
    }

    #[inline(always)]
    pub fn info(&self, index: u32) -> Option<&TypeInfo> {
        self.module.type_infos.get(index as usize)
    }

    #[inline(always)]
    pub fn data_type(&self, id: u32) -> Option<DataType> {
        let def = self.def(id).filter(|def| def.flags.get() == IdFlags::TYPE)?;
        Some(DataType { index: def.ty, value_flags: IdFlags::from_bits_retain(def.home as u16), access: def.access })
    }

    #[inline(always)]
    pub fn data_info(&self, id: u32) -> Option<&TypeInfo> {
        self.info(self.data_type(id)?.index)
    }

    /// Makes `new`, one of `kind`, the definition of `id`, if there is none and every earlier use accepts it.
    #[inline(always)]
    pub(super) fn define(&mut self, id: u32, kind: IdFlags, new: Def) -> Option<()> {
        let def = self.module.defs.dense_mut().get_mut(id as usize)?;
        require(def.offset | def.excluded_kinds() & (u32::from(kind.bits()) | Def::ANNOUNCED) == 0)?;
        self.forward_references -= u32::from(def.is(IdFlags::FORWARD_REFERENCED));
        *def = new;
        Some(())
    }

    /// Defines a value that `computed_pointers` never lists, such as a variable or an `OpAccessChain`.
    #[inline(always)]
    pub fn define_value(&mut self, op: Op, id: u32, ty: DataType) -> Option<()> {
        let (offset, flags) = (self.offset, (ty.value_flags | IdFlags::VALUE).into());
        let def = Def { offset, ty: ty.index, home: self.block, decorations: 0, access: ty.access, op, flags };
        self.define(id, IdFlags::VALUE, def)
    }

    /// Defines a computed value. If that is a pointer, loads and stores through it go to their handlers.
    #[inline(always)]
    pub fn define_computed(&mut self, op: Op, id: u32, ty: DataType) -> Option<()> {
        self.define_accessible(op, id, DataType { access: 0, ..ty })
    }

    /// The same, but a pointer keeps the `access` of `ty`.
    #[inline(always)]
    pub fn define_accessible(&mut self, op: Op, id: u32, ty: DataType) -> Option<()> {
        if !ty.value_flags.contains(IdFlags::POINTER) {
            return self.define_value(op, id, ty);
        }
        has_room(rarely(&self.module.computed_pointers))?;
        self.define_value(op, id, ty)?;
        append(&mut self.module.computed_pointers, Id(id))
    }

    /// Notes a use of `id`, which is or will be one of `kinds`. It passes no defined id whose uses are recorded.
    #[inline(always)]
    pub(super) fn refer(&mut self, id: u32, kinds: IdFlags) -> Option<()> {
        const HARMLESS: IdFlags = IdFlags::CONSTANT.union(IdFlags::SPEC_CONSTANT);
        let def = self.module.defs.dense_mut().get_mut(id as usize).filter(|_| id != 0)?;
        if def.offset != 0 {
            return require((kinds | HARMLESS).contains(def.flags.get()));
        }
        self.forward_references += u32::from(def.refer_forward(kinds, self.offset));
        Some(())
    }

    /// Records a use of the value `id` in a function, and gives its type.
    #[inline(always)]
    pub fn value(&mut self, id: u32) -> Option<u32> {
        self.use_as(id, PROBE).map(|def| def.ty)
    }

    /// The same, for an instruction whose use of a pointer is not notable.
    #[inline(always)]
    pub fn accessed(&mut self, id: u32) -> Option<&Def> {
        self.use_as(id, PROBE.difference(IdFlags::POINTER))
    }

    #[inline(always)]
    fn use_as(&mut self, id: u32, probe: IdFlags) -> Option<&Def> {
        let (def, block) = (self.module.defs.dense().get(id as usize)?, self.block);
        let records = &mut self.module.tables.records;
        let (flags, found) = (def.flags.get() & probe, IdUse { id: Id(id), offset: self.offset });
        if flags != IdFlags::VALUE {
            if !probe.contains(IdFlags::POINTER) && flags == IdFlags::VALUE | IdFlags::GLOBAL_VARIABLE {
                return append(&mut records.global_uses, found).map(|()| def);
            }
            require(rarely(flags) - IdFlags::NOTABLE == IdFlags::VALUE)?;
            append(&mut records.notable_uses, found)?;
        }
        let is_from_earlier_block = def.home.wrapping_sub(1) < block.wrapping_sub(1);
        if is_from_earlier_block && def.home != self.entry_block {
            append(&mut records.cross_block_uses, (found, block))?;
        }
        Some(def)
    }
}
