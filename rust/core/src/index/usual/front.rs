//! The sections before the types.

use spvcheck_binary::{LiteralString, RawInstruction};
use spvcheck_grammar::{Decoration, Kind, Op};
use spvcheck_module::{DecorationRecord, IdFlags};

use super::arms::{Arm, Arms};
use super::ids::mention;
use super::{Outcome, instruction_at};
use crate::index::Indexer;
use crate::index::layout::Position;
use crate::index::plan::Plan;

impl Indexer<'_, '_> {
    pub(super) fn read_front(&mut self, mut offset: usize, arms: &Arms) -> usize {
        let words = self.module.words;
        while let Some(raw) = instruction_at(words, offset) {
            let outcome = match arms.of(raw.op()) {
                Arm::Name => self.annotate(&raw, &const { *Plan::of(Op::Name) }, Position::Names).map(|()| true),
                Arm::MemberName => {
                    self.annotate(&raw, &const { *Plan::of(Op::MemberName) }, Position::Names).map(|()| false)
                }
                Arm::Decorate => self.decorate(&raw, &const { *Plan::of(Op::Decorate) }, None),
                Arm::MemberDecorate => self.decorate(&raw, &const { *Plan::of(Op::MemberDecorate) }, Some(raw.word(2))),
                Arm::Capability => self.capability(&raw),
                Arm::MemoryModel => self.memory_model(&raw),
                Arm::EntryPoint => self.entry_point(&raw),
                Arm::ExecutionMode => self.execution_mode(&raw),
                _ => None,
            };
            let Some(is_settled) = outcome else { break };
            if !is_settled {
                self.module.unsettled.push(offset as u32);
            }
            offset += raw.words.len();
        }
        offset
    }

    /// An instruction of `section` that has one target, and then no ids.
    #[inline(always)]
    fn annotate(&mut self, raw: &RawInstruction<'_>, plan: &Plan, section: Position) -> Option<()> {
        let target = *raw.words.get(1)?;
        (plan.tail.trailing_ids(self.module, raw, 2)? == raw.words.len()).then_some(())?;
        self.reach(section, raw)?;
        self.mention_target(target, raw)
    }

    #[inline(always)]
    fn mention_target(&mut self, id: u32, raw: &RawInstruction<'_>) -> Option<()> {
        let def = mention(self.module.defs.dense_mut(), &mut self.awaited, id, IdFlags::ANY_KIND, raw.offset)?;
        (!def.is(IdFlags::VALUE | IdFlags::TYPE)).then_some(())
    }

    #[inline(always)]
    fn decorate(&mut self, raw: &RawInstruction<'_>, plan: &Plan, member: Option<u32>) -> Outcome {
        let kind = Decoration(raw.word(2 + usize::from(member.is_some())));
        (kind != Decoration::FPRoundingMode).then_some(())?;
        self.annotate(raw, plan, Position::Annotations)?;
        self.module.add_decoration(DecorationRecord::new(kind, raw, member));
        Some(true)
    }

    /// It has been declared already, by looking ahead.
    fn capability(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let tail = const { Plan::of(Op::Capability).tail };
        (self.position == Position::Capabilities && !self.progress.has_passed_declarations()).then_some(())?;
        tail.trailing_ids(self.module, raw, 1).map(|_| false)
    }

    fn memory_model(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, addressing, memory] = *raw.words else { return None };
        (self.position < Position::MemoryModel && !self.progress.has_memory_model()).then_some(())?;
        self.is_plain(Kind::AddressingModel, addressing)?;
        self.is_plain(Kind::MemoryModel, memory)?;
        self.start_section(Position::MemoryModel, raw);
        self.record_models(raw);
        Some(false)
    }

    fn entry_point(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, model, function, ref rest @ ..] = *raw.words else { return None };
        self.is_plain(Kind::ExecutionModel, model)?;
        let interface = &rest[LiteralString::starting(rest)?.word_count()..];
        self.reach(Position::EntryPoints, raw)?;
        self.mention_target(function, raw)?;
        interface.iter().try_for_each(|id| self.mention_target(*id, raw))?;
        self.record_entry_point(raw);
        Some(false)
    }

    fn execution_mode(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        self.annotate(raw, &const { *Plan::of(Op::ExecutionMode) }, Position::Modes)?;
        self.record_mode(raw);
        Some(false)
    }
}
