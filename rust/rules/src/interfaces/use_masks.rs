//! Bounds the work of `static_use.rs` where there are many entry points, by carrying 64 variables at a time up the call
//! graph as bit masks.

use crate::prelude::*;

const BATCH: usize = u64::BITS as usize;
/// How many times over the module's size the batches can take together.
const MOST_PASSES: usize = 16;

/// A variable whose use commits an entry point to list it or, if not, to use no other such variable.
pub(super) type Watched = (Id, bool);

/// For each entry point, whether it may be at fault. `watched` is sorted.
pub(super) fn suspects(cx: &Cx, watched: &[Watched]) -> SmallVec<[bool; 32]> {
    let listings: usize = cx.entry_points().map(|entry| 1 + entry.interface().len()).sum();
    let steps = cx.functions.len() + cx.calls.len() + cx.global_uses.len() + listings;
    let is_quick = watched.len().div_ceil(BATCH).saturating_mul(steps) / MOST_PASSES <= cx.words.len();
    if !is_quick || !cx.call_graph.recursive_calls.is_empty() {
        return SmallVec::from_elem(true, cx.entry_points().len());
    }
    let mut is_suspect = SmallVec::from_elem(false, cx.entry_points().len());
    let mut exclusive = SmallVec::<[u32; 32]>::from_elem(0, is_suspect.len());
    for batch in watched.chunks(BATCH) {
        let bit_of = |id| batch.binary_search_by_key(&id, |own| own.0).map_or(0, |rank| 1u64 << rank);
        let to_list = batch.iter().rev().fold(0, |bits, (_, is_to_list)| bits << 1 | u64::from(*is_to_list));
        let used =
            with_callees(cx, |function| cx.global_uses_in(function).iter().fold(0, |bits, it| bits | bit_of(it.id)));
        for entry in cx.entry_points() {
            let used = entry.function().map_or(0, |root| used[root.index as usize]);
            let listed = entry.interface().fold(0, |bits, (_, id)| bits | bit_of(id));
            exclusive[entry.index] += (used & !to_list).count_ones();
            is_suspect[entry.index] |= used & to_list & !listed != 0 || exclusive[entry.index] > 1;
        }
    }
    is_suspect
}

/// For each function, its `own` bits and those of all that it calls.
fn with_callees(cx: &Cx, own: impl Fn(&Function) -> u64) -> SmallVec<[u64; 32]> {
    let mut used = SmallVec::from_elem(0, cx.functions.len());
    for function in cx.call_graph.callees_first.iter().map(|index| &cx.functions[*index as usize]) {
        let callees = cx.calls_in(function).iter().filter_map(|call| cx.function(call.callee));
        used[function.index as usize] = callees.fold(own(function), |bits, callee| bits | used[callee.index as usize]);
    }
    used
}
