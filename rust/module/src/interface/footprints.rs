//! How many locations a type takes.

use spvcheck_grammar::Decoration;

use crate::constants::Lengths;
use crate::index::{Id, Module, Ty};

/// Counts stop growing at `u64::MAX`.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    /// With specialized lengths at their defaults.
    pub locations: u64,
    /// Under any specialization.
    pub fewest_locations: u64,
    /// The steps that [`Span::runs`](super::Span::runs) takes. Arrays of structs can make them very many.
    pub steps: u64,
    /// A struct in it that gives a member a Location; 0 if there is none.
    pub located_struct: Id,
}

/// How many 32-bit components a scalar or vector takes.
#[inline]
pub fn components(ty: Ty<'_>) -> u32 {
    ty.lanes().max(1).saturating_mul(if ty.width() == 64 { 2 } else { 1 })
}

#[inline]
fn of_numbers(ty: Ty<'_>) -> Footprint {
    let (vector, count) = if ty.is_matrix() { (ty.inner(), ty.lanes()) } else { (ty, 1) };
    let locations = u64::from(components(vector).div_ceil(4)) * u64::from(count);
    Footprint { locations, fewest_locations: locations, steps: 1, located_struct: Id(0) }
}

#[inline]
fn is_aggregate(ty: Ty<'_>) -> bool {
    ty.is_struct() || ty.is_array()
}

impl Module<'_> {
    #[inline]
    pub fn footprint(&self, ty: Ty<'_>) -> Footprint {
        if !is_aggregate(ty) {
            return of_numbers(ty);
        }
        self.per_type(ty, |module, ty, known: &[Footprint]| {
            let of = |part: Ty<'_>| if is_aggregate(part) { known[part.index()] } else { of_numbers(part) };
            if is_aggregate(ty) { module.combine(ty, of) } else { Footprint::default() }
        })
    }

    fn combine(&self, ty: Ty<'_>, of: impl Fn(Ty<'_>) -> Footprint) -> Footprint {
        if ty.is_array() {
            let element = of(ty.inner());
            let fewest = self.length(ty, Lengths::Fixed);
            let length = fewest.unwrap_or_else(|| self.length_or_one(ty).max(1));
            let steps = if ty.without_arrays().is_struct() { element.steps.saturating_mul(length) } else { 0 };
            return Footprint {
                locations: element.locations.saturating_mul(length),
                fewest_locations: element.fewest_locations.saturating_mul(fewest.unwrap_or(1)),
                steps: steps.saturating_add(1),
                ..element
            };
        }
        ty.members().enumerate().fold(Footprint { steps: 1, ..Footprint::default() }, |whole, (index, member)| {
            let (part, is_located) = (of(member), ty.member_decorations(index).has(Decoration::Location));
            Footprint {
                locations: whole.locations.saturating_add(part.locations),
                fewest_locations: whole.fewest_locations.saturating_add(part.fewest_locations),
                steps: whole.steps.saturating_add(part.steps),
                located_struct: whole.located_struct.max(if is_located { ty.id() } else { part.located_struct }),
            }
        })
    }
}
