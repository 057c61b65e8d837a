//! The global variables that an entry point uses through its calls, and through the initializers and constants there.
//!
//! Each function is summarised once, and one that adds nothing to a callee's set shares it. Sets could still add up to
//! functions times variables, so a function whose set is too costly to build stays open, and is searched on demand.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use spvcheck_grammar::{Capability, Class, Op};

use crate::analysis::Model;
use crate::index::{EntryPoint, ExecutionModels, Id, IdFlags, IdUse, Inst, Module};

/// Variables, sorted by id. Entry points that get theirs from the same function share the allocation.
pub type Variables = Rc<[Id]>;

#[derive(Clone)]
enum Summary {
    Closed(Variables),
    /// The index of the parts to search from.
    Open(u32),
}

impl Summary {
    fn identity(&self) -> (bool, usize) {
        match self {
            Self::Closed(set) => (true, set.as_ptr().addr()),
            Self::Open(function) => (false, *function as usize),
        }
    }
}

/// What a function uses itself, and the distinct summaries of its callees.
#[derive(Default)]
struct Parts {
    own: Vec<Id>,
    callees: Vec<Summary>,
}

/// How many ids a function can copy or look up for each of its own variables and callees.
const STEPS_PER_PART: usize = 64;

pub struct StaticUse<'m> {
    model: &'m Model<'m>,
    summaries: Vec<Summary>,
    /// By function, and then by declaration that leads to a variable; filled for the open ones.
    parts: Vec<Parts>,
    empty: Variables,
    steps: Cell<usize>,
}

impl<'m> StaticUse<'m> {
    /// Summarises the uses that are `wanted`, in linear time. The fewer they are, the less there is to search later.
    pub fn new(model: &'m Model<'m>, wanted: impl Fn(IdUse) -> bool) -> Self {
        let count = model.functions.len();
        let mut all = Self {
            model,
            // A call that closes a cycle finds its callee still open.
            summaries: (0..count as u32).map(Summary::Open).collect(),
            parts: std::iter::repeat_with(Parts::default).take(count).collect(),
            empty: Variables::from([]),
            steps: Cell::new(0),
        };
        let mut spare_steps = model.words.len();
        // A declaration is summarised like a function that its users call.
        let mut declarations = HashMap::<Id, u32>::default();
        for uses in model.uses_in_declarations().chunk_by(|a, b| a.offset == b.offset) {
            let index = all.summaries.len() as u32;
            all.summaries.push(Summary::Open(index));
            all.parts.push(Parts::default());
            let variables = uses.iter().filter(|found| model.is(found.id, IdFlags::GLOBAL_VARIABLE) && wanted(**found));
            all.add(
                index,
                variables,
                uses.iter().filter_map(|found| declarations.get(&found.id).copied()),
                &mut spare_steps,
            );
            declarations.insert(model.inst_at(uses[0].offset).result(), index);
        }
        for function in model.call_graph.callees_first.iter().map(|index| &model.functions[*index as usize]) {
            let mut named = Vec::new();
            for inst in model.body(function).take_while(|_| !declarations.is_empty()) {
                model.for_each_id(inst, |_, id| named.extend(declarations.get(&id)));
            }
            let called = model.calls_in(function).iter().filter_map(|call| Some(model.function(call.callee)?.index));
            let variables = model.global_uses_in(function).iter().filter(|found| wanted(**found));
            all.add(function.index, variables, called.chain(named), &mut spare_steps);
        }
        all
    }

