//! Keeps the work linear where many entry points list the same wide blocks.
//!
//! The members of a set of blocks are checked against each other for the first entry point that has it. Later ones look
//! only at the members that lie near their other variables.

use std::hash::Hash;

use crate::prelude::*;

/// Going over a narrower block once for each time that it is listed is linear already.
#[inline]
pub(super) fn is_wide(block: Ty) -> bool {
    block.member_count() > 8
}

/// Something that takes the numbers from a start to an end, which are counted afresh in each group.
pub(super) trait Interval: Copy {
    type Group: Copy + Ord;

    fn bounds(&self) -> (Self::Group, u64, u64);
}

pub(super) struct Intervals<T: Interval> {
    pub(super) sorted: Vec<T>,
    /// For each, its group and the furthest end in that group so far.
    reach: Vec<(T::Group, u64)>,
}

impl<T: Interval> Intervals<T> {
    pub(super) fn new(mut sorted: Vec<T>) -> Self {
        sorted.sort_by_key(T::bounds);
        let mut reach: Vec<_> = sorted.iter().map(T::bounds).map(|(group, _, end)| (group, end)).collect();
        (1..reach.len()).for_each(|index| reach[index] = reach[index].max(reach[index - 1]));
        Self { sorted, reach }
    }

    /// Each of those that can overlap one of `others`, or whose index is in `picked`, once.
    pub(super) fn near(&self, cx: &Cx, entry: EntryPoint, others: &[T], mut picked: Vec<usize>) -> Vec<T> {
        for (group, start, end) in others.iter().map(T::bounds) {
            let first = self.reach.partition_point(|reach| *reach <= (group, start));
            let near = first..self.sorted.partition_point(|own| own.bounds() < (group, end, 0));
            // A location has four components, so that many neighbours are normal. Each further one is sorted and swept.
            if !cx.afford(8 * near.len().saturating_sub(4), entry) {
                break;
            }
            picked.extend(near);
            if picked.len() > 2 * self.sorted.len() {
                picked.sort_unstable();
                picked.dedup();
            }
        }
        picked.sort_unstable();
        picked.dedup();
        picked.into_iter().map(|index| self.sorted[index]).collect()
    }
}

/// A summary `V` of each set of blocks that has been checked. `K` is a block with what it inherits from its variable.
pub(super) struct Summaries<K, V> {
    by_set: Option<HashMap<Vec<K>, V>>,
    kept_members: usize,
}

impl<K: Hash + Eq, V> Summaries<K, V> {
    pub(super) const NONE: Self = Self { by_set: None, kept_members: 0 };
    const MOST_MEMBERS: usize = 1 << 17;

    pub(super) fn get(&self, set: &[K]) -> Option<&V> {
        self.by_set.as_ref()?.get(set)
    }

    /// Whether there are time and memory to check so many members. If not, the module is invalid.
    pub(super) fn admits(&self, cx: &Cx, entry: EntryPoint, members: usize) -> bool {
        if members > Self::MOST_MEMBERS + cx.members.len() {
            cx.give_up(entry.into());
            return false;
        }
        cx.afford(members, entry)
    }

    /// Summaries take memory in proportion to the module: past that, a set is checked anew each time.
    pub(super) fn keep(&mut self, cx: &Cx, set: Vec<K>, members: usize, summarise: impl FnOnce() -> V) {
        self.kept_members += members;
        if cx.entry_points().len() > 1 && self.kept_members <= Self::MOST_MEMBERS + 4 * cx.members.len() {
            self.by_set.get_or_insert_default().insert(set, summarise());
        }
    }
}
