//! What defines an id.

use spvcheck_grammar::{ExtSet, Op, StorageClass};

use super::{BlockIndex, Def, Id, IdFlags, Inst, Module, Ty};

impl<'a> Module<'a> {
    /// The instruction that defines `id`.
    #[inline]
    pub fn def(&self, id: Id) -> Inst<'a> {
        self.inst_at(self.defs.get(id).offset)
    }

    /// The opcode that defines `id`; `OpNop` if none does.
    #[inline]
    pub fn op_of(&self, id: Id) -> Op {
        self.defs.get(id).op
    }

    /// Whether `id` has any of `flags`.
    #[inline]
    pub fn is(&self, id: Id, flags: IdFlags) -> bool {
        self.defs.get(id).is(flags)
    }

    #[inline]
    pub fn is_poisoned(&self, id: Id) -> bool {
        self.is(id, IdFlags::POISONED)
    }

    #[inline]
    pub fn is_variable(&self, id: Id) -> bool {
        self.op_of(id).is_variable()
    }

    /// The storage class of a variable, typed or not.
    #[inline]
    pub fn variable_storage(&self, id: Id) -> Option<StorageClass> {
        self.is_variable(id).then(|| StorageClass(self.def(id).arg(0)))
    }

    /// The block that defines a value, or that a label starts; 0 outside functions.
    #[inline(always)]
    pub fn block_of(&self, id: Id) -> BlockIndex {
        let def = self.defs.get(id);
        if def.is(IdFlags::VALUE | IdFlags::LABEL) && def.home != Def::GLOBAL { def.home } else { 0 }
    }

    /// The type that an atomic instruction reads or writes.
    pub fn atomic_type(&self, atomic: Inst<'_>) -> Ty<'_> {
        if atomic.op == Op::AtomicStore { self.arg_type(atomic, 3) } else { self.result_type(atomic) }
    }

    /// The set that an `OpExtInstImport` result stands for.
    #[inline]
    pub fn imported_set(&self, id: Id) -> Option<ExtSet> {
        let def = self.defs.get(id);
        ExtSet::all().get(def.home as usize).filter(|_| def.op == Op::ExtInstImport).map(|info| info.set)
    }

    /// The set and instruction number of an `OpExtInst` result.
    #[inline]
    pub fn ext_inst_of(&self, id: Id) -> Option<(ExtSet, u32)> {
        let inst = Some(self.def(id)).filter(|def| matches!(def.op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR))?;
        Some((self.imported_set(Id(inst.word(3)))?, inst.ext_opcode()))
    }
}
