//! What a decoration applies to.

use std::fmt::{self, Display, Formatter};

use crate::index::{Decorated, Decorations, Id, MemberOf, Module, Ty};

/// An id, or a member of a struct type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub id: Id,
    pub member: Option<u32>,
}

impl Subject {
    #[inline]
    pub fn of(decorated: Decorated<'_>) -> Self {
        Self { id: decorated.target, member: decorated.member() }
    }

    #[inline]
    pub fn member_type<'m>(self, module: &'m Module<'_>) -> Option<Ty<'m>> {
        self.member.map(|member| module.ty(self.id).member(member as usize))
    }

    #[inline]
    pub fn decorations<'m>(self, module: &'m Module<'_>) -> Decorations<'m> {
        match self.member {
            Some(member) => module.ty(self.id).member_decorations(member as usize),
            None => module.decorations(self.id),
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
