//! What a module must declare to use an opcode or enumerant.

use std::fmt;

use crate::{Capability, EXTENSIONS, NEEDED_CAPABILITIES, NEEDED_EXTENSIONS, Span};

/// A SPIR-V version, as the header word spells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub u32);

impl Version {
    pub const V1_0: Self = Self::new(1, 0);
    pub const V1_1: Self = Self::new(1, 1);
    pub const V1_2: Self = Self::new(1, 2);
    pub const V1_3: Self = Self::new(1, 3);
    pub const V1_4: Self = Self::new(1, 4);
    pub const V1_5: Self = Self::new(1, 5);
    pub const V1_6: Self = Self::new(1, 6);
    pub const LATEST: Self = Self::V1_6;
    /// Later than every version.
    pub const NEVER: Self = Self(u32::MAX);

    pub const fn new(major: u8, minor: u8) -> Self {
        Self((major as u32) << 16 | (minor as u32) << 8)
    }

    pub const fn major(self) -> u8 {
        (self.0 >> 16) as u8
    }

    pub const fn minor(self) -> u8 {
        (self.0 >> 8) as u8
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major(), self.minor())
    }
}

/// An extension that the grammar knows. The numbering is dense and changes with the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extension(pub(crate) u16);

impl Extension {
    pub fn from_name(name: &[u8]) -> Option<Self> {
        EXTENSIONS.binary_search_by(|known| known.as_bytes().cmp(name)).ok().map(|rank| Self(rank as u16))
    }

    pub fn name(self) -> &'static str {
        EXTENSIONS[usize::from(self.0)]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..EXTENSIONS.len() as u16).map(Self)
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The version that made it core, or [`Version::NEVER`].
    pub since: Version,
    /// The last version that has it, or [`Version::NEVER`].
    pub until: Version,
    pub(crate) capabilities: Span,
    pub(crate) extensions: Span,
}

impl Needs {
    pub const NOTHING: Self =
        Self { since: Version::V1_0, until: Version::NEVER, capabilities: Span(0, 0), extensions: Span(0, 0) };

    /// Any one of these enables it. On a capability, these are the ones it declares implicitly.
    #[inline]
    pub const fn capabilities(&self) -> &'static [Capability] {
        self.capabilities.of(&NEEDED_CAPABILITIES)
    }

    /// Any one of these provides it before `since`.
    #[inline]
    pub const fn extensions(&self) -> &'static [Extension] {
        self.extensions.of(&NEEDED_EXTENSIONS)
    }
}
