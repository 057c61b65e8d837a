//! Result ids and result types.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;

use super::Indexer;
use super::plan::Plan;
use super::uses::kind_name;
use spvcheck_module::{Def, Id, IdFlags};

rules! {
    guard DUPLICATE = "id/defined-twice", "SPIR-V 2.5.1", "An id is the result of exactly one instruction.";
    guard RESULT_TYPE = "id/not-a-type", "SPIR-V 2.2.1", "An instruction's Result Type is a type declaration.";
}

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn define_result(&mut self, raw: &RawInstruction<'_>, plan: &Plan) {
        let word = usize::from(plan.first_argument) - 1;
        if word >= raw.words.len() {
            return;
        }
        let (mut flags, mut ty, mut access) = (plan.result_flags, 0, 0);
        let is_computed = !matches!(raw.op(), Op::Variable | Op::AccessChain | Op::FunctionParameter);
        if word == 2 {
            let def = self.module.defs.get(Id(raw.word(1)));
            if def.flags.get() & (IdFlags::TYPE | IdFlags::FORWARD_REFERENCED) == IdFlags::TYPE {
                ty = def.ty;
                access = if is_computed { 0 } else { def.access };
                flags |= self.module.type_infos[ty as usize].value_flags;
                if def.op == Op::TypeFunction {
                    self.note_function_type(raw, Id(raw.word(1)));
                }
            } else {
                self.reject_result_type(raw);
            }
        }
        if !self.is_within_bound(raw, word) {
            return;
        }
        let (id, home) = (Id(raw.word(word)), if self.block == 0 { Def::GLOBAL } else { self.block });
        if self.is_broken(raw) {
            flags |= IdFlags::POISONED;
        }
        let def = self.module.defs.entry(id);
        if def.offset != 0 {
            return self.reject_duplicate(raw, word);
        }
        let (is_referenced, use_offset, refused) =
            (def.is(IdFlags::FORWARD_REFERENCED), def.home, def.excluded_kinds());
        // A forward pointer has its entry among the types already.
        let ty = if word == 1 { def.ty } else { ty };
        *def = Def { offset: raw.offset as u32, ty, home, decorations: 0, access, op: raw.op(), flags: flags.into() };
        self.forward_references -= u32::from(is_referenced);
        if flags.contains(IdFlags::POINTER) && is_computed {
            self.module.computed_pointers.push(id);
        }
        if refused & u32::from(flags.bits()) != 0 {
            self.report_early_use(id, use_offset, raw);
            self.module.defs.get(id).mark(IdFlags::POISONED);
        }
    }

    #[cold]
    fn reject_result_type(&mut self, raw: &RawInstruction<'_>) {
        let id = Id(raw.word(1));
        let def = self.module.defs.get(id);
        if def.offset == 0 {
            return self.await_id(raw, 1, IdFlags::empty());
        }
        report!(
            self.findings,
            RESULT_TYPE,
            raw,
            "the Result Type of {} must be a type, but {id} is {}",
            raw.op(),
            kind_name(def.flags.get())
        )
        .result_type()
        .related(self.module.def(id), "defined here");
        self.mark_broken(raw);
    }

    #[cold]
    fn reject_duplicate(&mut self, raw: &RawInstruction<'_>, word: usize) {
        let id = Id(raw.word(word));
        report!(self.findings, DUPLICATE, raw, "{id} is defined twice")
            .word(word)
            .related(self.module.def(id), "first defined here");
        self.module.defs.get(id).mark(IdFlags::POISONED);
        self.mark_broken(raw);
    }

    /// The id that `raw` has just defined, unless it failed to.
    #[inline]
    pub(super) fn result_of(&self, raw: &RawInstruction<'_>) -> Option<Id> {
        let id = Id(raw.word(usize::from(self.plan.first_argument) - 1));
        (self.module.defs.get(id).offset == raw.offset as u32).then_some(id)
    }
}