    fn add<'u>(
        &mut self,
        index: u32,
        uses: impl Iterator<Item = &'u IdUse>,
        called: impl Iterator<Item = u32>,
        spare_steps: &mut usize,
    ) {
        let mut own: Vec<Id> = uses.map(|found| found.id).collect();
        own.sort_unstable();
        own.dedup();

        let mut callees: Vec<Summary> = called.map(|callee| self.summaries[callee as usize].clone()).collect();
        callees.retain(|summary| !matches!(summary, Summary::Closed(set) if set.is_empty()));
        callees.sort_unstable_by_key(Summary::identity);
        callees.dedup_by_key(|summary| summary.identity());
        let (parts, index) = (Parts { own, callees }, index as usize);
        match self.summarise(&parts, spare_steps) {
            Some(summary) if summary.identity() != (false, index) => self.summaries[index] = summary,
            _ => self.parts[index] = parts,
        }
    }

    /// `None` for a function that stays open.
    fn summarise(&self, Parts { own, callees }: &Parts, spare_steps: &mut usize) -> Option<Summary> {
        if let ([], [only]) = (&own[..], &callees[..]) {
            return Some(only.clone());
        }
        let closed = callees.iter().map(|summary| if let Summary::Closed(set) = summary { Some(set) } else { None });
        let mut sets: Vec<&Variables> = closed.collect::<Option<_>>()?;
        sets.sort_unstable_by_key(|set| set.len());
        let largest = sets.pop().unwrap_or(&self.empty);
        let mut spend = |steps: usize| {
            let excess = steps.saturating_sub(STEPS_PER_PART * (own.len() + callees.len()));
            spare_steps.checked_sub(excess).map(|left| *spare_steps = left)
        };
        spend(sets.iter().map(|set| set.len()).sum())?;
        let others = own.iter().chain(sets.iter().flat_map(|set| set.iter()));
        let mut added: Vec<Id> = others.filter(|id| largest.binary_search(id).is_err()).copied().collect();
        if added.is_empty() {
            return Some(Summary::Closed(Rc::clone(largest)));
        }
        spend(largest.len())?;
        added.extend_from_slice(largest);
        Some(Summary::Closed(sorted(added)))
    }

    /// The variables that the call tree of `entry` names, itself or through declarations.
    pub fn reached(&self, entry: EntryPoint<'_>) -> Variables {
        let Some(root) = entry.function() else { return Rc::clone(&self.empty) };
        let root = &self.summaries[root.index as usize];
        if let Summary::Closed(set) = root {
            return Rc::clone(set);
        }
        let (mut found, mut pending, mut seen) = (Vec::new(), vec![root], HashSet::default());
        while let Some(summary) = pending.pop() {
            self.steps.set(self.steps.get() + 1);
            match summary {
                _ if !seen.insert(summary.identity()) => {}
                Summary::Closed(set) => found.extend_from_slice(set),
                Summary::Open(function) => {
                    let Parts { own, callees } = &self.parts[*function as usize];
                    found.extend_from_slice(own);
                    pending.extend(callees);
                }
            }
        }
        self.steps.set(self.steps.get() + found.len());
        sorted(found)
    }

    /// Vulkan's static use: what `entry` reaches and, for a shader, the `wanted` variables that it lists.
    pub fn reached_or_listed(&self, entry: EntryPoint<'_>, wanted: impl Fn(Id) -> bool) -> Variables {
        let reached = self.reached(entry);
        let is_added =
            |id: &Id| self.model.is(*id, IdFlags::GLOBAL_VARIABLE) && wanted(*id) && reached.binary_search(id).is_err();
        let mut all: Vec<Id> = entry.interface().map(|(_, id)| id).filter(is_added).collect();
        if all.is_empty() || entry.stage() == ExecutionModels::KERNEL {
            return reached;
        }
        self.steps.set(self.steps.get() + reached.len());
        all.extend_from_slice(&reached);
        sorted(all)
    }

    /// The work that queries did since the last call. A caller that asks about every entry point must bound the sum.
    pub fn take_steps(&self) -> usize {
        self.steps.take()
    }
}

/// Without one of these, no declaration can hold the address of a variable.
pub const ADDRESS_HOLDERS: &[Capability] =
    &[Capability::Kernel, Capability::Addresses, Capability::VariablePointersStorageBuffer];

impl Module<'_> {
    /// In module order, each use by a declaration of a global variable, or of a declaration that leads to one. Debug
    /// information is no such use, as it can be removed.
    #[inline]
    pub fn uses_in_declarations(&self) -> Vec<IdUse> {
        // Only an initializer or an `OpSpecConstantOp` names a variable, and neither takes a fast path.
        let end = self.functions.first().map_or(0, |first| first.words.start);
        let start = self.global_variable_offsets.first().map_or(end, |first| *first);
        let mut unchecked = self.unchecked.iter().take_while(|offset| **offset < end);
        let has_any = self.has_any(ADDRESS_HOLDERS) && unchecked.any(|at| *at >= start && self.names_variable(*at));
        if has_any { self.find_uses_in_declarations() } else { Vec::new() }
    }

    #[inline(never)]
    fn names_variable(&self, offset: u32) -> bool {
        let inst = self.inst_at(offset);
        (inst.op.is_variable() || inst.op == Op::SpecConstantOp)
            && inst.ids_from(1).any(|(_, id)| self.is_other_variable(inst, id))
    }

    fn is_other_variable(&self, inst: Inst<'_>, id: Id) -> bool {
        id != inst.result() && self.is(id, IdFlags::GLOBAL_VARIABLE)
    }

    #[inline(never)]
    fn find_uses_in_declarations(&self) -> Vec<IdUse> {
        let (mut uses, mut leads_on) = (Vec::new(), vec![false; self.defs.slot_count()]);
        for inst in self.globals().filter(|inst| inst.result() != Id(0) && inst.op.class() != Some(Class::Extension)) {
            let before = uses.len();
            self.for_each_id(inst, |_, id| {
                uses.extend(
                    (leads_on[self.defs.slot(id)] || self.is_other_variable(inst, id))
                        .then_some(IdUse { id, offset: inst.offset }),
                );
            });
            leads_on[self.defs.slot(inst.result())] = uses.len() > before;
        }
        uses
    }
}

fn sorted(mut ids: Vec<Id>) -> Variables {
    ids.sort();
    ids.dedup();
    ids.into()
}
