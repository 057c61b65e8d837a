//! Uses and definitions of ids. An id too high for the dense part of their table is left to the general reader.

use spvcheck_grammar::Op;
use spvcheck_module::{BlockIndex, Def, Id, IdFlags, IdUse, TypeInfo, rarely};

use super::{Indexer, append, has_room, require};

/// The flags of an id that is no value, or of a value whose uses are recorded.
const UNUSUAL: IdFlags = IdFlags::ANY_KIND
    .difference(IdFlags::VALUE)
    .union(IdFlags::FORWARD_REFERENCED)
    .union(IdFlags::GLOBAL_VARIABLE)
    .union(IdFlags::NON_SEMANTIC)
    .union(IdFlags::NOTABLE);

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

    /// The type of a member of a struct.
    #[inline(always)]
    pub fn member(&self, whole: &TypeInfo, member: u32) -> Option<u32> {
        require(member < whole.count)?;
        Some(self.module.members.get(whole.scalar_or_members as usize + member as usize)?.ty)
    }

    /// Makes `new`, one of `kind`, the definition of `id`, if there is none and every earlier use accepts it.
    #[inline(always)]
    pub(super) fn define(&mut self, id: u32, kind: IdFlags, new: Def) -> Option<()> {
        let def = self.module.defs.dense_mut().get_mut(id as usize)?;
        if !def.is_unseen() {
            require(def.offset | def.excluded_kinds() & (u32::from(kind.bits()) | Def::ANNOUNCED) == 0)?;
            self.forward_references -= 1;
        }
        *def = new;
        Some(())
    }

    /// Defines a value that `computed_pointers` never lists, such as a variable or an `OpAccessChain`.
    #[inline(always)]
    pub fn define_value(&mut self, op: Op, id: u32, ty: DataType) -> Option<()> {
        self.define_in(self.block, op, id, ty)
    }

    #[inline(always)]
    pub(super) fn define_in(&mut self, home: BlockIndex, op: Op, id: u32, ty: DataType) -> Option<()> {
        let (offset, flags) = (self.offset, (ty.value_flags | IdFlags::VALUE).into());
        let def = Def { offset, ty: ty.index, home, decorations: 0, access: ty.access, op, flags };
        self.define(id, IdFlags::VALUE, def)
    }

    /// Defines the result of the instruction in `words`, and gives its type. If that is a pointer, loads and stores
    /// through it go to their handlers.
    #[inline(always)]
    pub fn define_computed(&mut self, op: Op, words: &[u32]) -> Option<u32> {
        let ty = self.data_type(*words.get(1)?)?;
        self.define_accessible(op, *words.get(2)?, DataType { access: 0, ..ty }).map(|()| ty.index)
    }

    /// Defines a computed value which, if it is a pointer, keeps the `access` of `ty`.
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
        let def = self.module.defs.dense_mut().get_mut(id as usize)?;
        if kinds == IdFlags::ANY_KIND && def.is(IdFlags::FORWARD_REFERENCED) {
            return Some(());
        }
        if def.offset != 0 {
            return require((kinds | HARMLESS).contains(def.flags.get()));
        }
        require(id != 0)?;
        self.forward_references += u32::from(def.refer_forward(kinds, self.offset));
        Some(())
    }

    /// Records a use of the value `id`, and gives its type. Outside a block it can pass an undefined id, so the caller
    /// must also know that it is in one.
    #[inline(always)]
    pub fn value(&mut self, id: u32) -> Option<u32> {
        self.use_as(id, UNUSUAL).map(|def| def.ty)
    }

    /// The same, for an instruction whose use of a pointer is not notable.
    #[inline(always)]
    pub fn accessed(&mut self, id: u32) -> Option<&Def> {
        self.use_as(id, UNUSUAL.difference(IdFlags::POINTER))
    }

    #[inline(always)]
    fn use_as(&mut self, id: u32, unusual: IdFlags) -> Option<&Def> {
        let def = self.module.defs.dense().get(id as usize)?;
        let found = || IdUse { id: Id(id), offset: self.offset };
        if def.is(unusual) {
            let (flags, records) = (def.flags.get() & unusual, &mut self.module.tables.records);
            if !unusual.contains(IdFlags::POINTER) && flags == IdFlags::GLOBAL_VARIABLE {
                return append(&mut records.global_uses, found()).map(|()| def);
            }
            require(IdFlags::NOTABLE.contains(rarely(flags)))?;
            append(&mut records.notable_uses, found())?;
        }
        // An id that nothing has named or defined gets here too, as it has no flags and its `home` is 0.
        if def.home < self.block && def.home != self.entry_block {
            require(def.home != 0)?;
            append(&mut self.module.tables.cross_block_uses, (found(), self.block))?;
        }
        Some(def)
    }
}
