//! The global variables that an entry point uses through its calls, against those that it lists.

use spvcheck_module::static_use::{ADDRESS_HOLDERS, StaticUse};

use super::use_masks::{Watched, suspects};
use crate::prelude::*;

rules! {
    error UNLISTED = "interface/variable-not-listed", "SPIR-V OpEntryPoint",
        "An entry point lists every global variable that its call tree uses, also through an initializer or a constant; before SPIR-V 1.4, every Input and Output variable.";
    error PUSH_CONSTANTS = "interface/second-push-constant-used", "Vulkan, Push Constant Interface",
        "An entry point uses at most one push constant block.", vuids [6674];
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_indirect_uses], capabilities: ADDRESS_HOLDERS, ..Topic::of(RULES) };

pub(super) struct IdSet(SmallVec<[u64; 8]>);

impl IdSet {
    #[inline]
    pub(super) fn new(cx: &Cx) -> Self {
        match cx.defs.slot_count().div_ceil(64) {
            ..=8 => Self(SmallVec::from_buf([0; 8])),
            words => Self(SmallVec::from_elem(0, words)),
        }
    }

    /// Whether `id` is new.
    #[inline]
    pub(super) fn insert(&mut self, cx: &Cx, id: Id) -> bool {
        let slot = cx.defs.slot(id);
        let (word, bit) = (&mut self.0[slot / 64], 1 << (slot % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    fn contains(&self, cx: &Cx, id: Id) -> bool {
        let slot = cx.defs.slot(id);
        self.0[slot / 64] >> (slot % 64) & 1 != 0
    }

    pub(super) fn remove(&mut self, cx: &Cx, id: Id) {
        let slot = cx.defs.slot(id);
        self.0[slot / 64] &= !(1 << (slot % 64));
    }
}

/// What using a variable commits an entry point to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Requirement {
    None,
    List,
    /// From SPIR-V 1.4 these are listed.
    UseNoOtherPushConstant,
}

#[inline]
fn requirement_of(cx: &Cx, variable: Id) -> Requirement {
    match StorageClass(cx.def(variable).arg(0)) {
        _ if cx.is_poisoned(variable) => Requirement::None,
        _ if cx.version() >= Version::V1_4 => Requirement::List,
        StorageClass::Input | StorageClass::Output => Requirement::List,
        StorageClass::PushConstant if cx.is_vulkan() && !cx.has(Capability::PushConstantBanksNV) => {
            Requirement::UseNoOtherPushConstant
        }
        _ => Requirement::None,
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

/// Checks the uses in `functions`, which `entry` reaches. `known` starts as the variables that it lists.
#[inline]
fn check_uses<'c>(cx: &Cx, entry: EntryPoint, functions: impl Iterator<Item = &'c Function>, known: &mut IdSet) {
    let mut push_constant = None;
    for function in functions {
        for found in cx.global_uses_in(function).iter().filter(|found| known.insert(cx, found.id)) {
            match (requirement_of(cx, found.id), push_constant) {
                (Requirement::None, _) => {}
                (Requirement::List, _) => report_unlisted(cx, entry, *found),
                (Requirement::UseNoOtherPushConstant, None) => push_constant = Some(found.id),
                (Requirement::UseNoOtherPushConstant, Some(first)) => report_push_constants(cx, entry, first, found.id),
            }
        }
    }
}

pub(super) fn check_only_entry_point(cx: &Cx, entry: EntryPoint, listed: &mut IdSet) {
    check_uses(cx, entry, cx.functions.iter().filter(|function| !function.stages.is_empty()), listed);
}

/// Three passes, each slower and more exact than the last: bit masks, summaries of functions, and a search.
#[inline(never)]
pub(super) fn check_many_entry_points(cx: &Cx) {
    if cx.global_uses.is_empty() {
        return;
    }
    let requirements = cx.global_variables().map(|variable| (variable.result(), requirement_of(cx, variable.result())));
    let mut watched: SmallVec<[Watched; 32]> = requirements
        .filter(|(_, requirement)| *requirement != Requirement::None)
        .map(|(id, requirement)| (id, requirement == Requirement::List))
        .collect();
    watched.sort_unstable();
    let is_suspect = suspects(cx, &watched);
    if is_suspect.contains(&true) {
        check_suspects(cx, cx.entry_points().filter(|entry| is_suspect[entry.index]));
    }
}

#[cold]
fn check_suspects<'c>(cx: &'c Cx<'c>, suspects: impl Iterator<Item = EntryPoint<'c>>) {
    let used = StaticUse::new(cx, |found| requirement_of(cx, found.id) != Requirement::None);
    let mut known = IdSet::new(cx);
    for entry in suspects {
        let [wants_unlisted, wants_second] = [&UNLISTED, &PUSH_CONSTANTS].map(|rule| !cx.findings.is_done_with(rule));
        if !wants_unlisted && !wants_second {
            return;
        }
        let reached = used.reached(entry);
        if !cx.afford(used.take_steps() + reached.len(), entry) {
            return;
        }
        entry.interface().for_each(|(_, id)| _ = known.insert(cx, id));
        let unlisted = || reached.iter().filter(|id| !known.contains(cx, **id)).map(|id| requirement_of(cx, *id));
        if (wants_unlisted && unlisted().any(|requirement| requirement == Requirement::List))
            || (wants_second && unlisted().filter(|requirement| *requirement != Requirement::List).count() > 1)
        {
            let functions = call_tree(cx, entry);
            check_uses(cx, entry, functions.iter().copied(), &mut known);
            let uses = functions.iter().flat_map(|function| cx.global_uses_in(function));
            uses.for_each(|found| known.remove(cx, found.id));
        }
        entry.interface().for_each(|(_, id)| known.remove(cx, id));
    }
}

/// The functions that `entry` reaches, the nearest first.
fn call_tree<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>) -> Vec<&'c Function> {
    let (mut functions, mut seen) = (Vec::from_iter(entry.function()), HashSet::default());
    let mut next = 0;
    while let Some(function) = functions.get(next).copied() {
        if !cx.afford(1 + function.calls.len() + function.global_uses.len(), entry) {
            functions.truncate(next);
            break;
        }
        let calls = cx.calls_in(function).iter().filter(|call| seen.insert(call.callee));
        functions.extend(calls.filter_map(|call| cx.function(call.callee)));
        next += 1;
    }
    functions
}

