//! Operand kinds and their enumerants.

use std::fmt;

use crate::{KINDS, Kind, Needs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    One,
    Optional,
    Many,
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub kind: Kind,
    pub quantifier: Quantifier,
    /// What the specification calls it; empty where the kind says it all.
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Id,
    Literal,
    ValueEnum,
    BitEnum,
    Composite,
}

#[derive(Debug)]
pub struct KindInfo {
    pub name: &'static str,
    pub category: Category,
    /// Sorted by value.
    pub enumerants: &'static [Enumerant],
    /// What a composite kind is made of.
    pub parts: &'static [Kind],
}

#[derive(Debug)]
pub struct Enumerant {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub value: u32,
    /// The operands that follow it.
    pub parameters: &'static [Operand],
    pub needs: Needs,
}

impl Kind {
    /// Every kind, in the order of the enum.
    pub const fn all() -> &'static [KindInfo] {
        &KINDS
    }

    #[inline]
    pub const fn info(self) -> &'static KindInfo {
        &KINDS[self as usize]
    }

    /// Whether such an operand names an id without defining it.
    #[inline]
    pub fn is_id_use(self) -> bool {
        self.info().category == Category::Id && self != Self::IdResult
    }

    #[inline]
    pub fn enumerant(self, value: u32) -> Option<&'static Enumerant> {
        let all = self.info().enumerants;
        // Core values are numbered almost without gaps, so they sit at or just before their own index.
        let near = all.get(..=value as usize).unwrap_or_default();
        let search = || all.get(all.binary_search_by_key(&value, |enumerant| enumerant.value).ok()?);
        near.iter().rev().take(4).find(|enumerant| enumerant.value == value).or_else(search)
    }

    pub fn enumerant_named(self, name: &str) -> Option<&'static Enumerant> {
        self.info().enumerants.iter().find(|enumerant| enumerant.name == name || enumerant.aliases.contains(&name))
    }

    /// Writes a value's name, or a mask's names joined by `|`; numbers stand in for unknown ones.
    pub fn write_value(self, value: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.info().category == Category::BitEnum && value.count_ones() > 1 {
            let lowest = 1 << value.trailing_zeros();
            self.write_value(lowest, f)?;
            f.write_str("|")?;
            return self.write_value(value ^ lowest, f);
        }
        match self.enumerant(value) {
            Some(enumerant) => f.write_str(enumerant.name),
            None => write!(f, "{value}"),
        }
    }
}
