//! Chooses the trials of an entry point.
//!
//! The first has every parameter at twice the workgroup's extent, so that guards pass and loops repeat. Others vary
//! one thing at a time: small parameters, a later workgroup, each subgroup size, the data, and the values at which a
//! comparison that was met would come out otherwise.

mod parameters;
mod witnesses;

use std::collections::{BTreeSet, VecDeque};

use foldhash::HashSet;
use spvcheck_grammar::ExecutionMode;
use spvcheck_module::{EntryPoint, Model};

pub use parameters::{Assumption, Host, Number};
use parameters::{Parameters, Role, Trial, slope};

use crate::built_ins::Launch;
use crate::machine::{Comparison, Fault, Filling, Machine, Stop};
use crate::program::Program;
use crate::value::Sources;
use crate::{Event, Obstacle, Outcome, Witness, limits};

struct Search<'a> {
    model: &'a Model<'a>,
    entry: EntryPoint<'a>,
    program: &'a Program,
    /// The values that tests for equality compare each parameter with, as a mode is.
    modes: BTreeSet<(usize, i64)>,
    parameters: Parameters<'a>,
    machine: Machine<'a>,
    subgroup_sizes: Vec<u32>,
    obstacle: Option<Obstacle>,
}

/// A fault, and the first trial that met it.
#[derive(Clone)]
struct Found {
    fault: Fault,
    trial: Trial,
    /// What that run's branches and addresses rested on.
    influences: Sources,
}

/// `can_specialize_subgroups` says that a specialization constant can be the size of a subgroup.
pub(crate) fn search(
    model: &Model<'_>,
    entry: EntryPoint<'_>,
    program: &Program,
    host: &Host<'_>,
    size: [u32; 3],
    can_specialize_subgroups: bool,
    allowance: &mut u64,
) -> Outcome {
    let most_steps = *allowance;
    let subgroup_sizes = match entry.mode(ExecutionMode::SubgroupSize).map(|mode| mode.parameter(0)) {
        Some(required @ 1..=128) => vec![required],
        _ if program.has_subgroups => host.subgroup_sizes(can_specialize_subgroups),
        _ => vec![32],
    };
    let parameters = Parameters::new(model, program, host);
    // The rest is for finding plain witnesses.
    let machine = Machine::new(program, most_steps / 4 * 3);
    let mut search =
        Search { model, entry, program, modes: BTreeSet::new(), parameters, machine, subgroup_sizes, obstacle: None };
    let found = search.explore(size);
    search.machine.most_steps = most_steps;
    let mut witnesses = search.witnesses(found);
    // Defaults that do not fit together show as an overrun, and all else can follow from that.
    let is_of_defaults = |one: &Witness| match &one.event {
        Event::Overrun { array: Some(array), .. } => search.has_length_from(array.variable, |_| true),
        _ => false,
    };
    if let Some(overrun) = witnesses.iter().position(is_of_defaults).filter(|_| witnesses.len() > 1) {
        witnesses = vec![witnesses.swap_remove(overrun)];
        search.obstacle = Some(Obstacle::Placeholders);
    }
    *allowance = allowance.saturating_sub(search.machine.steps);
    Outcome { witnesses, obstacle: search.obstacle }
}

