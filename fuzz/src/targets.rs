//! The real targets and built-in profiles, as scripts/seed_fuzzer.py takes them from Python.

#[path = "../../rust/launcher/src/target.rs"]
mod target;

pub use target::{Offers, Target};

#[cfg(fuzzing)]
include!("../corpus/targets.rs");

/// Lints run without the seeds.
#[cfg(not(fuzzing))]
pub static TARGETS: &[Target] = &[];
