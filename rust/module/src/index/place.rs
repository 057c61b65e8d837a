//! A position in a module.

use spvcheck_binary::RawInstruction;

/// Instructions, decorations, entry points, functions and types all convert to one.
#[derive(Clone, Copy)]
pub struct Place {
    pub offset: Option<u32>,
    /// The word that holds argument 0.
    pub first_argument: u32,
}

impl Place {
    /// The module as a whole.
    pub const MODULE: Self = Self { offset: None, first_argument: 0 };

    /// The instruction, or word of the header, at `offset`.
    #[inline]
    pub fn at(offset: u32) -> Self {
        Self { offset: Some(offset), first_argument: 1 }
    }
}

impl From<&RawInstruction<'_>> for Place {
    fn from(raw: &RawInstruction<'_>) -> Self {
        Self::at(raw.offset as u32)
    }
}
