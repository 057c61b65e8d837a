//! Arms for the sections before the types.

use spvcheck_binary::{LiteralString, RawInstruction};
use spvcheck_grammar::{
    AddressingModel as A, Capability, Decoration, ExecutionMode, ExtSet, Kind, MemoryModel, Needs, Op,
};
use spvcheck_module::{DecorationList, DecorationRecord, Def, IdFlags};

use super::{Outcome, append, has_room, require};
use crate::index::Indexer;
use crate::index::layout::Position;
use crate::index::plan::Plan;
use crate::index::tails::{is_available, literal_parameters, padded_string};

/// The string that fills `words`.
#[inline(always)]
fn whole_string(words: &[u32]) -> Option<LiteralString<'_>> {
    padded_string(words).filter(|string| string.word_count() == words.len())
}

impl Indexer<'_, '_> {
    /// It has been declared already, by looking ahead.
    #[inline(always)]
    pub(super) fn capability(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, capability] = *raw.words else { return None };
        require(self.position == Position::Capabilities)?;
        let capability = Capability(capability);
        let is_provided = |needs: &Needs| self.is_provided(needs) && self.module.version() <= needs.until;
        self.is_plain(Kind::Capability, capability.0).or_else(|| require(is_provided(&capability.info()?.needs)))?;
        Some(self.settings.environment.capabilities.as_ref().is_none_or(|supported| supported.contains(capability)))
    }

    /// So has this.
    #[inline(always)]
    pub(super) fn extension(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        whole_string(raw.words.get(1..)?).filter(|_| self.position <= Position::Extensions)?;
        if self.position != Position::Extensions {
            self.start_section(Position::Extensions, raw);
        }
        Some(false)
    }

    #[inline(always)]
    pub(super) fn import(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, id, ref name @ ..] = *raw.words else { return None };
        let name = whole_string(name).filter(|_| self.position <= Position::Imports)?.bytes();
        let set = [ExtSet::Glsl, ExtSet::OpenCl].into_iter().find(|set| set.info().name.as_bytes() == &*name)?;
        let (offset, flags) = (raw.offset as u32, IdFlags::OTHER.into());
        self.define(
            id,
            IdFlags::OTHER,
            Def { offset, home: set as u32, op: Op::ExtInstImport, flags, ..Def::default() },
        )?;
        if self.position != Position::Imports {
            self.start_section(Position::Imports, raw);
        }
        Some(set == ExtSet::Glsl)
    }

    #[inline(always)]
    pub(super) fn memory_model(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, addressing, memory] = *raw.words else { return None };
        require(self.position < Position::MemoryModel)?;
        self.is_plain(Kind::AddressingModel, addressing)?;
        self.is_plain(Kind::MemoryModel, memory)?;
        self.start_section(Position::MemoryModel, raw);
        self.record_models(raw);
        let is_usual = match self.settings.is_opencl() {
            true => memory == MemoryModel::OpenCL.0 && matches!(A(addressing), A::Physical32 | A::Physical64),
            false => A(addressing) == A::Logical,
        };
        Some(is_usual && !self.module.has(Capability::VulkanMemoryModel))
    }

    #[inline(always)]
    pub(super) fn entry_point(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, model, function, ref rest @ ..] = *raw.words else { return None };
        self.is_plain(Kind::ExecutionModel, model)?;
        let interface = &rest[padded_string(rest)?.word_count()..];
        self.reach(Position::EntryPoints, raw)?;
        self.refer(raw, function, IdFlags::ANY_KIND)?;
        interface.iter().try_for_each(|id| self.refer(raw, *id, IdFlags::ANY_KIND))?;
        self.record_entry_point(raw);
        Some(false)
    }

    #[inline(always)]
    pub(super) fn execution_mode(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, function, mode, ref parameters @ ..] = *raw.words else { return None };
        require(literal_parameters(self.enabled, Kind::ExecutionMode, mode)? == parameters.len())?;
        self.reach(Position::Modes, raw)?;
        self.refer(raw, function, IdFlags::ANY_KIND)?;
        self.record_mode(raw);
        let is_named = self.module.entry_records.last().is_some_and(|entry| entry.function_id.0 == function);
        Some(is_named && matches!(ExecutionMode(mode), ExecutionMode::OriginUpperLeft | ExecutionMode::LocalSize))
    }

    #[inline(always)]
    pub(super) fn source(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, language, _] = *raw.words else { return None };
        self.is_plain(Kind::SourceLanguage, language)?;
        self.reach(Position::Sources, raw).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn source_extension(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        whole_string(raw.words.get(1..)?)?;
        self.reach(Position::Sources, raw).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn string(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, id, ref text @ ..] = *raw.words else { return None };
        whole_string(text)?;
        self.reach(Position::Sources, raw)?;
        let (offset, flags) = (raw.offset as u32, IdFlags::OTHER.into());
        self.define(id, IdFlags::OTHER, Def { offset, op: Op::String, flags, ..Def::default() }).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn name(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        whole_string(raw.words.get(if op == Op::Name { 2 } else { 3 }..)?)?;
        self.reach(Position::Names, raw)?;
        self.refer(raw, raw.word(1), IdFlags::ANY_KIND)?;
        if op == Op::MemberName {
            append(&mut self.module.member_name_offsets, raw.offset as u32)?;
        }
        Some(true)
    }

    #[inline(always)]
    pub(super) fn decorate(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        let (kind, parameters) = raw.words.get(if op == Op::Decorate { 2 } else { 3 }..)?.split_first()?;
        let kind = Decoration(*kind);
        if literal_parameters(self.enabled, Kind::Decoration, kind.0) != Some(parameters.len()) {
            match (kind, parameters) {
                (Decoration::FPRoundingMode, _) => return None,
                (Decoration::LinkageAttributes, [name @ .., linkage]) => {
                    whole_string(name).filter(|_| is_available(self.enabled, Kind::Decoration, kind.0))?;
                    self.is_plain(Kind::LinkageType, *linkage)?;
                }
                _ => require(Plan::of(op).tail.trailing_ids(self.enabled, self.module, raw, 2)? == raw.words.len())?,
            }
        }
        has_room(&self.module.decoration_records)?;
        self.reach(Position::Annotations, raw)?;
        self.refer(raw, raw.word(1), IdFlags::ANY_KIND)?;
        self.module.decoration_kinds |= DecorationList::bit(kind);
        let member = (op == Op::MemberDecorate).then(|| raw.word(2));
        append(&mut self.module.decoration_records, DecorationRecord::new(kind, raw, member)).map(|()| true)
    }

    #[inline(always)]
    pub(super) fn group(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, id] = *raw.words else { return None };
        self.reach(Position::Annotations, raw)?;
        let (offset, flags) = (raw.offset as u32, IdFlags::OTHER.into());
        self.define(id, IdFlags::OTHER, Def { offset, op: Op::DecorationGroup, flags, ..Def::default() })
            .map(|()| false)
    }

    #[inline(always)]
    pub(super) fn group_decorate(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let ids @ [_, ..] = raw.words.get(1..)? else { return None };
        self.reach(Position::Annotations, raw)?;
        ids.iter().try_for_each(|id| self.refer(raw, *id, IdFlags::ANY_KIND))?;
        self.record_group_decoration(raw);
        Some(false)
    }
}
