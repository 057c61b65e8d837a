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

/// By type index, for structs and arrays.
struct Footprints(Vec<Footprint>);

impl Module<'_> {
    #[inline]
    pub fn footprint(&self, ty: Ty<'_>) -> Footprint {
        if is_aggregate(ty) { self.aggregate_footprint(ty) } else { of_numbers(ty) }
    }

    fn aggregate_footprint(&self, ty: Ty<'_>) -> Footprint {
        // What shaders usually have needs no table.
        const FEW: usize = 8;
        if ty.member_count() <= FEW && !is_aggregate(ty.inner()) && !ty.members().any(is_aggregate) {
            return self.combine(ty, of_numbers);
        }
        let all = self.memo(|| {
            let mut all = vec![Footprint::default(); self.type_infos.len()];
            for ty in self.types().filter(|ty| is_aggregate(*ty)) {
                all[ty.index()] =
                    self.combine(ty, |part| if is_aggregate(part) { all[part.index()] } else { of_numbers(part) });
            }
            Footprints(all)
        });
        all.0[ty.index()]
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
