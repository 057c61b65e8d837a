//! Changes to a module. A pass says what goes, and the edit mends whatever named it.

mod control_flow;
mod repair;
mod stand_ins;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use spvcheck_grammar::Op;

use crate::instruction::Instruction;
use crate::module::Module;

/// What takes the place of a value that is removed from a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandIn {
    Zero,
    Undef,
    /// Its users go too.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Kept,
    Moved,
    Removed,
}

pub struct Edit<'m> {
    pub module: &'m Module,
    pub stand_in: StandIn,
    states: Vec<State>,
    rewritten: HashMap<usize, Instruction>,
    /// By the index of the instruction that they come before.
    inserted: BTreeMap<usize, Vec<Instruction>>,
    replaced_ids: HashMap<u32, u32>,
    /// The functions whose branches have changed, by their first instruction.
    changed_cfgs: BTreeSet<usize>,
    /// Types, constants and stand-ins, by all that they say but their result.
    declared: Option<HashMap<Vec<u32>, u32>>,
    last_new_id: u32,
}

impl<'m> Edit<'m> {
    pub fn new(module: &'m Module) -> Self {
        let (rewritten, inserted, replaced_ids, changed_cfgs, declared, last_new_id) = Default::default();
        let (stand_in, states) = (StandIn::Zero, vec![State::Kept; module.len()]);
        Self { module, stand_in, states, rewritten, inserted, replaced_ids, changed_cfgs, declared, last_new_id }
    }

    /// The instruction as it is by now.
    pub fn get(&self, at: usize) -> &Instruction {
        self.rewritten.get(&at).unwrap_or(&self.module[at])
    }

    pub fn is_removed(&self, at: usize) -> bool {
        self.states[at] == State::Removed
    }

    /// An `OpFunction` takes what is left of its function with it.
    pub fn remove(&mut self, at: usize) {
        let function = (self.module[at].op == Op::Function).then(|| self.module.function_at(at)).flatten();
        let states = &mut self.states[function.map_or(at..at + 1, |it| it.range.clone())];
        states.iter_mut().filter(|state| **state == State::Kept).for_each(|state| *state = State::Removed);
    }

    pub fn rewrite(&mut self, at: usize, inst: Instruction) {
        self.rewritten.insert(at, inst);
    }

    pub fn insert(&mut self, before: usize, inst: Instruction) {
        self.inserted.entry(before).or_default().push(inst);
    }

    pub fn relocate(&mut self, at: usize, before: usize) {
        self.states[at] = State::Moved;
        self.insert(before, self.get(at).clone());
    }

    /// Removes a definition, and gives its users `by` instead. It does nothing if that leads back to it.
    pub fn replace(&mut self, at: usize, by: u32) {
        let by = self.resolve(by);
        if let Some(id) = self.module[at].result().filter(|id| *id != by && self.states[at] == State::Kept) {
            self.replaced_ids.entry(id).or_insert(by);
            self.remove(at);
        }
    }

    /// The id that `id` has been replaced by, or itself.
    fn resolve(&mut self, mut id: u32) -> u32 {
        let mut last = id;
        while let Some(next) = self.replaced_ids.get(&last) {
            last = *next;
        }
        // Shortens the chain, which can be as long as the module.
        while let Some(next) = self.replaced_ids.get_mut(&id) {
            id = std::mem::replace(next, last);
        }
        last
    }

    /// The lowest that is free. Raising the bound could remove a fault, so gaps are filled first.
    pub fn new_id(&mut self) -> u32 {
        let is_free = |id: &u32| self.module.index_of(*id).is_none() && self.module.users(*id).next().is_none();
        self.last_new_id = (self.last_new_id + 1..).find(is_free).unwrap_or_default();
        self.last_new_id
    }
}
