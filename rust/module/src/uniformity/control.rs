//! Which invocations execute each block together.

use spvcheck_grammar::Op;

use super::samples::{ALL, COUNT, Group, Lanes, Samples};
use super::values::Variation;
use super::{Certainty, Divergence};
use crate::flow::{Edge, Reached, Solver, taken};
use crate::{Inst, Model};

#[derive(Clone, Copy)]
pub(super) struct Executors {
    /// The sample invocations that get there, by the call that brings the most, and by the one that brings the fewest.
    pub(super) most: Lanes,
    fewest: Lanes,
    /// Those that certainly get there if any does, and those that certainly do not.
    pub(super) present: Lanes,
    absent: Lanes,
    /// The last branch that took some of `fewest` away.
    sampled: Option<Divergence>,
    /// The last branch on a value that changes from fragment to fragment.
    positional: Option<Divergence>,
    /// Whether a branch has let through only invocations that agree on some varying value.
    pub(super) are_singled_out: bool,
}

impl Reached for Executors {
    const AT_ENTRY: Self = Self {
        most: ALL,
        fewest: ALL,
        present: ALL,
        absent: 0,
        sampled: None,
        positional: None,
        are_singled_out: false,
    };

    fn or(self, other: Self) -> Self {
        let sparser = std::cmp::min_by_key(self, other, |executors| executors.fewest.count_ones().wrapping_sub(1));
        Self {
            most: std::cmp::max_by_key(self.most, other.most, |lanes| lanes.count_ones()),
            present: self.present & other.present,
            absent: self.absent & other.absent,
            positional: self.positional.or(other.positional),
            are_singled_out: self.are_singled_out && other.are_singled_out,
            ..sparser
        }
    }
}

impl Executors {
    pub(super) fn divergence(self, group: Group) -> Option<Divergence> {
        let is_split = |instance: &Lanes| ![0, *instance].contains(&(instance & self.fewest));
        let certainty = match () {
            () if group.at_least().instances().filter(is_split).any(|it| it & self.absent != 0) => Certainty::Certain,
            () if group.instances().any(|instance| is_split(&instance)) => Certainty::Likely,
            () => return self.positional,
        };
        self.sampled.map(|found| Divergence { certainty, ..found }).or(self.positional)
    }
}

/// Sends the invocations at `branch` along its edges.
pub(super) fn split(model: &Model<'_>, values: &Solver<Variation>, branch: Inst<'_>, edges: &mut [Edge<Executors>]) {
    let condition = values.fact(model, branch.id(0), &[]);
    let divergence =
        |certainty| condition.input.map(|(_, origin)| Divergence { certainty, branch: branch.offset, origin });
    let targets: Option<[_; COUNT]> = match &condition.samples {
        Some(samples @ Samples::Each(..)) if samples.differ(Group::All, ALL) => {
            Some(std::array::from_fn(|lane| taken(model, branch, samples.at(lane))))
        }
        _ => None,
    };
    let exact = condition.exact_values();
    for Edge { target, state } in edges {
        if let Some(targets) = targets {
            let lanes = (0..COUNT).filter(|lane| targets[*lane] == *target).fold(0, |lanes, lane| lanes | 1 << lane);
            if state.fewest & !lanes != 0 {
                state.sampled = divergence(Certainty::Likely);
            }
            (state.most, state.fewest) = (state.most & lanes, state.fewest & lanes);
            (state.present, state.absent) = (state.present & lanes, state.absent | (exact & !lanes));
        }
        if !condition.is_uniform() {
            state.present &= exact;
        }
        if condition.is_sampled || matches!(condition.input, Some((Certainty::Position, _))) {
            state.positional = divergence(Certainty::Position);
        }
        state.are_singled_out |= match branch.op {
            Op::Switch => {
                targets.is_none()
                    && condition.certainty(Group::Subgroup, ALL).is_some_and(|found| found.0 == Certainty::Marked)
            }
            _ => condition.singles_out.is_some_and(|outcome| taken(model, branch, outcome.into()) == *target),
        };
    }
}
