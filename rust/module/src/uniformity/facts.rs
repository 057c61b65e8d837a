//! What is known of how one scalar differs between invocations.

use super::samples::{ALL, Group, Lanes, Samples};
use super::{Certainty, Pick};
use crate::Id;

#[derive(Clone, Default)]
pub(super) struct Fact {
    pub(super) samples: Option<Samples>,
    /// The lanes whose samples rest on no guess: of a size, an unknown operand, a path or an iteration.
    pub(super) exact: Lanes,
    /// Whether an unknown uniform value has been added, so that only the differences between samples are exact.
    pub(super) is_offset: bool,
    /// Whether it depends on something that may vary unseen, such as the result of an atomic.
    pub(super) is_opaque: bool,
    /// An Input variable that it depends on, with `Certainty::Data` or `Certainty::Position`.
    pub(super) input: Option<(Certainty, Id)>,
    /// A value decorated `NonUniform` that it is computed from.
    pub(super) mark: Option<Id>,
    pub(super) pick: Option<Pick>,
    /// Whether it is computed from what numbers the invocations, even where that leaves no samples.
    pub(super) is_numbered: bool,
    /// Whether it is computed from a texel that is read at a place of each fragment's own.
    pub(super) is_sampled: bool,
    /// For a condition, the outcome that only invocations which agree on some varying value have.
    pub(super) singles_out: Option<bool>,
}

impl Fact {
    pub(super) fn opaque() -> Self {
        Self { is_opaque: true, ..Self::default() }
    }

    pub(super) fn same(bits: u64) -> Self {
        Self { samples: Some(Samples::Same(bits)), exact: ALL, ..Self::default() }
    }

    pub(super) fn of_input(certainty: Certainty, variable: Id) -> Self {
        Self { input: Some((certainty, variable)), ..Self::default() }
    }

    pub(super) fn numbered(self, samples: Samples, exact: Lanes) -> Self {
        Self { samples: Some(samples), exact, is_numbered: true, ..self }
    }

    /// The lanes that certainly have their samples' values.
    pub(super) fn exact_values(&self) -> Lanes {
        if self.is_offset || self.samples.is_none() { 0 } else { self.exact }
    }

    pub(super) fn is_uniform(&self) -> bool {
        self.input.is_none() && self.mark.is_none() && !self.is_opaque
    }

    pub(super) fn certainly_differs(&self, group: Group, lanes: Lanes) -> bool {
        self.samples.as_ref().is_some_and(|samples| samples.differ(group.at_least(), lanes & self.exact))
    }

    /// At most `Certainty::Likely`.
    pub(super) fn certainty(&self, group: Group, lanes: Lanes) -> Option<(Certainty, Id)> {
        let differs = self.samples.as_ref().map(|samples| samples.differ(group, lanes));
        match (differs, self.input) {
            (Some(true), Some((_, origin))) => Some((Certainty::Likely, origin)),
            _ if self.mark.is_some() => self.mark.map(|mark| (Certainty::Marked, mark)),
            (Some(false), Some((Certainty::Data, _))) if self.is_numbered => None,
            _ => self.input,
        }
    }

    /// Whether neighbouring fragments are expected to have different values.
    pub(super) fn splits_quads(&self) -> bool {
        let differs = self.samples.as_ref().is_none_or(|samples| samples.differ(Group::Quad, ALL));
        self.is_sampled || (differs && matches!(self.input, Some((Certainty::Position, _))))
    }

    pub(super) fn varies(&self) -> bool {
        self.samples.as_ref().is_some_and(|samples| samples.rank() == 2)
    }

    /// Takes on what `other` depends on. True if that is news.
    pub(super) fn depend_on(&mut self, other: &Self) -> bool {
        let strength = |fact: &Self| {
            (
                fact.input.map(|input| input.0),
                fact.mark.is_some(),
                fact.pick.is_some(),
                fact.is_numbered,
                fact.is_opaque,
                fact.is_sampled,
            )
        };
        let before = strength(self);
        if before.0 < strength(other).0 || (before.0 == strength(other).0 && other.varies() && !self.is_numbered) {
            self.input = other.input;
        }
        self.mark = self.mark.or(other.mark);
        self.pick = self.pick.or(other.pick);
        self.is_numbered |= other.is_numbered;
        self.is_opaque |= other.is_opaque;
        self.is_sampled |= other.is_sampled;
        strength(self) != before
    }

    pub(super) fn depending_on(inputs: &[&Self]) -> Self {
        let mut fact = Self::default();
        inputs.iter().for_each(|input| _ = fact.depend_on(input));
        fact
    }
}
