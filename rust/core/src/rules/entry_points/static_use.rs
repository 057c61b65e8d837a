//! The global variables that an entry point uses through its calls, against those that it lists.

use smallvec::SmallVec;

use crate::rules::prelude::*;

rules! {
    error UNLISTED = "interface/variable-not-listed", "SPIR-V OpEntryPoint",
        "An entry point lists every global variable that its call tree uses; before SPIR-V 1.4, every Input and Output variable.";
    error PUSH_CONSTANTS = "interface/second-push-constant-used", "Vulkan, Push Constant Interface",
        "An entry point uses at most one push constant block.", vuids [6674];
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) struct IdSet(SmallVec<[u64; 32]>);

impl IdSet {
    #[inline]
    pub(super) fn new(cx: &Cx) -> Self {
        Self(SmallVec::from_elem(0, cx.defs.slot_count().div_ceil(64)))
    }

    /// Whether `id` is new.
    #[inline]
    pub(super) fn insert(&mut self, cx: &Cx, id: Id) -> bool {
        let slot = cx.defs.slot(id);
        let (word, bit) = (&mut self.0[slot / 64], 1 << (slot % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    pub(super) fn remove(&mut self, cx: &Cx, id: Id) {
        let slot = cx.defs.slot(id);
        self.0[slot / 64] &= !(1 << (slot % 64));
    }
}

/// What using a variable commits an entry point to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Duty {
    #[default]
    None,
    List,
    /// From SPIR-V 1.4 these are listed, and counted there.
    UseNoOtherPushConstant,
}

fn duty_of(cx: &Cx, variable: Inst) -> Duty {
    match StorageClass(variable.arg(0)) {
        _ if cx.is_poisoned(variable.result()) => Duty::None,
        _ if cx.version() >= Version::V1_4 => Duty::List,
        StorageClass::Input | StorageClass::Output => Duty::List,
        StorageClass::PushConstant if cx.is_vulkan() && !cx.has(Capability::PushConstantBanksNV) => {
            Duty::UseNoOtherPushConstant
        }
        _ => Duty::None,
    }
}

#[cold]
fn report_unlisted(cx: &Cx, entry: EntryPoint, found: IdUse) {
    let id = found.id;
    report!(cx, UNLISTED, entry, "{entry} uses {id}, but does not list it in its interface")
        .declaration(cx, id)
        .related(cx.inst_at(found.offset), "used here")
        .help(format_args!("add {id} to the end of this OpEntryPoint"));
}

#[cold]
fn report_push_constants(cx: &Cx, entry: EntryPoint, first: Id, second: Id) {
    report!(cx, PUSH_CONSTANTS, entry, "{entry} can use one push constant block, but uses both {first} and {second}")
        .declaration(cx, second)
        .declaration(cx, first);
}

/// `settled` starts as the variables that `entry` lists.
pub(super) fn check_only_entry_point(cx: &Cx, entry: EntryPoint, settled: &mut IdSet) {
    let mut push_constant = None;
    for function in cx.functions.iter().filter(|function| !function.stages.is_empty()) {
        for found in cx.global_uses_in(function).iter().filter(|found| settled.insert(cx, found.id)) {
            match (duty_of(cx, cx.def(found.id)), push_constant) {
                (Duty::None, _) => {}
                (Duty::List, _) => report_unlisted(cx, entry, *found),
                (Duty::UseNoOtherPushConstant, None) => push_constant = Some(found.id),
                (Duty::UseNoOtherPushConstant, Some(first)) => report_push_constants(cx, entry, first, found.id),
            }
        }
    }
}

/// Takes entry points 64 at a time, as bit masks that flow down the call graph.
pub(super) fn check_many_entry_points(cx: &Cx) {
    if cx.entry_points().len() == 0 || cx.global_uses.is_empty() {
        return;
    }
    let mut search = Search::new(cx);
    for first in (0..cx.entry_points().len()).step_by(BATCH) {
        if cx.findings.is_full() || !cx.afford(search.check_batch(first), Place::MODULE) {
            return;
        }
    }
}

pub(super) const BATCH: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
struct Global {
    duty: Duty,
    /// The entry points of batch `batch` that list it, or whose use of it has been seen.
    settled: u64,
    batch: usize,
}

#[derive(Clone, Copy, Default)]
struct Callee {
    /// Whether it leads to a use that could be an error. No other function is visited.
    matters: bool,
    is_visited: bool,
    reached_by: u64,
}

struct Search<'c> {
    cx: &'c Cx<'c>,
    globals: SmallVec<[Global; 32]>,
    callees: SmallVec<[Callee; 32]>,
    /// By entry point; it may be empty.
    is_cleared: Vec<bool>,
}

/// The position of `id` among the global variables.
pub(super) fn global_index(cx: &Cx, id: Id) -> Option<usize> {
    cx.global_variable_offsets.binary_search(&cx.defs.get(id).offset).ok()
}

impl<'c> Search<'c> {
    fn new(cx: &'c Cx<'c>) -> Self {
        let mut globals: SmallVec<[Global; 32]> =
            cx.global_variables().map(|variable| Global { duty: duty_of(cx, variable), ..Global::default() }).collect();
        // For each variable, how many entry points in a row, from the first, list it.
        let mut listings = SmallVec::<[usize; 32]>::from_elem(0, globals.len());
        for entry in cx.entry_points() {
            for index in entry.interface().filter_map(|(_, id)| global_index(cx, id)) {
                listings[index] += usize::from(listings[index] == entry.index);
            }
        }
        let push_constants = globals.iter().filter(|global| global.duty == Duty::UseNoOtherPushConstant).count();
        for (global, listings) in globals.iter_mut().zip(listings) {
            if listings == cx.entry_points().len()
                || (global.duty == Duty::UseNoOtherPushConstant && push_constants == 1)
            {
                global.duty = Duty::None;
            }
        }
        let mut callees = SmallVec::<[Callee; 32]>::from_elem(Callee::default(), cx.functions.len());
        let has_cycles = !cx.call_graph.recursive_calls.is_empty();
        for function in cx.call_graph.callees_first.iter().map(|index| &cx.functions[*index as usize]) {
            let mut used = cx.global_uses_in(function).iter().filter_map(|found| global_index(cx, found.id));
            let mut called = cx.calls_in(function).iter().filter_map(|call| cx.function(call.callee));
            callees[function.index as usize].matters = has_cycles
                || called.any(|callee| callees[callee.index as usize].matters)
                || used.any(|index| globals[index].duty != Duty::None);
        }
        let is_cleared = super::screening::cleared_entry_points(cx, globals.iter().map(|global| global.duty));
        Self { cx, globals, callees, is_cleared }
    }

