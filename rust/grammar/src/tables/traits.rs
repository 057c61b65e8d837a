//! Classes of opcodes that the grammar lacks. scripts/generate/opcode_traits.toml defines them.

use crate::{OPCODES_BY_TRAIT, Op};

/// A set of traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpTraits(pub(crate) u32);

/// By rank.
static TRAITS: [u32; Op::all().len()] = {
    let (mut traits, mut lists) = ([0; Op::all().len()], OPCODES_BY_TRAIT.as_slice());
    while let [(listed, ops), later @ ..] = lists {
        let mut ops = *ops;
        while let [op, rest @ ..] = ops {
            traits[op.rank().unwrap()] |= listed.0;
            ops = rest;
        }
        lists = later;
    }
    traits
};

impl OpTraits {
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The opcodes that have this one trait.
    pub const fn ops(self) -> &'static [Op] {
        OPCODES_BY_TRAIT[self.0.trailing_zeros() as usize].1
    }
}

impl Op {
    /// Whether it has any of `traits`.
    #[inline]
    pub const fn is(self, traits: OpTraits) -> bool {
        matches!(self.rank(), Some(rank) if TRAITS[rank] & traits.0 != 0)
    }

    // These are no traits, as two comparisons cost less than the lookup.

    #[inline]
    pub const fn is_merge(self) -> bool {
        matches!(self, Self::SelectionMerge | Self::LoopMerge)
    }

    #[inline]
    pub const fn is_variable(self) -> bool {
        matches!(self, Self::Variable | Self::UntypedVariableKHR)
    }
}