/// From SPIR-V 1.4, a second push constant block also breaks a rule on the interface, so a valid module can skip this.
#[cold]
pub(super) fn check_listed_push_constants(cx: &Cx) {
    if !cx.is_vulkan() || cx.version() < Version::V1_4 || cx.has(Capability::PushConstantBanksNV) {
        return;
    }
    let used = StaticUse::new(cx, |found| cx.variable_storage(found.id) == Some(StorageClass::PushConstant));
    for entry in cx.entry_points() {
        if let [first, second, ..] = *used.reached(entry) {
            report_push_constants(cx, entry, first, second);
        }
        if !cx.afford(used.take_steps(), entry) {
            return;
        }
    }
}

/// The variables that an entry point uses only through a declaration. The others are reported where they are used.
fn check_indirect_uses(cx: &Cx) {
    let must_be_listed =
        |found: &IdUse| cx.is(found.id, IdFlags::GLOBAL_VARIABLE) && requirement_of(cx, found.id) == Requirement::List;
    let mut uses = cx.uses_in_declarations();
    uses.retain(must_be_listed);
    let Some(code) = cx.functions.first().filter(|_| !uses.is_empty() && !cx.findings.has_errors()) else { return };
    let first_uses: HashMap<Id, IdUse> = uses.into_iter().rev().map(|found| (found.id, found)).collect();
    let [indirect, direct] = [true, false].map(|is_indirect| {
        StaticUse::new(cx, |found| {
            first_uses.contains_key(&found.id) && (found.offset < code.words.start) == is_indirect
        })
    });
    for entry in cx.entry_points().take_while(|_| !cx.findings.is_done_with(&UNLISTED)) {
        let (reached, named) = (indirect.reached(entry), direct.reached(entry));
        if !cx.afford(indirect.take_steps() + direct.take_steps() + reached.len(), entry) {
            return;
        }
        let listed: HashSet<Id> = entry.interface().map(|(_, id)| id).collect();
        let unlisted = reached.iter().filter(|id| !listed.contains(id) && named.binary_search(id).is_err());
        unlisted.for_each(|id| report_unlisted(cx, entry, first_uses[id]));
    }
}
