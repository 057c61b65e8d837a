//! Clears entry points of static-use faults, for modules with many entry points and few variables.
//!
//! `static_use` carries 64 entry points at a time down the call graph. This carries 64 variables at a time up it.

use super::static_use::{BATCH, Duty, global_index};
use crate::rules::prelude::*;

/// For each entry point, whether it is certain to meet the `duties` of the global variables. Empty where the search
/// by entry point is the quicker one.
pub(super) fn cleared_entry_points(cx: &Cx, duties: impl Iterator<Item = Duty> + Clone) -> Vec<bool> {
    let batches = duties.clone().filter(|duty| *duty != Duty::None).count().div_ceil(BATCH);
    if 2 * batches >= cx.entry_points().len() / BATCH || !cx.call_graph.recursive_calls.is_empty() {
        return Vec::new();
    }
    let watched: Vec<(usize, Duty)> = duties.enumerate().filter(|(_, duty)| *duty != Duty::None).collect();
    let listings: usize = cx.entry_points().map(|entry| 1 + entry.interface().len()).sum();
    let steps = cx.functions.len() + cx.calls.len() + cx.global_uses.len() + listings;
    let mut is_cleared = vec![true; cx.entry_points().len()];
    let mut push_constants = vec![0; is_cleared.len()];
    for batch in watched.chunks(BATCH).take_while(|_| cx.afford(steps, Place::MODULE)) {
        let bit_of = |id| {
            let rank = global_index(cx, id).and_then(|index| batch.binary_search_by_key(&index, |own| own.0).ok());
            rank.map_or(0, |rank| 1u64 << rank)
        };
        let to_list = batch.iter().rev().fold(0, |bits, (_, duty)| bits << 1 | u64::from(*duty == Duty::List));
        let used = variables_used(cx, bit_of);
        for entry in cx.entry_points() {
            let used = entry.function().map_or(0, |root| used[root.index as usize]);
            let listed = entry.interface().fold(0, |bits, (_, id)| bits | bit_of(id));
            push_constants[entry.index] += (used & !to_list).count_ones();
            is_cleared[entry.index] &= used & to_list & !listed == 0 && push_constants[entry.index] <= 1;
        }
    }
    is_cleared
}

/// For each function, the bits of the variables that it or its callees use.
fn variables_used(cx: &Cx, bit_of: impl Fn(Id) -> u64) -> Vec<u64> {
    let mut used = vec![0; cx.functions.len()];
    for function in cx.call_graph.callees_first.iter().map(|index| &cx.functions[*index as usize]) {
        let own = cx.global_uses_in(function).iter().fold(0, |bits, found| bits | bit_of(found.id));
        let callees = cx.calls_in(function).iter().filter_map(|call| cx.function(call.callee));
        used[function.index as usize] = callees.fold(own, |bits, callee| bits | used[callee.index as usize]);
    }
    used
}
