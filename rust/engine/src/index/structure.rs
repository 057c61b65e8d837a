//! Records entry points, variables, functions and the other things that have a table.

use spvcheck_binary::{LiteralString, RawInstruction};
use spvcheck_grammar::{AddressingModel, ExecutionModel, ExtSet, MemoryModel, Op};

use super::Indexer;
use super::decoding::EXTENDED;
use super::placement::Position;
use super::plan::Role;
use spvcheck_module::{Block, Call, EntryRecord, ExecutionModels, Function, Id, IdFlags, LEADING_MODES};

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn record(&mut self, raw: &RawInstruction<'_>, role: Role) {
        let offset = raw.offset as u32;
        match role {
            Role::None => {}
            Role::Type => self.record_type(raw),
            Role::Function => self.record_function_id(raw),
            Role::Import => self.record_import(raw),
            Role::EntryPoint => self.record_entry_point(raw),
            Role::Parameter if self.position == Position::FunctionHeader => self.module.parameter_offsets.push(offset),
            Role::Parameter => {}
            _ if self.is_broken(raw) => {}
            Role::Declaration => {
                // Those in their place have been read ahead.
                if self.progress.has_passed_declarations() {
                    self.declare(raw);
                }
            }
            Role::MemoryModel => self.record_models(raw),
            Role::MemberName => self.module.member_name_offsets.push(offset),
            Role::Mode => self.record_mode(raw),
            Role::Decoration => self.record_decoration(raw, None),
            Role::MemberDecoration => self.record_decoration(raw, Some(raw.word(2))),
            Role::GroupDecoration => self.record_group_decoration(raw),
            Role::ForwardPointer => self.record_forward_pointer(raw),
            Role::Variable if self.entry_block == 0 => {
                self.module.global_variable_offsets.push(offset);
                self.module.defs.get(Id(raw.word(2))).mark(IdFlags::GLOBAL_VARIABLE);
            }
            Role::Variable => {}
            Role::Call => self.module.calls.push(Call { callee: Id(raw.word(3)), offset }),
            Role::Extended if self.set_of(raw).is_some_and(ExtSet::is_non_semantic) => {
                self.module.defs.get(Id(raw.word(2))).mark(IdFlags::NON_SEMANTIC);
            }
            Role::Extended => {}
        }
    }

    pub(super) fn record_models(&mut self, raw: &RawInstruction<'_>) {
        self.module.addressing_model = AddressingModel(raw.word(1));
        self.module.memory_model = MemoryModel(raw.word(2));
    }

    pub(super) fn record_mode(&mut self, raw: &RawInstruction<'_>) {
        self.module.mode_records.push((Id(raw.word(1)), raw.offset as u32));
    }

    fn record_import(&mut self, raw: &RawInstruction<'_>) {
        let Some(id) = self.result_of(raw) else { return };
        let name = raw.words.get(2..).and_then(LiteralString::starting).unwrap_or_default();
        let set = ExtSet::from_import_name(&name.bytes());
        self.module.defs.entry(id).home = set.map_or(u32::MAX, |set| set as u32);
        if set.is_none() && !self.is_broken(raw) {
            report!(self.findings, EXTENDED, raw, "{name} is not a known extended instruction set").word(2);
            self.module.defs.get(id).mark(IdFlags::POISONED);
            self.mark_broken(raw);
        }
    }

    fn record_entry_point(&mut self, raw: &RawInstruction<'_>) {
        let model_word = if raw.op() == Op::EntryPoint { 1 } else { 2 };
        let name = raw.words.get(model_word + 2..).and_then(LiteralString::starting).unwrap_or_default();
        self.record_named_entry_point(raw, model_word, name);
    }

    #[inline(always)]
    pub(super) fn record_named_entry_point(
        &mut self,
        raw: &RawInstruction<'_>,
        model_word: usize,
        name: LiteralString<'_>,
    ) {
        let model = ExecutionModel(raw.word(model_word));
        let stage = ExecutionModels::of(model);
        self.module.stages |= stage;
        self.module.entry_records.push(EntryRecord {
            offset: raw.offset as u32,
            model,
            stage,
            function_id: Id(raw.word(model_word + 1)),
            name_word: model_word as u16 + 2,
            interface_word: (model_word + 2 + name.word_count()) as u16,
            modes: 0..0,
        });
    }

    pub(super) fn link_entry_points(&mut self) {
        let tables = &mut *self.module.tables;
        tables.mode_records.sort_unstable();
        if tables.mode_records.len() > LEADING_MODES {
            move_repeated_modes_back(&mut tables.mode_records, self.module.words);
        }
        for entry in &mut tables.entry_records {
            let before = |end: &dyn Fn(Id) -> bool| tables.mode_records.partition_point(|(id, _)| end(*id)) as u32;
            entry.modes = before(&|id| id < entry.function_id)..before(&|id| id <= entry.function_id);
        }
    }

    #[inline(always)]
    pub(super) fn open_function(&mut self, raw: &RawInstruction<'_>) {
        let module = &mut self.module.tables.records;
        let empty_at = |at: usize| at as u32..at as u32;
        module.functions.push(Function {
            id: Id(raw.word(2)),
            index: module.functions.len() as u32,
            words: empty_at(raw.offset),
            parameters: empty_at(module.parameter_offsets.len()),
            blocks: empty_at(module.blocks.len()),
            calls: empty_at(module.calls.len()),
            global_uses: empty_at(module.global_uses.len()),
            stages: ExecutionModels::empty(),
            is_entry_point: false,
            is_malformed: false,
        });
        // Parameters belong to the first block, so that they dominate what it does.
        self.entry_block = module.blocks.len() as u32;
        self.block = self.entry_block;
        self.position = Position::FunctionHeader;
    }

    fn record_function_id(&mut self, raw: &RawInstruction<'_>) {
        if let Some(id) = self.result_of(raw) {
            self.module.defs.entry(id).home = self.module.functions.len() as u32 - 1;
        }
    }

    pub(super) fn close_function(&mut self, end: usize) {
        let module = &mut self.module.tables.records;
        if let Some(function) = module.functions.last_mut() {
            function.words.end = end as u32;
            function.parameters.end = module.parameter_offsets.len() as u32;
            function.blocks.end = module.blocks.len() as u32;
            function.calls.end = module.calls.len() as u32;
            function.global_uses.end = module.global_uses.len() as u32;
            if function.blocks.is_empty() {
                // A declaration's parameters must not seem to belong to the next function.
                module.blocks.push(Block::default());
            }
        }
        (self.block, self.entry_block, self.position) = (0, 0, Position::BetweenFunctions);
    }

    #[inline]
    pub(super) fn open_block(&mut self, raw: &RawInstruction<'_>) {
        self.block = self.module.blocks.len() as u32;
        self.module.blocks.push(Block { label: raw.offset as u32, ..Block::default() });
        self.position = if self.block == self.entry_block { Position::Variables } else { Position::Phis };
    }

    pub(super) fn mark_function_malformed(&mut self) {
        if let Some(function) = self.module.tables.functions.last_mut().filter(|_| self.entry_block != 0) {
            function.is_malformed = true;
        }
    }
}

/// Puts each function's first mode of each kind ahead of its repeats, so that no search has to pass those.
#[cold]
fn move_repeated_modes_back(records: &mut [(Id, u32)], words: &[u32]) {
    for of_function in records.chunk_by_mut(|a, b| a.0 == b.0).filter(|records| records.len() > LEADING_MODES) {
        let mut seen = foldhash::HashSet::default();
        of_function.sort_by_cached_key(|(_, offset)| !seen.insert(words.get(*offset as usize + 2)));
    }
}
