//! Ids as operands: that they exist, come in time, and are the kind of thing that the instruction takes.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{DebugInfo, ExtSet, Op};

use super::Indexer;
use super::plan::{Plan, Role};
use crate::findings::Place;
use spvcheck_module::{Def, Id, IdFlags, IdUse};

rules! {
    guard BOUND = "id/out-of-bound", "SPIR-V 2.3", "Every id is above 0 and below the bound in the header.";
    guard UNDEFINED = "id/undefined", "SPIR-V 2.16.1", "Every id that is used is the result of some instruction.";
    guard TOO_EARLY = "id/used-before-definition", "SPIR-V 2.4",
        "An id is defined before it is used. Only labels, functions, forward pointers, and the operands of OpPhi, \
         names, annotations, entry points and execution modes can come later.";
    guard KIND = "id/not-a-value", "SPIR-V 2.16.1",
        "Where an instruction takes a value, the id is not a type, label, function, string or import.";
    error NON_SEMANTIC = "id/non-semantic-operand", "SPV_KHR_non_semantic_info",
        "The result of a non-semantic instruction is used only by other non-semantic instructions, so that all can be removed.";
}

/// "a type", "a label" and so on.
pub(super) fn kind_name(flags: IdFlags) -> &'static str {
    const NAMES: [(IdFlags, &str); 4] = [
        (IdFlags::VALUE, "a value"),
        (IdFlags::TYPE, "a type"),
        (IdFlags::LABEL, "a label"),
        (IdFlags::FUNCTION, "a function"),
    ];
    NAMES.iter().find(|(kind, _)| flags.contains(*kind)).map_or("a result without a type", |(_, name)| name)
}

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn use_id(&mut self, raw: &RawInstruction<'_>, word: usize, plan: &Plan) {
        let id = Id(raw.word(word));
        let def = self.module.defs.get(id);
        if def.flags.get() & plan.probe == IdFlags::VALUE {
            self.use_value(raw, id, def.home);
        } else {
            self.use_any_id(raw, word);
        }
    }

    #[inline(always)]
    fn use_value(&mut self, raw: &RawInstruction<'_>, id: Id, home: u32) {
        if (home != Def::GLOBAL) & (home != self.block) & (home != self.entry_block) {
            let block = self.block;
            self.module.cross_block_uses.push((IdUse { id, offset: raw.offset as u32 }, block));
        }
    }

    #[inline(never)]
    pub(super) fn use_any_id(&mut self, raw: &RawInstruction<'_>, word: usize) {
        let (id, plan) = (Id(raw.word(word)), self.plan);
        let def = self.module.defs.get(id);
        let (flags, home) = (def.flags.get(), def.home);
        if def.offset == 0 {
            let is_forward_pointer = flags.contains(IdFlags::TYPE) && plan.role == Role::Type;
            if !is_forward_pointer {
                let kinds = if plan.role == Role::Extended {
                    self.early_kinds_of_extended(raw, word)
                } else {
                    plan.accepts_early
                };
                self.await_id(raw, word, kinds);
            }
            return;
        }
        if !flags.contains(IdFlags::VALUE) {
            let is_semantic_operand =
                || word > 4 && !self.set_of(raw).is_some_and(|set| set.is_non_semantic() || set.is_debug_info());
            if !flags.intersects(plan.accepts) || (plan.role == Role::Extended && is_semantic_operand()) {
                self.reject_kind(raw, word, flags);
            } else if def.op == Op::TypeFunction && raw.op() != Op::Function {
                self.note_function_type(raw, id);
            }
            return;
        }
        let mut recorded = flags & plan.probe;
        recorded.set(IdFlags::GLOBAL_VARIABLE, flags.contains(IdFlags::GLOBAL_VARIABLE) && self.entry_block != 0);
        self.module.note_use(IdUse { id, offset: raw.offset as u32 }, recorded);
        if flags.contains(IdFlags::NON_SEMANTIC) && !self.set_of(raw).is_some_and(ExtSet::is_non_semantic) {
            report!(
                self.findings,
                NON_SEMANTIC,
                raw,
                "{} uses {id}, the result of a non-semantic instruction",
                raw.op()
            )
            .word(word)
            .related(self.module.def(id), "defined here");
        }
        if raw.op() != Op::Phi {
            self.use_value(raw, id, home);
        }
    }

    #[cold]
    pub(super) fn note_function_type(&mut self, raw: &RawInstruction<'_>, id: Id) {
        self.module.function_type_uses.push(IdUse { id, offset: raw.offset as u32 });
    }

    /// The set of an extended instruction.
    pub(super) fn set_of(&self, raw: &RawInstruction<'_>) -> Option<ExtSet> {
        self.module.imported_set(Id(raw.word(3))).filter(|_| self.plan.role == Role::Extended)
    }

    /// The debug sets that predate `OpExtInstWithForwardRefsKHR` let a function or composite point ahead.
    fn early_kinds_of_extended(&self, raw: &RawInstruction<'_>, word: usize) -> IdFlags {
        let first_early_word = match (self.set_of(raw), DebugInfo(raw.word(4))) {
            (Some(set), _) if set.is_non_semantic() => return self.plan.accepts_early,
            (Some(ExtSet::DebugInfo | ExtSet::OpenClDebugInfo), DebugInfo::DebugFunction) => 14,
            (Some(ExtSet::DebugInfo), DebugInfo::DebugTypeComposite) => 13,
            (Some(ExtSet::OpenClDebugInfo), DebugInfo::DebugTypeComposite) => 14,
            _ => usize::MAX,
        };
        if word >= first_early_word { IdFlags::ANY_KIND } else { IdFlags::empty() }
    }

    #[cold]
    fn reject_kind(&mut self, raw: &RawInstruction<'_>, word: usize, flags: IdFlags) {
        let id = Id(raw.word(word));
        report!(self.findings, KIND, raw, "{} takes a value here, but {id} is {}", raw.op(), kind_name(flags))
            .word(word)
            .related(self.module.def(id), "defined here");
        self.mark_broken(raw);
    }

    /// False, after a report, if the id at `word` cannot exist.
    #[inline(always)]
    pub(super) fn is_within_bound(&mut self, raw: &RawInstruction<'_>, word: usize) -> bool {
        let (id, bound) = (raw.word(word), self.module.header.bound);
        let is_within = id != 0 && id < bound;
        if !is_within {
            self.reject_bound(raw, word);
        }
        is_within
    }

    #[cold]
    fn reject_bound(&mut self, raw: &RawInstruction<'_>, word: usize) {
        let (id, bound, offset) = (raw.word(word), self.module.header.bound, (raw.offset + word) * 4);
        report!(
            self.findings,
            BOUND,
            raw,
            "id {id} is not between 1 and the header's bound of {bound} (at byte offset {offset})"
        )
        .word(word);
        self.mark_broken(raw);
    }

    /// Notes a use before the definition, which must turn out to be one of `kinds`.
    #[inline(always)]
    pub(super) fn await_id(&mut self, raw: &RawInstruction<'_>, word: usize, kinds: IdFlags) {
        if !self.is_within_bound(raw, word) {
            return;
        }
        self.forward_references +=
            u32::from(self.module.defs.entry(Id(raw.word(word))).refer_forward(kinds, raw.offset as u32));
    }

    #[cold]
    pub(super) fn report_early_use(&self, id: Id, use_offset: u32, definition: &RawInstruction<'_>) {
        let user = self.module.inst_at(use_offset);
        let word = || user.words.iter().skip(1).position(|word| *word == id.0).map_or(0, |at| at + 1);
        if !self.findings.is_full() {
            report!(self.findings, TOO_EARLY, user, "{id} is used before it is defined")
                .word(word())
                .related(definition, "defined here");
        }
    }

    pub(super) fn report_undefined_ids(&mut self) {
        if self.forward_references == 0 {
            return;
        }
        let forward_references = self.module.defs.iter().filter(|(_, def)| def.is(IdFlags::FORWARD_REFERENCED));
        let mut undefined: Vec<_> = forward_references.map(|(id, def)| (def.home, id)).collect();
        undefined.sort_unstable();
        for (offset, id) in undefined {
            if !self.findings.is_full() {
                let word = self.module.word_naming(self.module.inst_at(offset), id);
                report!(self.findings, UNDEFINED, Place::at(offset), "{id} is used but never defined").word(word);
            }
            let def = self.module.defs.entry(id);
            (def.home, def.access) = (0, 0);
            def.flags.set(IdFlags::POISONED);
        }
    }
}
