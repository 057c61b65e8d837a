//! Offsets, which the large tables hold in place of pointers. A pointer is relocated whenever a process starts, and
//! that copies its page.

use std::fmt;

use crate::NAMES;

/// A name in the grammar: its start and length in the string of all names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name(pub(crate) u32, pub(crate) u8);

impl Name {
    #[inline]
    pub fn as_str(self) -> &'static str {
        &NAMES[self.0 as usize..self.0 as usize + self.1 as usize]
    }

    /// Most names are told apart by their length, without a look at the string.
    #[inline]
    pub(crate) fn is(self, name: &str) -> bool {
        usize::from(self.1) == name.len() && self.as_str() == name
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A list: its start and length in the array of all lists of its type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span(pub u16, pub u8);

impl Span {
    #[inline]
    pub const fn of<T>(self, all: &'static [T]) -> &'static [T] {
        all.split_at(self.0 as usize + self.1 as usize).0.split_at(self.0 as usize).1
    }
}
