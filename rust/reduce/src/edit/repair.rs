//! Ends an edit, so that nothing names an id that has gone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use spvcheck_binary::Header;
use spvcheck_grammar::Op;

use super::{Edit, StandIn, State};
use crate::instruction::{Instruction, Word};
use crate::module::Draft;

impl Edit<'_> {
    pub fn finish(mut self) -> Draft {
        self.repair_control_flow();
        self.remove_dependents();
        let module = self.module;
        let kept = |edit: &mut Self, at| {
            (edit.states[at] == State::Kept).then(|| edit.with_replacements(edit.get(at).clone()))
        };
        let kept: Vec<_> = (0..module.len()).map(|at| kept(&mut self, at)).collect();
        // Mending these can declare more, which they may need before them.
        for (before, list) in std::mem::take(&mut self.inserted) {
            for inst in list {
                let inst = self.with_replacements(inst);
                self.insert(before, inst);
            }
        }
        let mut instructions = Vec::new();
        for (at, inst) in kept.into_iter().chain([None]).enumerate() {
            if let Some(list) = self.inserted.first_entry().filter(|list| *list.key() == at) {
                instructions.extend(list.remove());
            }
            instructions.extend(inst);
        }
        let header = module.draft.header;
        let bound = if self.last_new_id == 0 { header.bound } else { header.bound.max(self.last_new_id + 1) };
        Draft { header: Header { bound, ..header }, instructions }
    }

    /// In module order, so that a type is removed before its values are looked at.
    fn remove_dependents(&mut self) {
        let module = self.module;
        let mut pending: BinaryHeap<_> = (0..module.len()).filter(|at| self.is_removed(*at)).map(Reverse).collect();
        while let Some(Reverse(at)) = pending.pop() {
            let Some(id) = module[at].result().filter(|id| module.index_of(*id) == Some(at)) else { continue };
            for user in module.users(id) {
                if self.states[user] == State::Kept && !self.can_do_without(user, id, at) {
                    self.remove(user);
                    let function = module.function_at(user).filter(|it| it.range.start == user);
                    pending.extend(function.map_or(user..user + 1, |it| it.range.clone()).map(Reverse));
                }
            }
        }
    }

    fn can_do_without(&self, user: usize, id: u32, definition: usize) -> bool {
        let inst = self.get(user);
        if inst.target() == Some(id) {
            return false;
        }
        if self.replaced_ids.contains_key(&id) {
            return true;
        }
        if let Some(start) = inst.list_start() {
            return inst.words.iter().take(start).all(|word| !word.is_use() || word.value != id);
        }
        let takes_stand_in = self.stand_in != StandIn::Nothing || inst.is_terminator();
        // Debug information can name a function's values from outside it.
        (takes_stand_in && self.has_stand_in(definition) && !self.module.is_global(user))
            || (self.rewritten.contains_key(&user) && inst.uses().all(|used| used != id))
    }

    fn removed_definition(&self, id: u32) -> Option<usize> {
        self.module.index_of(id).filter(|at| self.is_removed(*at))
    }

    fn with_replacements(&mut self, inst: Instruction) -> Instruction {
        if inst.uses().all(|id| self.removed_definition(id).is_none()) {
            return inst;
        }
        let list_start = inst.list_start().unwrap_or(usize::MAX);
        let words = inst.words.iter().enumerate().filter_map(|(at, word)| {
            if !word.is_use() || self.removed_definition(word.value).is_none() {
                return Some(*word);
            }
            (at < list_start).then(|| Word { value: self.replacement(word.value), ..*word })
        });
        inst.with_words(words)
    }

    /// What takes the place of an id that has gone.
    fn replacement(&mut self, id: u32) -> u32 {
        let id = self.resolve(id);
        let removed = self.removed_definition(id).filter(|at| self.module[*at].op != Op::Function);
        removed.and_then(|at| self.stand_in_for(self.module[at].type_id()?, at)).unwrap_or(id)
    }
}
