//! The type that a built-in must have.

use std::fmt::{self, Display, Formatter};

use crate::prelude::*;

#[derive(Clone, Copy)]
enum Dimension {
    AnyLength,
    Length(u64),
    Columns(u32),
}

/// A scalar or vector inside up to two arrays, or a matrix. The outermost dimension comes first.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    dimensions: [Option<Dimension>; 2],
    element: Pattern,
}

impl Shape {
    pub(super) const fn of(element: Pattern) -> Self {
        Self { dimensions: [None; 2], element }
    }

    const fn inside(self, dimension: Dimension) -> Self {
        Self { dimensions: [Some(dimension), self.dimensions[0]], ..self }
    }

    pub(super) const fn array(self) -> Self {
        self.inside(Dimension::AnyLength)
    }

    pub(super) const fn array_of(self, length: u64) -> Self {
        self.inside(Dimension::Length(length))
    }

    pub(super) const fn columns(self, count: u32) -> Self {
        self.inside(Dimension::Columns(count))
    }

    #[inline]
    pub(super) fn matches(&self, mut ty: Ty<'_>) -> bool {
        for dimension in self.dimensions.iter().map_while(|dimension| *dimension) {
            let fits = match dimension {
                Dimension::AnyLength => ty.has(Traits::ARRAY),
                Dimension::Length(length) => ty.array_length() == Some(length),
                Dimension::Columns(count) => ty.is_matrix() && ty.lanes() == count,
            };
            if !fits {
                return false;
            }
            ty = ty.inner();
        }
        self.element.matches(ty)
    }

    pub(super) fn matches_elements(&self, ty: Ty<'_>) -> bool {
        ty.has(Traits::ARRAY) && self.matches(ty.inner())
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for dimension in self.dimensions.iter().flatten() {
            match dimension {
                Dimension::AnyLength => write!(f, "an array with each element ")?,
                Dimension::Length(length) => write!(f, "an array of {length} with each element ")?,
                Dimension::Columns(count) => write!(f, "a matrix of {count} columns, each ")?,
            }
        }
        self.element.fmt(f)
    }
}
