//! Validates one batch of modules on threads that end with it, so a fork finds no pool to lose.

use std::fs::{self, File};
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use spvcheck_binary::{MAGIC, MAX_BYTES};
use spvcheck_engine::{Report, Validator};

use crate::checker::is_clean;

/// About as much as is validated in the time it takes to start a thread.
const BYTES_WORTH_A_THREAD: usize = 32 << 10;
/// What a file is taken to cost before its size is known.
const BYTES_PER_FILE: usize = 16 << 10;
/// Threads claim modules in runs of about this size, to keep off each other's cache line.
const BYTES_PER_CLAIM: usize = 16 << 10;

pub enum Input<'a> {
    Bytes(&'a [u8]),
    File(&'a Path),
    Unusable,
}

pub enum Outcome {
    Clean,
    /// With the contents, if they came from a file.
    Found(Report, Vec<u8>),
    /// Text, a pipe, an unreadable file, a panic: Python's one-module path has the answer or the exception.
    Deferred,
}

/// The outcomes of a prefix of `inputs`: no more is started once files have brought in `file_budget` bytes.
pub fn validate_batch(validator: &Validator, inputs: &[Input<'_>], threads: usize, file_budget: usize) -> Vec<Outcome> {
    let cost = |input: &Input<'_>| if let Input::Bytes(bytes) = input { bytes.len() } else { BYTES_PER_FILE };
    let total: usize = inputs.iter().map(cost).sum();
    let has_files = inputs.iter().any(|input| matches!(input, Input::File(_)));
    let run = if has_files { 1 } else { (BYTES_PER_CLAIM * inputs.len() / total.max(1)).clamp(1, 64) };
    let (next, file_bytes) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut notable = Vec::new();
        while file_bytes.load(Relaxed) < file_budget {
            let start = next.fetch_add(run, Relaxed);
            if start >= inputs.len() {
                break;
            }
            for (index, input) in inputs.iter().enumerate().skip(start).take(run) {
                match catch_unwind(AssertUnwindSafe(|| validate(validator, input, &file_bytes))) {
                    Ok(Outcome::Clean) => {}
                    outcome => notable.push((index, outcome.unwrap_or(Outcome::Deferred))),
                }
            }
        }
        notable
    };
    let threads = threads.min(inputs.len()).min(total / BYTES_WORTH_A_THREAD);
    let notable = thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        let helpers: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut notable = work();
        for helper in helpers {
            notable.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        notable
    });
    let mut outcomes: Vec<_> = (0..next.into_inner().min(inputs.len())).map(|_| Outcome::Clean).collect();
    for (index, outcome) in notable {
        outcomes[index] = outcome;
    }
    outcomes
}

fn validate(validator: &Validator, input: &Input<'_>, file_bytes: &AtomicUsize) -> Outcome {
    let (report, contents) = match input {
        Input::Bytes(bytes) => (validator.validate(bytes), Vec::new()),
        Input::File(path) => {
            let Some(contents) = read_binary(path) else { return Outcome::Deferred };
            file_bytes.fetch_add(contents.len(), Relaxed);
            (validator.validate(&contents), contents)
        }
        Input::Unusable => return Outcome::Deferred,
    };
    if is_clean(validator, &report) { Outcome::Clean } else { Outcome::Found(report, contents) }
}

/// The contents of a regular file that holds a binary module.
fn read_binary(path: &Path) -> Option<Vec<u8>> {
    // Opening a pipe can block, and no signal would get through here.
    let size = fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES as u64)?.len();
    let mut contents = Vec::new();
    contents.try_reserve_exact(size as usize + 1).ok()?;
    File::open(path).ok()?.take(MAX_BYTES as u64 + 1).read_to_end(&mut contents).ok()?;
    [MAGIC.to_le_bytes(), MAGIC.to_be_bytes()].contains(contents.first_chunk()?).then_some(contents)
}