    fn global(&mut self, id: Id, batch: usize) -> Option<&mut Global> {
        let global = self.globals.get_mut(global_index(self.cx, id)?)?;
        if global.batch != batch {
            (global.batch, global.settled) = (batch, 0);
        }
        Some(global)
    }

    /// Returns the steps that it took.
    fn check_batch(&mut self, first: usize) -> usize {
        let cx = self.cx;
        let mut order = SmallVec::new();
        for (bit, entry) in (0..BATCH).map_while(|bit| Some((bit, cx.entry_point(first + bit)?))) {
            let is_suspect = self.is_cleared.get(entry.index) != Some(&true);
            let Some(root) = entry.function().filter(|root| is_suspect && self.callees[root.index as usize].matters)
            else {
                continue;
            };
            self.callees[root.index as usize].reached_by |= 1 << bit;
            self.append_callees_first(root, &mut order);
            for (_, id) in entry.interface() {
                self.global(id, first).into_iter().for_each(|global| global.settled |= 1 << bit);
            }
        }
        let mut push_constants = [None; BATCH];
        for function in order.iter().rev() {
            let reached_by = self.callees[function.index as usize].reached_by;
            for callee in cx.calls_in(function).iter().filter_map(|call| cx.function(call.callee)) {
                self.callees[callee.index as usize].reached_by |= reached_by;
            }
            for found in cx.global_uses_in(function) {
                self.check_use(*found, reached_by, first, &mut push_constants);
            }
        }
        for function in &order {
            self.callees[function.index as usize] = Callee { matters: true, ..Callee::default() };
        }
        order.iter().map(|function| function.calls.len() + function.global_uses.len()).sum()
    }

    fn append_callees_first(&mut self, root: &'c Function, order: &mut SmallVec<[&'c Function; 32]>) {
        let cx = self.cx;
        let mut enter = |function: &Function| {
            let callee = &mut self.callees[function.index as usize];
            callee.matters && !std::mem::replace(&mut callee.is_visited, true)
        };
        let mut stack = SmallVec::<[_; 16]>::new();
        stack.extend(enter(root).then(|| (root, cx.calls_in(root).iter())));
        while let Some((function, calls)) = stack.last_mut() {
            match calls.filter_map(|call| cx.function(call.callee)).find(|callee| enter(callee)) {
                Some(callee) => stack.push((callee, cx.calls_in(callee).iter())),
                None => {
                    order.push(function);
                    stack.pop();
                }
            }
        }
    }

    fn check_use(&mut self, found: IdUse, reached_by: u64, first: usize, push_constants: &mut [Option<Id>; BATCH]) {
        let cx = self.cx;
        let Some(global) = self.global(found.id, first).filter(|global| global.duty != Duty::None) else { return };
        let mut unsettled = reached_by & !global.settled;
        global.settled |= reached_by;
        while unsettled != 0 && !cx.findings.is_full() {
            let bit = unsettled.trailing_zeros() as usize;
            unsettled &= unsettled - 1;
            let Some(entry) = cx.entry_point(first + bit) else { continue };
            if global.duty == Duty::List {
                report_unlisted(cx, entry, found);
            } else if let Some(other) = push_constants[bit].replace(found.id) {
                report_push_constants(cx, entry, other, found.id);
            }
        }
    }
}
