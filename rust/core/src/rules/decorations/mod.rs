//! Decorations: what they can be put on, which go together, and the memory layouts that they describe.

mod aggregates;
mod annotations;
mod combinations;
mod components;
mod layout;
mod linkage;
mod operations;
mod resources;
mod targets;

use std::fmt::{self, Display, Formatter};

use crate::rules::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &annotations::TOPIC,
    &targets::TOPIC,
    &combinations::TOPIC,
    &components::TOPIC,
    &operations::TOPIC,
    &linkage::TOPIC,
    &aggregates::TOPIC,
    &resources::TOPIC,
    &layout::TOPIC,
];

/// An id, or a member of a struct type: what a decoration applies to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Subject {
    pub(super) id: Id,
    pub(super) member: Option<u32>,
}

impl Subject {
    pub(super) fn of(decorated: Decorated<'_>) -> Self {
        Self { id: decorated.target, member: decorated.member() }
    }

    #[inline]
    pub(super) fn decorations<'c>(self, cx: &'c Cx<'_>) -> Decorations<'c> {
        match self.member {
            Some(member) => cx.ty(self.id).member_decorations(member as usize),
            None => cx.decorations(self.id),
        }
    }
}

impl Display for Subject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.member {
            Some(member) => MemberOf(self.id, member).fmt(f),
            None => self.id.fmt(f),
        }
    }
}
