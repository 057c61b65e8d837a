//! How much memory a type takes, by the layout that it has or that is natural to the module.

use crate::rules::prelude::*;

pub(super) struct Size {
    pub(super) bytes: u64,
}

pub(super) struct Sizes<'c>(&'c Cx<'c>);

impl<'c> Sizes<'c> {
    pub(super) fn shared(cx: &'c Cx<'c>) -> Self {
        Self(cx)
    }

    pub(super) fn of(&self, ty: Ty<'_>) -> Size {
        Size { bytes: self.0.extent(ty, self.0.layout_rule(ty)).size }
    }
}
