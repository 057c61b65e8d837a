//! Which invocations execute each block together.

use spvcheck_grammar::Op;

use super::samples::{ALL, COUNT, Group, Lanes, Samples};
use super::values::Variation;
use super::{Divergence, Evidence};
use crate::Model;
use crate::flow::{Edge, Reached, Solver, propagate};

#[derive(Clone, Copy)]
pub(super) struct Executors {
    /// The sample invocations that get there, by the call that brings the most, and by the one that brings the fewest.
    pub(super) most: Lanes,
    fewest: Lanes,
    /// The last branch that took some of `fewest` away.
    certain: Option<Divergence>,
    /// The last branch on a value that changes from fragment to fragment.
    positional: Option<Divergence>,
    /// Whether a branch has let through only invocations that agree on some varying value.
    pub(super) are_singled_out: bool,
}

impl Reached for Executors {
    const AT_ENTRY: Self = Self { most: ALL, fewest: ALL, certain: None, positional: None, are_singled_out: false };

    fn or(self, other: Self) -> Self {
        let sparser = std::cmp::min_by_key(self, other, |executors| executors.fewest.count_ones().wrapping_sub(1));
        Self {
            most: std::cmp::max_by_key(self.most, other.most, |lanes| lanes.count_ones()),
            positional: self.positional.or(other.positional),
            are_singled_out: self.are_singled_out && other.are_singled_out,
            ..sparser
        }
    }
}

impl Executors {
    pub(super) fn divergence(self, group: Group) -> Option<Divergence> {
        let is_split = group.instances().any(|instance| ![0, instance].contains(&(instance & self.fewest)));
        self.certain.filter(|_| is_split).or(self.positional)
    }
}

pub(super) fn executors(model: &Model<'_>, values: &Solver<Variation>) -> Vec<Executors> {
    propagate(model, |_, branch, edges: &mut [Edge<Executors>]| {
        let condition = values.fact(model, branch.id(0), &[]);
        let divergence =
            |evidence| condition.input.map(|(_, origin)| Divergence { evidence, branch: branch.offset, origin });
        let taken: Option<[_; COUNT]> = match &condition.samples {
            Some(samples @ Samples::Each(_)) if samples.differ(Group::All, ALL) => {
                Some(std::array::from_fn(|lane| Edge::taken(model, branch, samples.at(lane))))
            }
            _ => None,
        };
        for Edge { target, state } in edges {
            if let Some(taken) = taken {
                let lanes = (0..COUNT).filter(|lane| taken[*lane] == *target).fold(0, |lanes, lane| lanes | 1 << lane);
                if state.fewest & !lanes != 0 {
                    state.certain = divergence(Evidence::Certain);
                }
                (state.most, state.fewest) = (state.most & lanes, state.fewest & lanes);
            }
            if let Some((Evidence::Position, _)) = condition.input {
                state.positional = divergence(Evidence::Position);
            }
            state.are_singled_out |= match branch.op {
                Op::Switch => {
                    taken.is_none()
                        && condition.evidence(Group::Subgroup, ALL).is_some_and(|found| found.0 == Evidence::Marked)
                }
                _ => condition.singles_out.is_some_and(|outcome| Edge::taken(model, branch, outcome.into()) == *target),
            };
        }
    })
}
