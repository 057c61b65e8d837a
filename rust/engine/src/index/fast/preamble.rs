//! Indexes the sections before the types. Gains: 13% for decorations, 9% for debug instructions, and 5% for the rest.

use spvcheck_binary::LiteralString;
use spvcheck_grammar::{Capability, Decoration, ExtSet, Kind, Needs, Op};
use spvcheck_module::{DecorationList, DecorationRecord, Def, Id, IdFlags};

use super::{Indexer, append, require};
use crate::index::enablers::Parameters;
use crate::index::placement::Position;

/// Passes words that are one string.
#[inline(always)]
fn whole_string(words: &[u32]) -> Option<()> {
    require(LiteralString::fills(words))
}

impl Indexer<'_, '_> {
    /// Passes an enumerant that is available, with its parameters.
    #[inline(always)]
    fn enumerant_with(&self, kind: Kind, value: u32, parameters: &[u32]) -> Option<()> {
        if self.enabled.takes_literals(kind, value, parameters.len()) {
            return Some(());
        }
        self.enumerant_with_others(kind, value, parameters)
    }

    #[inline(never)]
    fn enumerant_with_others(&self, kind: Kind, value: u32, parameters: &[u32]) -> Option<()> {
        match (self.enabled.parameters_of(kind, value)?, parameters) {
            // Vulkan asks more of a rounding mode than the grammar does.
            (Parameters::Enumerant(kind), [value]) if kind != Kind::FPRoundingMode => {
                self.enumerant_alone(kind, *value)
            }
            (Parameters::Linkage, [name @ .., linkage]) => {
                whole_string(name).and(self.enumerant_alone(Kind::LinkageType, *linkage))
            }
            _ => None,
        }
    }

    /// It has been declared already, by looking ahead.
    #[inline(always)]
    pub fn capability(&mut self, words: &[u32]) -> Option<Capability> {
        let [_, capability] = *words else { return None };
        require(self.position == Position::Capabilities)?;
        let capability = Capability(capability);
        let is_provided = |needs: &Needs| self.is_provided(needs) && self.module.version() <= needs.until;
        let is_extended = || require(is_provided(&capability.info()?.needs));
        self.enumerant_alone(Kind::Capability, capability.0).or_else(is_extended).map(|()| capability)
    }

    /// So has this.
    #[inline(always)]
    pub(super) fn extension(&mut self, words: &[u32]) -> Option<()> {
        whole_string(words.get(1..)?).filter(|()| self.position <= Position::Extensions)?;
        if self.position != Position::Extensions {
            self.start_section(Position::Extensions, self.offset);
        }
        Some(())
    }

    #[inline(always)]
    pub fn import(&mut self, words: &[u32]) -> Option<ExtSet> {
        let [_, id, ref name @ ..] = *words else { return None };
        whole_string(name).filter(|()| self.position <= Position::Imports)?;
        let name = LiteralString::filling(name).bytes();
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
        Some(set)
    }

    #[inline(always)]
    pub fn memory_model(&mut self, words: &[u32]) -> Option<()> {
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
        let name = LiteralString::starting(rest).filter(|name| name.is_padded())?;
        let interface = &rest[name.word_count()..];
        self.enter(Position::EntryPoints)?;
        self.refer(function, IdFlags::ANY_KIND)?;
        interface.iter().try_for_each(|id| self.refer(*id, IdFlags::ANY_KIND))?;
        self.record_named_entry_point(&self.raw(words), 1, name);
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

    /// Reads the names that come next. They and decorations are a quarter of a shader, and so have loops of their own.
    #[inline(never)]
    pub(super) fn read_names(&mut self) {
        let is_valid = self.fast_paths.covers_names;
        self.read_while(|pass, op, words| match op {
            Op::Name => pass.name(words, 2).map(|()| is_valid),
            Op::MemberName => {
                pass.name(words, 3)?;
                append(&mut pass.module.member_name_offsets, pass.offset).map(|()| is_valid)
            }
            _ => None,
        });
    }

    #[inline(always)]
    fn name(&mut self, words: &[u32], first_word: usize) -> Option<()> {
        whole_string(words.get(first_word..)?)?;
        self.enter(Position::Names)?;
        self.refer(*words.get(1)?, IdFlags::ANY_KIND)
    }

    /// Reads the decorations that come next.
    #[inline(never)]
    pub(super) fn read_decorations(&mut self) {
        let is_valid = self.fast_paths.covers_decorations;
        self.read_while(|pass, op, words| {
            let read = match (op, words) {
                (Op::Decorate, [_, target, kind, parameters @ ..]) => pass.decorate(*target, None, *kind, parameters),
                (Op::MemberDecorate, [_, target, member, kind, parameters @ ..]) => {
                    pass.decorate(*target, Some(*member), *kind, parameters)
                }
                _ => None,
            };
            read.map(|()| is_valid)
        });
    }

    #[inline(always)]
    fn decorate(&mut self, target: u32, member: Option<u32>, kind: u32, parameters: &[u32]) -> Option<()> {
        // Those of extensions are left to the general reader, so that `bit` is one shift here.
        require(kind < DecorationList::OWN_BITS)?;
        self.enumerant_with(Kind::Decoration, kind, parameters)?;
        self.enter(Position::Annotations)?;
        self.refer(target, IdFlags::ANY_KIND)?;
        self.module.decoration_kinds |= DecorationList::bit(Decoration(kind));
        let record = DecorationRecord::new(Decoration(kind), Id(target), member, self.offset, parameters);
        append(&mut self.module.decoration_records, record)
    }

    #[inline(always)]
    pub(super) fn group(&mut self, words: &[u32]) -> Option<()> {
        let [_, id] = *words else { return None };
        self.enter(Position::Annotations)?;
        let (offset, flags) = (self.offset, IdFlags::OTHER.into());
        self.define(id, IdFlags::OTHER, Def { offset, op: Op::DecorationGroup, flags, ..Def::default() })
    }

    #[inline(always)]
    pub(super) fn group_decorate(&mut self, words: &[u32]) -> Option<()> {
        let [_, group, ref targets @ ..] = *words else { return None };
        self.enter(Position::Annotations)?;
        require(self.def(group)?.op == Op::DecorationGroup)?;
        targets.iter().try_for_each(|target| self.refer(*target, IdFlags::ANY_KIND))?;
        self.record_group_decoration(&self.raw(words));
        Some(())
    }
}
