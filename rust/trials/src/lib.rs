//! Trial runs: one workgroup is run on the CPU, and each fault that it meets is given with a [`Witness`].
//!
//! This crate knows no rule. `hazards` tells whether a run could meet a fault at all, `program` lowers an entry point
//! to steps on scalars, `machine` runs those once for given inputs, and `search` chooses the inputs, weighs what is
//! found and looks for the plainest values that show it.

mod assumable;
mod built_ins;
mod hazards;
pub mod limits;
mod machine;
mod names;
mod program;
mod search;
mod sizes;
mod value;
mod witness;

use spvcheck_module::{EntryPoint, Model};

pub use assumable::{UnfitAssumption, assumable_names, unfit_assumptions};
pub use names::{SUBGROUP_SIZE, WORKGROUP_ID, WORKGROUP_SIZE};
pub use program::has_outputs_to_check;
pub use search::{Assumption, Host, Number};
pub use witness::*;

/// A build with debug assertions takes these to check that an entry point without hazards shows no fault.
const STEPS_TO_CROSS_CHECK: u64 = 1_000_000;
const MAX_WORDS_TO_CROSS_CHECK: usize = 1 << 14;

/// Whether the invocations of a run can meet, in a workgroup or in their outputs.
pub fn shares_memory(entry: EntryPoint<'_>) -> bool {
    entry.has_workgroup() || has_outputs_to_check(entry)
}

/// The module has to be free of errors. This takes its steps from `allowance`.
pub fn run(model: &Model<'_>, entry: EntryPoint<'_>, host: &Host<'_>, allowance: &mut u64) -> Outcome {
    // Fast path: it saves 85% of the instructions of a linted run on graphics shaders. An assumption rules it out, as
    // a run can take an assumed parameter for a constant.
    if shares_memory(entry) || !host.assumptions.is_empty() || hazards::has_any(model) {
        return run_trials(model, entry, host, allowance);
    }
    if cfg!(debug_assertions) && model.words.len() <= MAX_WORDS_TO_CROSS_CHECK {
        let outcome = run_trials(model, entry, host, &mut { STEPS_TO_CROSS_CHECK });
        assert!(outcome.witnesses.is_empty(), "a run met a fault in a module without hazards");
    }
    Outcome::default()
}

fn run_trials(model: &Model<'_>, entry: EntryPoint<'_>, host: &Host<'_>, allowance: &mut u64) -> Outcome {
    let own = (*allowance).min(if entry.has_workgroup() {
        limits::STEPS_PER_WORKGROUP
    } else {
        limits::STEPS_PER_OTHER_STAGE
    });
    let mut runs = sizes::Runs::new(model, entry, host, own);
    let mut outcome = runs.in_each_size();
    for witness in &mut outcome.witnesses {
        witness.defaults.clone_from(&model.memo(|| names::Defaults::of(model)).0);
    }
    *allowance -= own - runs.allowance;
    outcome
}
