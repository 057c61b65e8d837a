//! Indexes the sections before the types. Gains: 13% for decorations, 9% for debug instructions, and 5% for the rest.

use spvcheck_binary::LiteralString;
use spvcheck_grammar::{Capability, Decoration, ExtSet, Kind, Needs, Op};
use spvcheck_module::{DecorationList, DecorationRecord, Def, IdFlags};

use super::{Indexer, append, has_room, require};
use crate::index::enablers::Parameters;
use crate::index::placement::Position;

/// The string that `words` starts with, if it is terminated and padded.
#[inline(always)]
fn padded_string(words: &[u32]) -> Option<LiteralString<'_>> {
    LiteralString::starting(words).filter(|string| string.is_padded())
}

/// The string that fills `words`.
#[inline(always)]
fn whole_string(words: &[u32]) -> Option<LiteralString<'_>> {
    padded_string(words).filter(|string| string.word_count() == words.len())
}

impl Indexer<'_, '_> {
    /// Passes an enumerant that is available, with its parameters.
    #[inline(always)]
    fn enumerant_with(&self, kind: Kind, value: u32, parameters: &[u32]) -> Option<()> {
        match (self.enabled.parameters_of(kind, value)?, parameters) {
            (Parameters::Literals(count), _) => require(parameters.len() == count.into()),
            (Parameters::Enumerant(kind), [value]) => self.enumerant_alone(kind, *value),
            (Parameters::Linkage, [name @ .., linkage]) => {
                whole_string(name).and(self.enumerant_alone(Kind::LinkageType, *linkage))
            }
            _ => None,
        }
    }

    /// It has been declared already, by looking ahead.
    #[inline(always)]
    pub(super) fn capability(&mut self, words: &[u32]) -> Option<()> {
        let [_, capability] = *words else { return None };
        require(self.position == Position::Capabilities)?;
        let capability = Capability(capability);
        let is_provided = |needs: &Needs| self.is_provided(needs) && self.module.version() <= needs.until;
        self.enumerant_alone(Kind::Capability, capability.0).or_else(|| require(is_provided(&capability.info()?.needs)))
    }

    /// So has this.
    #[inline(always)]
    pub(super) fn extension(&mut self, words: &[u32]) -> Option<()> {
        whole_string(words.get(1..)?).filter(|_| self.position <= Position::Extensions)?;
        if self.position != Position::Extensions {
            self.start_section(Position::Extensions, self.offset);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn import(&mut self, words: &[u32]) -> Option<()> {
        let [_, id, ref name @ ..] = *words else { return None };
        let name = whole_string(name).filter(|_| self.position <= Position::Imports)?.bytes();
        let set = [ExtSet::Glsl, ExtSet::OpenCl].into_iter().find(|set| set.info().name.as_bytes() == &*name)?;
        let (offset, flags) = (self.offset, IdFlags::OTHER.into());
        self.define(
            id,
            IdFlags::OTHER,
            Def { offset, home: set as u32, op: Op::ExtInstImport, flags, ..Def::default() },
        )?;
        if self.position != Position::Imports {
            self.start_section(Position::Imports, self.offset);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn memory_model(&mut self, words: &[u32]) -> Option<()> {
        let [_, addressing, memory] = *words else { return None };
        require(self.position < Position::MemoryModel)?;
        self.enumerant_alone(Kind::AddressingModel, addressing)?;
        self.enumerant_alone(Kind::MemoryModel, memory)?;
        self.start_section(Position::MemoryModel, self.offset);
        self.record_models(&self.raw(words));
        Some(())
    }

    #[inline(always)]
    pub(super) fn entry_point(&mut self, words: &[u32]) -> Option<()> {
        let [_, model, function, ref rest @ ..] = *words else { return None };
        self.enumerant_alone(Kind::ExecutionModel, model)?;
        let interface = &rest[padded_string(rest)?.word_count()..];
        self.enter(Position::EntryPoints)?;
        self.refer(function, IdFlags::ANY_KIND)?;
        interface.iter().try_for_each(|id| self.refer(*id, IdFlags::ANY_KIND))?;
        self.record_entry_point(&self.raw(words));
        Some(())
    }

    #[inline(always)]
    pub(super) fn execution_mode(&mut self, words: &[u32]) -> Option<()> {
        let [_, function, mode, ref parameters @ ..] = *words else { return None };
        self.enumerant_with(Kind::ExecutionMode, mode, parameters)?;
        self.enter(Position::Modes)?;
        self.refer(function, IdFlags::ANY_KIND)?;
        self.record_mode(&self.raw(words));
        Some(())
    }

    #[inline(always)]
    pub fn source(&mut self, words: &[u32]) -> Option<()> {
        let [_, language, _] = *words else { return None };
        self.enumerant_alone(Kind::SourceLanguage, language)?;
        self.enter(Position::Sources)
    }

    #[inline(always)]
    pub(super) fn source_extension(&mut self, words: &[u32]) -> Option<()> {
        whole_string(words.get(1..)?)?;
        self.enter(Position::Sources)
    }

    #[inline(always)]
    pub(super) fn string(&mut self, words: &[u32]) -> Option<()> {
        let [_, id, ref text @ ..] = *words else { return None };
        whole_string(text)?;
        self.enter(Position::Sources)?;
        let (offset, flags) = (self.offset, IdFlags::OTHER.into());
        self.define(id, IdFlags::OTHER, Def { offset, op: Op::String, flags, ..Def::default() })
    }

    #[inline(always)]
    pub(super) fn name(&mut self, op: Op, words: &[u32]) -> Option<()> {
        whole_string(words.get(if op == Op::Name { 2 } else { 3 }..)?)?;
        self.enter(Position::Names)?;
        self.refer(*words.get(1)?, IdFlags::ANY_KIND)?;
        if op == Op::MemberName {
            append(&mut self.module.member_name_offsets, self.offset)?;
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn decorate(&mut self, op: Op, words: &[u32]) -> Option<()> {
        let (kind, parameters) = words.get(if op == Op::Decorate { 2 } else { 3 }..)?.split_first()?;
        let kind = Decoration(*kind);
        self.enumerant_with(Kind::Decoration, kind.0, parameters).filter(|()| kind != Decoration::FPRoundingMode)?;
        has_room(&self.module.decoration_records)?;
        self.enter(Position::Annotations)?;
        self.refer(*words.get(1)?, IdFlags::ANY_KIND)?;
        self.module.decoration_kinds |= DecorationList::bit(kind);
        let member = (op == Op::MemberDecorate).then(|| words[2]);
        let record = DecorationRecord::new(kind, &self.raw(words), member);
        append(&mut self.module.decoration_records, record)
    }
}
