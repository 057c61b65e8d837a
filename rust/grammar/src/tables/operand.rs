//! Operand kinds and their enumerants.

use std::fmt;

use crate::{ALIASES, KINDS, Kind, Name, Needs, OPERANDS, Span};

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
    /// What the specification calls it, or else its kind's name.
    pub name: Name,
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
    pub(crate) name: Name,
    pub(crate) aliases: Span,
    pub value: u32,
    pub(crate) parameters: Span,
    pub needs: Needs,
}

impl Enumerant {
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name.as_str()
    }

    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases.of(&ALIASES)
    }

    /// The operands that follow it.
    #[inline]
    pub const fn parameters(&self) -> &'static [Operand] {
        self.parameters.of(&OPERANDS)
    }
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
        let all = || self.info().enumerants.iter();
        all().find(|enumerant| enumerant.name.is(name)).or_else(|| all().find(|it| it.aliases().contains(&name)))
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
            Some(enumerant) => f.write_str(enumerant.name()),
            None => write!(f, "{value}"),
        }
    }
}