impl Search<'_> {
    /// The faults of a workgroup of one size.
    fn explore(&mut self, size: [u32; 3]) -> Vec<Found> {
        let launch = Launch { workgroup: [0; 3], size, subgroup_size: self.subgroup_sizes[0] };
        let mut first = Trial { values: Vec::new(), launch, filling: Filling::default() };
        first.values = self.parameters.all_near(first.large_value());
        first = self.parameters.in_workgroup(&first, [0; 3]);
        let (mut queue, mut tried) = (VecDeque::from([first.clone()]), HashSet::default());
        let (mut found, mut followed, mut has_ended) = (Vec::<Found>::new(), HashSet::default(), false);
        let mut obstacle = Obstacle::Preconditions;
        while let Some(trial) = queue.pop_front().filter(|_| tried.len() < limits::TRIALS) {
            if has_ended && self.machine.steps > limits::STEPS_FOR_MORE_TRIALS {
                break;
            }
            if !tried.insert(trial.clone()) {
                continue;
            }
            let (outcome, influences) = (self.machine.run(self.parameters.inputs(&trial)), self.machine.influences);
            for fault in &self.machine.faults {
                if found.iter().all(|known| known.fault.key() != fault.key()) && found.len() < limits::FAULTS {
                    found.push(Found { fault: *fault, trial: trial.clone(), influences });
                }
            }
            match outcome {
                Err(Stop::Obstacle(obstacle)) => {
                    self.obstacle = Some(obstacle);
                    return found;
                }
                Err(Stop::LongLoop(Sources::DATA)) => {
                    obstacle = Obstacle::LoopOnData;
                    queue.push_back(Trial { filling: Filling::FewValues, ..trial });
                }
                Err(Stop::LongLoop(sources) | Stop::Precondition(sources)) if !has_ended => {
                    queue.push_front(self.parameters.shrunk(&trial, sources));
                    // An offset may have to be 0.
                    let zeroed = |index| trial.with(index, self.parameters.allowed(index, 0));
                    queue.extend(self.parameters.among(sources).take(2).map(zeroed));
                }
                Err(Stop::LongLoop(_) | Stop::Precondition(_)) => {}
                Ok(()) | Err(Stop::Fault | Stop::Restart) => {
                    if !std::mem::replace(&mut has_ended, true) {
                        queue.clear();
                        queue.extend(self.variations(&first, &trial, influences));
                    }
                    for other in self.across_comparisons(&trial, &mut followed) {
                        if queue.len() < limits::TRIALS && !tried.contains(&other) && !queue.contains(&other) {
                            queue.push_back(other);
                        }
                    }
                }
            }
        }
        if !has_ended {
            self.obstacle = Some(obstacle);
        } else if found.len() == limits::FAULTS {
            self.obstacle = Some(Obstacle::Faults);
        }
        found
    }

    /// Trials in which the comparisons of the last run come out otherwise, but for those that were `followed` before.
    fn across_comparisons(&mut self, trial: &Trial, followed: &mut HashSet<usize>) -> Vec<Trial> {
        // What an id is compared with changes with each assumed value.
        let is_new = |it: &&Comparison| it.symbol == 0 || !followed.contains(&it.id);
        let new: Vec<_> = self.machine.comparisons.iter().filter(is_new).take(limits::COMPARISONS).collect();
        followed.extend(new.iter().map(|comparison| comparison.id));
        let mut trials = Vec::new();
        for comparison in new {
            let others = self.parameters.across(trial, comparison);
            let is_of_mode = comparison.is_equality && comparison.differences[0] == comparison.differences[2];
            let is_tested = |index: &usize| is_of_mode && slope(comparison.symbol, *index).is_some();
            for index in self.parameters.among(comparison.sources).filter(is_tested) {
                let equal = if comparison.differences[0] == 0 { Some(trial) } else { others.first() };
                self.modes.extend(equal.map(|equal| (index, equal.values[index])));
            }
            trials.extend(others);
        }
        trials
    }

    /// `ended` is the first trial that got to the end, which can have smaller parameters than the `first` of all.
    fn variations(&self, first: &Trial, ended: &Trial, influences: Sources) -> Vec<Trial> {
        let mut trials = Vec::new();
        for (index, role) in self.parameters.roles.iter().enumerate() {
            if let Role::Assumed(choices) = role {
                trials.extend(choices.samples().into_iter().map(|value| ended.with(index, value)));
            }
        }
        if influences.intersects(Sources::PARAMETERS) {
            trials.push(Trial { values: self.parameters.all_near(3), ..ended.clone() });
        }
        if self.program.axes.contains(&true) || influences.intersects(Sources::WORKGROUP_ID) {
            trials.extend([ended, first].map(|trial| self.parameters.in_workgroup(trial, [1; 3])));
        }
        trials.extend(self.subgroup_sizes.iter().map(|size| ended.launched(|launch| launch.subgroup_size = *size)));
        if influences.contains(Sources::DATA) {
            trials.extend([Filling::Scattered, Filling::FewValues].map(|filling| Trial { filling, ..ended.clone() }));
        }
        trials
    }
}
