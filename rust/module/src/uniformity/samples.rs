//! The values that a scalar has in some invocations.

use std::rc::Rc;

use crate::ExecutionModels;

/// Two runs of 32 consecutive invocations: the first and the last of a workgroup.
pub(super) const COUNT: usize = 64;

/// A set of sample invocations, one bit each.
pub(super) type Lanes = u64;
pub(super) const ALL: Lanes = Lanes::MAX;
pub(super) const FIRST_PAIR: Lanes = 0b11;
pub(super) const FIRST_QUAD: Lanes = 0b1111;

/// The invocations that have to agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// Two that are side by side, and so in one derivative group whatever its shape.
    Pair = 2,
    /// Four fragments.
    Quad = 4,
    Subgroup = 32,
    /// A workgroup, or outside one all that a command starts.
    All = 64,
}

impl Group {
    /// What is certainly within one quad in those stages.
    pub fn quad_in(stages: ExecutionModels) -> Self {
        if stages == ExecutionModels::FRAGMENT { Self::Quad } else { Self::Pair }
    }

    /// What is in such a group on every device: the size of a subgroup differs.
    pub(super) fn at_least(self) -> Self {
        if self == Self::Subgroup { Self::Pair } else { self }
    }

    pub(super) fn instances(self) -> impl Iterator<Item = Lanes> {
        (0..COUNT).step_by(self as usize).map(move |first| ALL >> (COUNT - self as usize) << first)
    }
}

/// One execution that the module allows. Other executions, and other invocations, can have other values.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Samples {
    Same(u64),
    /// With bits that are flipped in each, which spares a descriptor a copy of the samples of its index.
    Each(Rc<[u64; COUNT]>, u64),
}

impl Samples {
    pub(super) fn each(value: impl FnMut(usize) -> u64) -> Self {
        Self::Each(Rc::new(std::array::from_fn(value)), 0)
    }

    pub(super) fn try_each(value: impl Fn(usize) -> Option<u64>) -> Option<Self> {
        let mut values = [0; COUNT];
        for (lane, slot) in values.iter_mut().enumerate() {
            *slot = value(lane)?;
        }
        Some(Self::Each(Rc::new(values), 0))
    }

    pub(super) fn flipping(self, bits: u64) -> Self {
        match self {
            Self::Same(value) => Self::Same(value ^ bits),
            Self::Each(values, flipped) => Self::Each(values, flipped ^ bits),
        }
    }

    pub(super) fn at(&self, lane: usize) -> u64 {
        match self {
            Self::Same(value) => *value,
            Self::Each(values, flipped) => values[lane] ^ flipped,
        }
    }

    pub(super) fn differ(&self, group: Group, lanes: Lanes) -> bool {
        let Self::Each(values, _) = self else { return false };
        group.instances().map(|instance| instance & lanes).filter(|present| *present != 0).any(|present| {
            let (first, last) = (present.trailing_zeros() as usize, present.ilog2() as usize);
            (first..=last).any(|lane| values[lane] != values[first] && present >> lane & 1 != 0)
        })
    }

    /// Of several executions, the one with the higher rank shows more.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Same(_) => 0,
            Self::Each(values, _) => 1 + u8::from(values.iter().any(|value| *value != values[0])),
        }
    }
}
