//! The generated tables and the types that they are written in, which refer to each other.
//!
//! This file has the constructors and macros that keep the rows short.
#![allow(non_upper_case_globals)]

use std::fmt;

use Quantifier::{Many, One, Optional};
mod extended;
mod instruction;
mod needs;
mod operand;
mod spans;
mod traits;

pub use extended::SetInfo;
pub use instruction::{Class, InstructionInfo, Op};
pub use needs::{Extension, Needs, Version};
pub use operand::{Category, Enumerant, KindInfo, Operand, Quantifier};
pub use spans::Name;
pub(crate) use spans::Span;
pub use traits::OpTraits;

const fn needs(since: Version, until: Version, capabilities: Span, extensions: Span) -> Needs {
    Needs { since, until, capabilities, extensions }
}

const fn operand(kind: Kind, quantifier: Quantifier, name: Name) -> Operand {
    Operand { kind, quantifier, name }
}

const fn instruction(
    name: Name,
    aliases: Span,
    opcode: u16,
    class: Class,
    operands: Span,
    needs: Needs,
) -> InstructionInfo {
    InstructionInfo { name, aliases, opcode, class, operands, needs }
}

const fn enumerant(name: Name, aliases: Span, value: u32, parameters: Span, needs: Needs) -> Enumerant {
    Enumerant { name, aliases, value, parameters, needs }
}

const fn kind(
    name: &'static str,
    category: Category,
    enumerants: &'static [Enumerant],
    parts: &'static [Kind],
) -> KindInfo {
    KindInfo { name, category, enumerants, parts }
}

const fn set(set: ExtSet, name: &'static str, revision: u32, instructions: &'static [InstructionInfo]) -> SetInfo {
    SetInfo { set, name, revision, instructions }
}

const fn ranks<const N: usize>(sorted: &[u16]) -> [u16; N] {
    let mut ranks = [u16::MAX; N];
    let mut rank = 0;
    while rank < sorted.len() {
        ranks[sorted[rank] as usize] = rank as u16;
        rank += 1;
    }
    ranks
}

macro_rules! newtype {
    ($name:ident, $spell:expr) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $spell.write_value(self.0, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

macro_rules! enumeration {
    ($name:ident) => {
        newtype!($name, Kind::$name);

        impl $name {
            #[inline]
            pub fn info(self) -> Option<&'static Enumerant> {
                Kind::$name.enumerant(self.0)
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Kind::$name.enumerant_named(name).map(|enumerant| Self(enumerant.value))
            }
        }
    };
}

macro_rules! mask {
    ($name:ident) => {
        newtype!($name, Kind::$name);

        impl $name {
            /// Whether any bit of `other` is set.
            #[inline]
            pub const fn has(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// `|` for constants.
            #[inline]
            pub const fn with(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.with(other)
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}

macro_rules! extended_opcode {
    ($name:ident) => {
        newtype!($name, ExtSet::$name);
    };
}

include!("../generated/opcodes.rs");
include!("../generated/opcode_traits.rs");
include!("../generated/operand_kinds.rs");
include!("../generated/extensions.rs");
include!("../generated/extended_sets.rs");
include!("../generated/generators.rs");
include!("../generated/pools.rs");
