//! A parallel map on threads that end with it, so that a fork finds no pool to lose.
//!
//! A pool of rayon's that ends likewise costs twice as much for each call, and fails where a thread is refused.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// About as much as is validated in the time it takes to start a thread.
const BYTES_WORTH_A_THREAD: usize = 32 << 10;
/// Threads claim items in runs of about this size, to keep off each other's cache line.
const BYTES_PER_CLAIM: usize = 16 << 10;
/// What a file is taken to cost before its size is known.
pub const BYTES_PER_FILE: usize = BYTES_PER_CLAIM;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The results of `work` on `items`, which come to about `bytes`, in order. No more is started once `is_enough`, so
/// they may be those of a prefix. Without a number of `threads` there is one for each core.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    bytes: usize,
    threads: Option<usize>,
    is_enough: impl Fn() -> bool + Sync,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let run = (BYTES_PER_CLAIM.saturating_mul(items.len()) / bytes.max(1)).clamp(1, 64);
    let next = AtomicUsize::new(0);
    let share = || {
        let mut results = Vec::new();
        while !is_enough()
            && let start = next.fetch_add(run, Relaxed)
            && start < items.len()
        {
            results.extend((start..).zip(items[start..].iter().take(run).map(&work)));
        }
        results
    };
    let threads = match items.len().min(bytes / BYTES_WORTH_A_THREAD) {
        0 | 1 => 1,
        useful => useful.min(threads.unwrap_or_else(cores)),
    };
    let mut results = thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        let helpers: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, share).ok()).collect();
        let mut results = share();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
