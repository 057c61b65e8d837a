//! One type under check: where its members lie, and what room and alignment the demand on it gives them.

use std::cell::Cell;

use spvcheck_module::layout::{Extent, MatrixLayout, Placed};

use super::demands::{Demand, Packing};
use super::measures::{Measures, alignment};
use crate::prelude::*;

pub(super) struct Checker<'c> {
    pub(super) cx: &'c Cx<'c>,
    pub(super) measures: &'c Measures,
    pub(super) demand: &'c Demand,
    pub(super) is_relaxed: bool,
    pub(super) lacks_decorations: Cell<bool>,
}

impl<'c> Checker<'c> {
    pub(super) fn place(&self, owner: Ty<'c>, index: usize) -> Placed<'c> {
        self.measures.layout.declared_member(self.cx, owner, index)
    }

    #[inline]
    pub(super) fn alignment(&self, member: &Placed) -> u32 {
        alignment(member.ty, &member.extent, self.demand.packing, self.is_relaxed)
    }

    #[inline]
    pub(super) fn reserved(&self, member: &Placed) -> u64 {
        self.room(member.ty, &member.extent, member.matrix)
    }

    /// SPIR-V itself lets padding be used, but not two members be at one offset.
    #[inline]
    pub(super) fn room(&self, ty: Ty, extent: &Extent, matrix: MatrixLayout) -> u64 {
        if self.demand.packing == Packing::Unaligned {
            extent.size.max(1)
        } else {
            self.measures.reserved(ty, extent, matrix)
        }
    }
}
