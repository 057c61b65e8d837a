//! The global variables that an entry point uses only through a declaration: an initializer, a constant or a type.
//!
//! Debug information is no such use, as it can be removed.

use super::static_use::{UNLISTED, must_be_listed, report_unlisted};
use super::use_masks::{BATCH, bits_of_uses, with_callees};
use crate::prelude::*;

/// Without these, no declaration can hold the address of a variable.
pub(super) static TOPIC: Topic = Topic {
    module: &[check_entry_points],
    capabilities: &[Capability::Kernel, Capability::Addresses, Capability::VariablePointersStorageBuffer],
    ..Topic::of(&[])
};

/// How declarations lead to the variables that must be listed.
#[derive(Default)]
struct References {
    /// In the module's order: a declaration, and its use of a variable or of an earlier such declaration.
    edges: Vec<(Id, IdUse)>,
    /// By function, its uses of those declarations.
    uses: Vec<Vec<IdUse>>,
}

impl References {
    fn of(cx: &Cx, first_function: u32) -> Self {
        let (mut all, mut leads_on) = (Self::default(), vec![false; cx.defs.slot_count()]);
        let declarations = cx.instructions().take_while(|inst| inst.offset < first_function);
        for inst in declarations.filter(|inst| inst.result() != Id(0) && inst.op.class() != Some(Class::Extension)) {
            cx.for_each_id(inst, |_, id| {
                if id != inst.result() && (leads_on[cx.defs.slot(id)] || must_be_listed(cx, id)) {
                    leads_on[cx.defs.slot(inst.result())] = true;
                    all.edges.push((inst.result(), IdUse { id, offset: inst.offset }));
                }
            });
        }
        for function in &cx.functions {
            let mut uses = Vec::new();
            for inst in cx.instructions_from(function.words.start).take_while(|inst| inst.offset < function.words.end) {
                cx.for_each_id(inst, |_, id| {
                    uses.extend(leads_on[cx.defs.slot(id)].then_some(IdUse { id, offset: inst.offset }))
                });
            }
            all.uses.push(uses);
        }
        all
    }

    /// A use of each variable that some function reaches and some entry point does not list, sorted by variable.
    fn suspects(&self, cx: &Cx) -> Vec<IdUse> {
        // For each variable, how many entry points in a row list it.
        let mut listings = vec![0; cx.defs.slot_count()];
        for (rank, entry) in cx.entry_points().enumerate() {
            for (_, id) in entry.interface() {
                let count = &mut listings[cx.defs.slot(id)];
                *count += usize::from(*count == rank);
            }
        }
        let mut is_used = vec![false; cx.defs.slot_count()];
        self.uses.iter().flatten().for_each(|found| is_used[cx.defs.slot(found.id)] = true);
        for (declaration, found) in self.edges.iter().rev() {
            is_used[cx.defs.slot(found.id)] |= is_used[cx.defs.slot(*declaration)];
        }
        let is_suspect = |id| {
            is_used[cx.defs.slot(id)] && must_be_listed(cx, id) && listings[cx.defs.slot(id)] < cx.entry_points().len()
        };
        let mut suspects: Vec<_> = self.edges.iter().map(|(_, found)| *found).filter(|it| is_suspect(it.id)).collect();
        suspects.sort_by_key(|found| found.id);
        suspects.dedup_by_key(|found| found.id);
        suspects
    }

    fn check_batch(&self, cx: &Cx, batch: &[IdUse]) {
        let bit_of = |id| batch.binary_search_by_key(&id, |found| found.id).map_or(0, |rank| 1u64 << rank);
        let mut behind = HashMap::<Id, u64>::default();
        for (declaration, found) in &self.edges {
            let bits = bit_of(found.id) | behind.get(&found.id).unwrap_or(&0);
            *behind.entry(*declaration).or_default() |= bits;
        }
        let indirect = with_callees(cx, |function| bits_of_uses(&self.uses[function.index as usize], |id| behind[&id]));
        // These are reported where they are used.
        let direct = with_callees(cx, |function| bits_of_uses(cx.global_uses_in(function), bit_of));
        for entry in cx.entry_points() {
            let Some(root) = entry.function().map(|function| function.index as usize) else { continue };
            let listed = entry.interface().fold(0, |bits, (_, id)| bits | bit_of(id));
            let unlisted = indirect[root] & !direct[root] & !listed;
            for found in batch.iter().filter(|found| unlisted != 0 && unlisted & bit_of(found.id) != 0) {
                report_unlisted(cx, entry, *found);
            }
        }
    }
}

/// Only an initializer or an `OpSpecConstantOp` names a variable, and neither takes a fast path.
fn names_variable(cx: &Cx, inst: Inst) -> bool {
    let mut is_found = false;
    if matches!(inst.op, Op::Variable | Op::UntypedVariableKHR | Op::SpecConstantOp) && inst.arg_count() > 1 {
        cx.for_each_id(inst, |_, id| is_found |= id != inst.result() && must_be_listed(cx, id));
    }
    is_found
}

fn check_entry_points(cx: &Cx) {
    let (Some(first), Some(entry)) = (cx.functions.first(), cx.entry_points().next()) else { return };
    let mut declarations = cx.unchecked.iter().take_while(|offset| **offset < first.words.start);
    if cx.findings.has_errors() || !declarations.any(|offset| names_variable(cx, cx.inst_at(*offset))) {
        return;
    }
    let references = References::of(cx, first.words.start);
    let listings: usize = cx.entry_points().map(|entry| 1 + entry.interface().len()).sum();
    let uses: usize = references.uses.iter().map(|uses| 1 + uses.len()).sum();
    let steps = references.edges.len() + uses + listings + cx.calls.len() + cx.global_uses.len();
    for batch in references.suspects(cx).chunks(BATCH) {
        if cx.findings.is_done_with(&UNLISTED) || !cx.afford(steps, entry) {
            return;
        }
        references.check_batch(cx, batch);
    }
}
